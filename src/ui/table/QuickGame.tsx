import type { ReactElement } from 'react';
import { QUICK_GAME } from '../../explain/quickGame';
import { openLink } from '../../store/page/navigation';
import { play } from '../../store/table/playback';
import { PageLink } from '../common/PageLink';
import { usePage, useStores } from '../stores';

export function QuickGame(): ReactElement | null {
  const stores = useStores();
  if (usePage((state) => state.embed)) return null;
  function start(): void {
    openLink(stores, QUICK_GAME);
    play(stores);
  }
  return (
    <PageLink className="quick-game" href={QUICK_GAME} onOpen={start}>
      Quick game
    </PageLink>
  );
}
