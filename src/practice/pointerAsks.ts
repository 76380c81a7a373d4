import { NO_CARD, type Player } from '../engine/cards';
import { cardLabel } from '../words/cards';
import { demonstrate, ringOf, type RingPicture, type Round, sceneOf } from './games';
import type { Answer, Ask, Scene } from './question';

export type RingFunction = 'removeTopCard' | 'addCardToBottom';

/** One call of a function that changes a ring, as the engine's steps tell it. */
export interface Call {
  round: Round;
  callee: RingFunction;
  player: Player;
  before: RingPicture;
  card: number;
  bin: number;
  returned: number;
  /** The index of the call's step, and of the one that writes. The return and the caller's line follow that. */
  start: number;
  write: number;
}

export function callsIn(round: Round): Call[] {
  return round.steps.flatMap((step, write) => {
    const { routine: callee, player, caller: start } = step;
    const next = round.steps.at(write + 1);
    if (step.kind !== 'write' || next?.kind !== 'return') return [];
    if (callee !== 'removeTopCard' && callee !== 'addCardToBottom') return [];
    const before = ringOf(round.steps[start].after, player);
    const card = callee === 'removeTopCard' ? before.bins[step.bin] : step.card;
    return { round, callee, player, before, card, bin: step.bin, returned: next.value, start, write };
  });
}

const pointerOf = ({ callee }: Call): 'top' | 'bottom' => (callee === 'removeTopCard' ? 'top' : 'bottom');

export function lineOf({ callee, player, card }: Call): string {
  const line =
    callee === 'removeTopCard'
      ? 'top# ← removeTopCard(hand#, top#)'
      : `bottom# ← addCardToBottom(hand#, bottom#, ${card})`;
  return line.replaceAll('#', String(player + 1));
}

const sceneFor = (call: Call, picture: RingPicture): Scene =>
  sceneOf({
    cards: call.callee === 'addCardToBottom' ? [call.card] : [],
    hands: [{ player: call.player, picture }],
    pointers: 'numbers',
    code: [lineOf(call)],
  });

export const noSuchBin = (given: Answer, length: number): string | undefined =>
  given < 0 || given >= length
    ? `There is no bin ${given}: the bins run from 0 to ${length - 1}.`
    : undefined;

function whyNotCleared({ before: { bins, top, bottom } }: Call, given: Answer): string {
  if (given === bottom) return `Bin ${given} is at bottom, where cards arrive. They leave at top.`;
  if (bins[given] === NO_CARD) return `Bin ${given} is empty already, so there is no card to remove.`;
  if (given === (top + 1) % bins.length)
    return `Bin ${given} is where top goes afterwards. The bin is cleared before the pointer moves.`;
  if ((given + 1) % bins.length === bottom)
    return `Bin ${given} holds the hand's last card. Cards leave from the other end, at top.`;
  return `Bin ${given} holds ${cardLabel(bins[given])}, which must wait its turn. Only the card at top leaves.`;
}

function whyNotWritten({ before: { bins, top, bottom } }: Call, given: Answer): string {
  if (given === top) return `Bin ${given} is at top, where cards leave. They arrive at bottom.`;
  if (bins[given] !== NO_CARD) {
    return (given + 1) % bins.length === bottom
      ? `Bin ${given} holds the hand's last card, which would be lost. bottom is the first empty bin after it.`
      : `Bin ${given} holds ${cardLabel(bins[given])}, which would be lost. A card goes into an empty bin.`;
  }
  if (given === (bottom + 1) % bins.length)
    return `Bin ${given} is where bottom goes afterwards. The card is written before the pointer moves.`;
  if ((given + 1) % bins.length === top)
    return `Bin ${given} is just before top, the end where cards leave. A new card goes after the last one.`;
  return `Bin ${given} is empty, but a card there would leave a gap after the hand's last card.`;
}

export function binAsk(call: Call): Ask {
  const { round, callee, player, before, card, bin, start, write } = call;
  const removes = callee === 'removeTopCard';
  return {
    kind: 'bin',
    prompt: removes
      ? `Player ${player + 1} plays a card. Which bin does removeTopCard change?`
      : `Player ${player + 1} picks up ${cardLabel(card)}. Which bin does addCardToBottom write?`,
    scene: sceneFor(call, before),
    hiddenCard: removes ? { card, caption: 'top card' } : undefined,
    answer: bin,
    because: removes
      ? `top is ${bin}, so ${cardLabel(card)} leaves bin ${bin}, which gets NO_CARD.`
      : `bottom is ${bin}, the first empty bin after the hand, so ${cardLabel(card)} goes there.`,
    whyNot: (given) =>
      noSuchBin(given, before.bins.length) ?? (removes ? whyNotCleared : whyNotWritten)(call, given),
    demonstration: demonstrate(round, start, write, [player]),
  };
}

function whyNotReturned(call: Call, given: Answer): string {
  const { before, bin, card } = call;
  const { length } = before.bins;
  const pointer = pointerOf(call);
  const other = pointer === 'top' ? 'bottom' : 'top';
  if (given === length && bin === length - 1)
    return `${given} is past the last bin: (${bin} + 1) % ${length} = 0.`;
  if (given === bin)
    return `${given} is the old ${pointer}. That bin is dealt with, so the pointer must move on.`;
  if (given === NO_CARD)
    return '-1 is NO_CARD, the mark of an empty bin. The function returns the index of a bin.';
  if (given === (bin + length - 1) % length)
    return `${given} is one bin back. Both pointers only ever move forward.`;
  if (given === before[other])
    return `${given} is ${other}, where cards ${other === 'top' ? 'leave' : 'arrive'}. This function moves ${pointer}.`;
  if (given === 1 && bin === length - 1) return '1 skips a bin: an array starts at bin 0.';
  if (given === 0) return `${pointer} wraps to 0 only from the last bin, ${length - 1}, and it is at ${bin}.`;
  if (given === card)
    return `${given} is the card. The function returns the new ${pointer}, the index of a bin.`;
  return (
    noSuchBin(given, length) ??
    `${given} is ${(given - bin + length) % length} bins on from ${bin}. One card moves ${pointer} by one bin.`
  );
}

/** `written` draws the array with the write done, for an ask that follows the one about the bin. */
export function pointerAsk(call: Call, written: boolean): Ask {
  const { round, callee, player, before, bin, returned, start, write } = call;
  const pointer = pointerOf(call);
  const wraps = returned === 0 ? ` Bin ${bin} is the last, so ${pointer} wraps.` : '';
  return {
    kind: 'number',
    prompt: `The array has ${before.bins.length} bins. What new ${pointer} does ${callee} return?`,
    scene: sceneFor(call, written ? ringOf(round.steps[write].after, player) : before),
    answer: returned,
    because: `(${bin} + 1) % ${before.bins.length} = ${returned}.${wraps}`,
    whyNot: (given) => whyNotReturned(call, given),
    demonstration: demonstrate(round, written ? write + 1 : start, write + 2, [player]),
  };
}
