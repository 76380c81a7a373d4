import { RotateCcw } from 'lucide-react';
import type { ReactElement } from 'react';
import { useShallow } from 'zustand/shallow';
import { PLAY_ID } from '../Controls';
import { narrate, resultOf, suspenseOf } from '../game/narration';
import { isAtLogStop, isFinished } from '../game/tableState';
import { hiddenFor } from '../hiddenFor';
import { useTable } from '../store';
import { PlayAhead } from './PlayAhead';
import styles from './Narration.module.css';

function Stressed({ sentence, words }: { sentence: string; words?: string }): ReactElement {
  const at = words ? sentence.indexOf(words) : -1;
  if (!words || at < 0) return <p>{sentence}</p>;
  return (
    <p>
      {sentence.slice(0, at)}
      <strong>{words}</strong>
      {sentence.slice(at + words.length)}
    </p>
  );
}

function PlayAgain(): ReactElement {
  const playAgain = useTable((state) => state.playAgain);
  function again(): void {
    playAgain();
    // This button goes away, and Pause is the one that is wanted next.
    document.getElementById(PLAY_ID)?.focus({ preventScroll: true });
  }
  return (
    <button onClick={again}>
      <RotateCcw />
      Play again
    </button>
  );
}

/** Read out after each Step and at the end, but silent while the game plays itself, unless it is to stop and ask. */
export function Narration(): ReactElement {
  const [main, second] = useTable(useShallow(narrate));
  const playing = useTable((state) => !state.paused);
  const midRound = useTable((state) => state.pending?.kind === 'step');
  const ask = useTable((state) => state.ask);
  const prompt = useTable(({ prompt }) => prompt && (prompt.revealed ? 'answer' : 'question'));
  const departs = useTable((state) => isAtLogStop(state) && state.setup.logged?.departure !== undefined);
  const suspense = useTable(suspenseOf);
  const result = useTable(resultOf);
  const finished = useTable(isFinished);
  // The reason stands by the line that failed, so here it is only read out.
  const stopped = useTable((state) => state.frame.crash !== undefined);
  return (
    <div
      className={styles.narration}
      role="status"
      aria-label="Narration"
      aria-live={playing && !ask ? 'off' : 'polite'}
      aria-busy={midRound || (playing && ask)}
      data-asks={ask || undefined}
      data-prompt={prompt}
      data-departs={departs || undefined}
    >
      {stopped && <strong data-label="Stopped by an error" aria-hidden />}
      <div className={stopped ? 'unseen' : undefined} style={hiddenFor(suspense)}>
        <Stressed sentence={main} words={result} /> {second && <p>{second}</p>}
        <PlayAhead />
      </div>
      {finished && <PlayAgain />}
    </div>
  );
}
