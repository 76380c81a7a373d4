import type { CSSProperties, ReactElement } from 'react';
import { useShallow } from 'zustand/shallow';
import { headlineOf, narrate, suspenseOf } from '../game/narration';
import { isAtLogStop, isFinished } from '../game/tableState';
import { useTable } from '../store';
import { PlayAhead } from './PlayAhead';

/** A style that fades an element in after this many milliseconds, with no script to run then. */
const hiddenFor = (ms: number): CSSProperties | undefined =>
  ms > 0 ? { animation: `appear ${ms / 3}ms ${ms}ms backwards` } : undefined;

/** Read out after each Step and at the end, but silent while the game plays itself, unless it is to stop and ask. */
export function Narration(): ReactElement {
  const [main, second] = useTable(useShallow(narrate));
  const playing = useTable((state) => !state.paused);
  const midRound = useTable((state) => state.pending?.kind === 'step');
  const ask = useTable((state) => state.ask);
  const prompt = useTable(({ prompt }) => prompt && (prompt.revealed ? 'answer' : 'question'));
  const departs = useTable((state) => isAtLogStop(state) && state.setup.logged?.departure !== undefined);
  const suspense = useTable(suspenseOf);
  const headline = useTable(headlineOf);
  const finished = useTable(isFinished);
  const stopped = useTable((state) => state.frame.crash !== undefined);
  const playAgain = useTable((state) => state.playAgain);
  function again(): void {
    playAgain();
    // This button goes away, and Pause is the one that is wanted next.
    document.querySelector<HTMLElement>('.play')?.focus({ preventScroll: true });
  }
  return (
    <div
      className="narration"
      role="status"
      aria-label="Narration"
      aria-live={playing && !ask ? 'off' : 'polite'}
      aria-busy={midRound || (playing && ask)}
      data-asks={ask || undefined}
      data-prompt={prompt}
      data-stopped={stopped || undefined}
      data-finished={finished || undefined}
      data-departs={departs || undefined}
    >
      {headline && <strong key={headline} data-label={headline} style={hiddenFor(suspense)} aria-hidden />}
      <div style={hiddenFor(suspense)}>
        <p>{main}</p> {second && <p>{second}</p>}
        <PlayAhead />
      </div>
      {finished && (
        <button data-keep-clicks onClick={again}>
          Play again
        </button>
      )}
    </div>
  );
}
