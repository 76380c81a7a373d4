import { lazy, type ReactElement, Suspense } from 'react';
import type { View } from '../../input/link';
import { showMore } from '../../store/page/navigation';
import { setShowArrays } from '../../store/table/display';
import { choosePreset } from '../../store/table/games';
import { DialogButton } from '../common/Dialog';
import { PresetSwitch } from '../common/PresetSwitch';
import { Switch } from '../common/Switch';
import { ViewLink } from '../common/ViewLink';
import { usePage, useStores, useTable } from '../stores';

const OtherTools = lazy(() => import('./Sharing'));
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
  const stores = useStores();
  const setup = useTable((state) => state.setup);
  const showArrays = useTable((state) => state.showArrays);
  return (
    <>
      <PresetSwitch ruleSet={setup} onChange={(preset) => choosePreset(stores, preset)} />
      <Switch label="Show arrays" on={showArrays} onChange={(on) => setShowArrays(stores, on)} />
    </>
  );
}

export function Header(): ReactElement {
  const stores = useStores();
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
        <DialogButton label="Help" className="help" wide>
          {() => <Help />}
        </DialogButton>
        {atTable && (
          <button className="more" aria-expanded={more} onClick={() => showMore(stores, !more)}>
            More
          </button>
        )}
      </div>
    </header>
  );
}
