import { lazy, type ReactElement } from 'react';
import { type View, writeLink } from '../../input/link';
import { absoluteLink, currentQuery } from '../../store/address';
import { setShowArrays, setView } from '../../store/display';
import { choosePreset } from '../../store/games';
import { CopyButton } from '../common/CopyButton';
import { DialogButton } from '../common/Dialog';
import { PageLink } from '../common/PageLink';
import { PresetSwitch } from '../common/PresetSwitch';
import { Switch } from '../common/Switch';
import { useStores, useTable } from '../stores';

const GameEditor = lazy(() => import('../editors/GameEditor'));
const Gallery = lazy(() => import('../notes/Gallery'));

export const VIEW_TITLES: Record<View, string> = { table: 'Table', lab: 'Lab', check: 'Check my log' };

function TableTools(): ReactElement {
  const stores = useStores();
  const setup = useTable((state) => state.setup);
  const showArrays = useTable((state) => state.showArrays);
  return (
    <>
      <PresetSwitch ruleSet={setup} onChange={(preset) => choosePreset(stores, preset)} />
      <DialogButton label="Edit rules or deal" wide>
        {(close) => <GameEditor close={close} />}
      </DialogButton>
      <Switch label="Show arrays" on={showArrays} onChange={(on) => setShowArrays(stores, on)} />
    </>
  );
}

export function Header(): ReactElement {
  const stores = useStores();
  const setup = useTable((state) => state.setup);
  const checking = useTable((state) => state.checking ?? 'auto');
  const shown = useTable((state) => state.view);
  return (
    <header className="header row">
      <h1>War Table</h1>
      <nav aria-label="Views">
        {(Object.keys(VIEW_TITLES) as View[]).map((view) => (
          <PageLink
            key={view}
            href={writeLink({ setup, view, checking })}
            aria-current={view === shown ? 'page' : undefined}
            onOpen={() => setView(stores, view)}
          >
            {VIEW_TITLES[view]}
          </PageLink>
        ))}
      </nav>
      {shown === 'table' && <TableTools />}
      <DialogButton label="Examples" wide>
        {(close) => <Gallery close={close} />}
      </DialogButton>
      <CopyButton label="Copy link" getText={() => absoluteLink(currentQuery(stores))} />
    </header>
  );
}
