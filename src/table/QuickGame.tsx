import type { ReactElement } from 'react';
import { PageLink } from '../components/PageLink';
import { usePage } from '../page/store';
import { openLink } from './links';
import { useTable } from './store';

/** With 24 cards a game has about 30 rounds and 5 wars. It has no seed, so each press deals afresh. */
export const QUICK_GAME = '?rules=classic&shortWar=last-card&ranks=6&p2=Computer&arrays=hidden';

export function QuickGame(): ReactElement | null {
  const play = useTable((state) => state.play);
  if (usePage((state) => state.embed)) return null;
  function start(): void {
    openLink(QUICK_GAME);
    play();
  }
  return (
    <PageLink className="quick-game" href={QUICK_GAME} onOpen={start}>
      Quick game
    </PageLink>
  );
}
