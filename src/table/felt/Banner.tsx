import type { ReactElement } from 'react';
import { BATTLE_CRY, WAR_CRY } from '../../explain/sentences';
import { suspenseOf } from '../game/narration';
import { useTable } from '../store';
import { hiddenFor } from '../hiddenFor';
import styles from './Banner.module.css';

/** Card Wars' opening words, and the cry of a tie. The Narration reads both out. */
export function Banner(): ReactElement | null {
  const isOpening = useTable(
    ({ setup, frame: { position } }) =>
      setup.preset === 'card-wars' && position.round === 0 && position.step === 0,
  );
  const isTie = useTable(({ frame }) => {
    const last = frame.steps.at(-1);
    return last?.kind === 'judge' && last.judgement.verdict === 'war';
  });
  const suspense = useTable((state) => (isTie ? suspenseOf(state) : 0));
  if (isTie)
    return <strong className={styles.tie} data-label="War!" style={hiddenFor(suspense)} aria-hidden />;
  if (!isOpening) return null;
  return (
    <div className={styles.opening} aria-hidden>
      <strong data-label={WAR_CRY} />
      <span data-label={BATTLE_CRY} />
    </div>
  );
}
