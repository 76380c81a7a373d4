import type { ReactElement } from 'react';
import { NO_CARD, PLAYERS } from '../../engine/cards';
import { decodeCard } from '../../explain/pseudocode/notes';
import { explainMeetingPointers } from '../../explain/sentences';
import { STAND_IN, UNKNOWN } from '../../explain/unknownCards';
import type { TableState } from '../../store/state';
import { cardLabel } from '../../words/cards';
import { useTable } from '../stores';
import { HandArray } from './HandArray';

function footnote({ inspected, frame, setup }: TableState): string {
  if (inspected === NO_CARD) return '* is NO_CARD, the integer -1: this bin is empty.';
  if (inspected !== undefined && setup.logged?.unknown.includes(inspected)) return `${UNKNOWN}: ${STAND_IN}`;
  if (inspected !== undefined) return `${cardLabel(inspected)}: ${decodeCard(inspected)}`;
  const settled =
    frame.stepsRound > 0 && (frame.position.step === 0 || frame.steps.at(-1)?.kind === 'assign');
  return (settled && explainMeetingPointers(frame.picture)) || 'Point at a bin or a card to decode it.';
}

function Footnote(): ReactElement {
  return <p className="footnote">{useTable(footnote)}</p>;
}

export function Arrays(): ReactElement {
  return (
    <section className="arrays panel" aria-label="Arrays">
      {PLAYERS.map((player) => (
        <HandArray key={player} player={player} />
      ))}
      <Footnote />
    </section>
  );
}
