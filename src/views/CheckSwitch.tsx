import type { ReactElement } from 'react';
import { usePage } from '../page/store';
import { ViewLink } from './ViewLink';
import styles from '../components/Segmented.module.css';

const TITLES = { code: 'Check my code', check: 'Check my log' };

/** Between the two ways to check a program. */
export function CheckSwitch(): ReactElement {
  const shown = usePage((state) => state.view);
  return (
    <div className={styles.choices} role="group" aria-label="What to check">
      {(['code', 'check'] as const).map((view) =>
        view === shown ? (
          <h2 key={view}>{TITLES[view]}</h2>
        ) : (
          <ViewLink key={view} view={view}>
            {TITLES[view]}
          </ViewLink>
        ),
      )}
    </div>
  );
}
