import { type Card, NO_CARD, type Player, PLAYERS } from '../../engine/cards';
import { integerOf, isRealCard } from '../../explain/notation';
import { decodeCard } from '../../explain/pseudocode/notes';
import { explainMeetingPointers } from '../../explain/sentences';
import { STAND_IN, UNKNOWN } from '../../explain/unknownCards';
import type { Frame } from '../../replay/replay';
import { cardLabel } from '../../words/cards';
import { isOnLine } from '../game/narration';
import type { BinPlace, TableState } from '../game/tableState';

/** How many cards a sweep's `count` includes that are not in the pile on the felt. */
export function cardsInPlay({ picture, felt }: Frame, player: Player): number {
  const hand = picture.hands[player];
  return hand.layout === 'sweep' ? hand.count - felt.piles[player] : 0;
}

function explainCount(frame: Frame): string | undefined {
  const player = PLAYERS.find((each) => cardsInPlay(frame, each) > 0);
  if (player === undefined) return undefined;
  const { count } = frame.picture.hands[player];
  return `hand${player + 1} counts ${count} and its pile ${frame.felt.piles[player]}: a card in play has left the pile, but still has a bin.`;
}

const nameOf = ({ array, bin }: BinPlace): string =>
  `${array === 'deck' ? array : `hand${array + 1}`}[${bin}]`;

function decode(card: Card, { setup, sketch }: TableState): string {
  const integer = integerOf(card, sketch?.notation);
  if (card === NO_CARD)
    return `* is ${sketch ? '' : 'NO_CARD, '}the integer ${sketch?.notation.noCard ?? card}: this bin is empty.`;
  if (!isRealCard(card)) return `${integer}, which is not a card.`;
  if (integer !== card) return `${integer}: ${cardLabel(card)}, in your order of suits.`;
  if (setup.logged?.unknown.includes(card)) return `${UNKNOWN}: ${STAND_IN}`;
  return `${cardLabel(card)}: ${decodeCard(card)}`;
}

/** What is pointed at, or else what might puzzle, if anything. */
export function footnote(state: TableState): string {
  const { inspected, inspectedBin, frame } = state;
  if (inspected !== undefined)
    return `${inspectedBin ? `${nameOf(inspectedBin)} = ` : ''}${decode(inspected, state)}`;
  const settled =
    frame.stepsRound > 0 && (frame.position.step === 0 || frame.steps.at(-1)?.kind === 'assign');
  return (
    (settled && explainMeetingPointers(frame.picture)) ||
    (frame.stepsRound > 0 && isOnLine(state) && explainCount(frame)) ||
    ''
  );
}
