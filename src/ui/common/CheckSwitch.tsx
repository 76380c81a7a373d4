import './common.css';
import type { ReactElement } from 'react';
import { writeLink } from '../../input/link';
import { setView } from '../../store/page/navigation';
import { usePage, useStores, useTable } from '../stores';
import { PageLink } from './PageLink';

const TITLES = { code: 'Test my code', check: 'Check my log' };

/** Between the two ways to check a program. */
export function CheckSwitch(): ReactElement {
  const stores = useStores();
  const setup = useTable((state) => state.setup);
  const { view: shown, checking } = usePage((state) => state);
  return (
    <div className="check-switch" role="group" aria-label="What to check">
      {(['code', 'check'] as const).map((view) =>
        view === shown ? (
          <h2 key={view}>{TITLES[view]}</h2>
        ) : (
          <PageLink
            key={view}
            href={writeLink({ setup, view, checking })}
            onOpen={() => setView(stores, view)}
          >
            {TITLES[view]}
          </PageLink>
        ),
      )}
    </div>
  );
}
