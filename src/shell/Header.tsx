import { lazy, type ReactElement, Suspense } from 'react';
import { PresetSwitch } from '../components/PresetSwitch';
import { Switch } from '../components/Switch';
import type { View } from '../input/link';
import { showMore, usePage } from '../page/store';
import { useTable } from '../table/store';
import { ViewLink } from '../views/ViewLink';
import { PausingDialogButton } from './PausingDialogButton';

const OtherTools = lazy(() => import('./more/Sharing'));
const Help = lazy(() => import('./Help'));

export const VIEW_TITLES: Record<View, string> = {
  table: 'Table',
  practice: 'Practice',
  lab: 'Lab',
  code: 'Check my code',
  check: 'Check my log',
};

/** The log check is reached through the code. */
const ITEMS: View[] = ['table', 'practice', 'lab', 'code'];

function Views(): ReactElement {
  const shown = usePage(({ view }) => (view === 'check' ? 'code' : view));
  return (
    <nav aria-label="Views">
      {ITEMS.map((view) =>
        view === shown ? (
          <span key={view} aria-current="page">
            {VIEW_TITLES[view]}
          </span>
        ) : (
          <ViewLink key={view} view={view}>
            {VIEW_TITLES[view]}
          </ViewLink>
        ),
      )}
    </nav>
  );
}

function TableTools(): ReactElement {
  const choosePreset = useTable((state) => state.choosePreset);
  const setShowArrays = useTable((state) => state.setShowArrays);
  const setup = useTable((state) => state.setup);
  const showArrays = useTable((state) => state.showArrays);
  return (
    <>
      <PresetSwitch ruleSet={setup} onChange={choosePreset} />
      <Switch label="Show arrays" on={showArrays} onChange={setShowArrays} />
    </>
  );
}

export function Header(): ReactElement {
  const atTable = usePage((state) => state.view === 'table');
  const broken = useTable((state) => state.setup.slip !== undefined);
  const more = usePage((state) => state.showsMore ?? false);
  return (
    <header className="header">
      <div className="row">
        <h1>War Table</h1>
        <Views />
        {atTable && broken && <span className="bug-note">Broken on purpose</span>}
        {atTable ? (
          <TableTools />
        ) : (
          <Suspense>
            <OtherTools />
          </Suspense>
        )}
        <PausingDialogButton label="Help" className="help" wide>
          {() => <Help />}
        </PausingDialogButton>
        {atTable && (
          <button className="more" aria-expanded={more} onClick={() => showMore(!more)}>
            More
          </button>
        )}
      </div>
    </header>
  );
}
