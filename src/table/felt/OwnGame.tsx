import type { ReactElement } from 'react';
import { setView } from '../links';
import { useTable } from '../store';
import styles from './Bar.module.css';

/** Says whose game this is, while the table plays one that was taken from a log. */
export function OwnGameBar(): ReactElement | null {
  const logged = useTable((state) => state.setup.logged);
  // The log is never stored, so a link or a reload brings its game without its result.
  const hasLog = useTable((state) => state.hasLogResult);
  if (!logged) return null;
  return (
    <p className={styles.note} data-keep-clicks>
      The log&apos;s own game.{logged.unknown.length > 0 && ' A ? is a card that it never showed.'}{' '}
      <button className="linklike" onClick={() => setView('check')}>
        {hasLog ? 'Back to the result' : 'Check a log'}
      </button>
    </p>
  );
}
