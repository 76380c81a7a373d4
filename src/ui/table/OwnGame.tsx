import type { ReactElement } from 'react';
import { setView } from '../../store/page/navigation';
import { useCheck, useStores, useTable } from '../stores';

/** Says whose game this is, while the table plays one that was taken from a log. */
export function OwnGameBar(): ReactElement | null {
  const stores = useStores();
  const logged = useTable((state) => state.setup.logged);
  // The log is never stored, so a link or a reload brings its game without its result.
  const hasLog = useCheck((state) => state.text !== '');
  if (!logged) return null;
  return (
    <p className="own-game" data-keep-clicks>
      The log&apos;s own game.{logged.unknown.length > 0 && ' A ? is a card that it never showed.'}{' '}
      <button className="linklike" onClick={() => setView(stores, 'check')}>
        {hasLog ? 'Back to the result' : 'Check a log'}
      </button>
    </p>
  );
}
