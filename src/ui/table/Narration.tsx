import type { ReactElement } from 'react';
import { useShallow } from 'zustand/shallow';
import { narrate, suspenseOf } from '../../store/table/narration';
import { isAtLogStop, isPlaying } from '../../store/table/state';
import { useTable } from '../stores';
import { hiddenFor } from './hiddenFor';
import { PlayAhead } from './PlayAhead';

/** Read out after each Step and at the end, but silent while the game plays itself, unless it is to stop and ask. */
export function Narration(): ReactElement {
  const [main, second] = useTable(useShallow(narrate));
  const playing = useTable(isPlaying);
  const midRound = useTable((state) => state.playback.kind === 'stepping');
  const ask = useTable((state) => state.ask);
  const prompt = useTable(({ prompt }) => prompt && (prompt.revealed ? 'answer' : 'question'));
  const departs = useTable((state) => isAtLogStop(state) && state.setup.logged?.departure !== undefined);
  const suspense = useTable(suspenseOf);
  return (
    <div
      className="narration"
      role="status"
      aria-label="Narration"
      aria-live={playing && !ask ? 'off' : 'polite'}
      aria-busy={midRound || (playing && ask)}
      data-asks={ask || undefined}
      data-prompt={prompt}
      data-departs={departs || undefined}
    >
      <div style={hiddenFor(suspense)}>
        <p>{main}</p> {second && <p>{second}</p>}
        <PlayAhead />
      </div>
    </div>
  );
}
