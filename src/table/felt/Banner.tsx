import type { ReactElement } from 'react';
import { BATTLE_CRY, WAR_CRY } from '../../explain/sentences';
import { useTable } from '../store';

/** Card Wars' opening words, between the piles before any card is laid. The Narration reads them out. */
export function Banner(): ReactElement | null {
  const isOpening = useTable(
    ({ setup, frame: { position } }) =>
      setup.preset === 'card-wars' && position.round === 0 && position.step === 0,
  );
  if (!isOpening) return null;
  return (
    <div className="banner" aria-hidden>
      <strong data-label={WAR_CRY} />
      <span data-label={BATTLE_CRY} />
    </div>
  );
}
