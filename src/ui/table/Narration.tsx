import type { ReactElement } from 'react';
import { useShallow } from 'zustand/shallow';
import { playAgain } from '../../store/table/games';
import { headlineOf, narrate, suspenseOf } from '../../store/table/narration';
import { isAtLogStop, isFinished, isPlaying, type TableState } from '../../store/table/state';
import { useStores, useTable } from '../stores';
import { hiddenFor } from './hiddenFor';
import { PlayAhead } from './PlayAhead';

const told = new WeakMap<TableState, string[]>();

/** React asks three times for each state. */
function narrateOnce(state: TableState): string[] {
  if (!told.has(state)) told.set(state, narrate(state));
  return told.get(state) as string[];
}

/** Read out after each Step and at the end, but silent while the game plays itself, unless it is to stop and ask. */
export function Narration(): ReactElement {
  const [main, second] = useTable(useShallow(narrateOnce));
  const playing = useTable(isPlaying);
  const midRound = useTable((state) => state.playback.kind === 'stepping');
  const ask = useTable((state) => state.ask);
  const prompt = useTable(({ prompt }) => prompt && (prompt.revealed ? 'answer' : 'question'));
  const departs = useTable((state) => isAtLogStop(state) && state.setup.logged?.departure !== undefined);
  const suspense = useTable(suspenseOf);
  const headline = useTable(headlineOf);
  const finished = useTable(isFinished);
  const stopped = useTable((state) => state.frame.crash !== undefined);
  const stores = useStores();
  function again(): void {
    playAgain(stores);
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
