import { CircleHelp, Menu } from 'lucide-react';
import { lazy, type ReactElement, Suspense } from 'react';
import { PresetSwitch } from '../components/PresetSwitch';
import { Switch } from '../components/Switch';
import type { View } from '../input/link';
import { showMore, usePage } from '../page/store';
import { useTable } from '../table/store';
import { ViewLink } from '../views/ViewLink';
import { PausingDialogButton } from './PausingDialogButton';
import styles from './Header.module.css';

const OtherTools = lazy(() => import('./more/Sharing'));
const Help = lazy(() => import('./Help'));

export const VIEW_TITLES: Record<View, string> = {
  table: 'Table',
  practice: 'Practice',
  lab: 'Lab',
  code: 'Check my code',
  check: 'Check my log',
};

export const MORE_ID = 'more';

/** The log check is reached through the code. */
const ITEMS: View[] = ['table', 'practice', 'lab', 'code'];

function Views(): ReactElement {
  const shown = usePage(({ view }) => (view === 'check' ? 'code' : view));
  return (
    <nav className={styles.views} aria-label="Views">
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

const LOGO = (
  <svg className={styles.logo} viewBox="0 0 26 26" aria-hidden>
    <rect x="9" y="3" width="15" height="21" rx="3" fill="#b4530a" transform="rotate(10 16 14)" />
    <rect
      x="2"
      y="2"
      width="15"
      height="21"
      rx="3"
      fill="#2456b8"
      stroke="var(--page)"
      transform="rotate(-9 9 13)"
    />
  </svg>
);

export function Header(): ReactElement {
  const atTable = usePage((state) => state.view === 'table');
  const more = usePage((state) => state.showsMore ?? false);
  return (
    <header className={styles.header}>
      <h1>
        {LOGO} <span>War Table</span>
      </h1>
      <Views />
      <div className={styles.tools}>
        <Suspense>{atTable ? <TableTools /> : <OtherTools />}</Suspense>
      </div>
      <PausingDialogButton label="Help" icon={<CircleHelp />} className="quiet" wide>
        {() => <Help />}
      </PausingDialogButton>
      {atTable && (
        <button id={MORE_ID} className="quiet" aria-expanded={more} onClick={() => showMore(!more)}>
          <Menu />
          <span>More</span>
        </button>
      )}
    </header>
  );
}
