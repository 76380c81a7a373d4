// What the latest move does in the arrays. It comes from the same steps as the cards on the felt.

import type { Card, Player } from '../../engine/cards';
import { topCardOf } from '../../engine/hand';
import type { LaidCard } from '../../replay/felt';
import type { Frame } from '../../replay/replay';
import { waitMs } from '../game/pace';

export interface HandBin {
  player: Player;
  bin: number;
}

/** A card that is out of its array, or on its way back into one. */
export interface Journey {
  card: Card;
  /** Tells two journeys of one card apart. */
  key: string;
  /** The hand that it waits beside while it is in play. */
  player: Player;
  /** The bin that it is lifted from in this move. */
  from?: HandBin;
  /** Where it goes in this move: to a bin, or out of the arrays for good. */
  to?: HandBin | 'away';
  waitMs: number;
}

/** The latest move, which takes `ms` to show. */
export interface Move {
  frame: Frame;
  linesSeen: number;
  ms: number;
}

function binLeftBy({ card, owner, laidAt }: LaidCard, { steps }: Frame): HandBin | undefined {
  if (owner === undefined) return undefined;
  const hand = steps[Math.max(laidAt - 1, 0)].after.hands[owner];
  const top = hand.layout === 'ring' ? hand.top : hand.cursor;
  // A student's sketch may have moved its pointer already.
  const bin = topCardOf(hand) === card ? top : hand.bins.indexOf(card);
  return bin < 0 ? undefined : { player: owner, bin };
}

export function journeysOf({ frame, linesSeen, ms }: Move): Journey[] {
  const { felt, steps, stepsRound } = frame;
  const isNew = (step: number): boolean => ms > 0 && step >= linesSeen;
  return felt.cards.flatMap((laid): Journey | [] => {
    const { card, owner, place, laidAt, movedAt } = laid;
    const step = steps[movedAt];
    const key = `${stepsRound} ${laidAt} ${card}`;
    const from = isNew(laidAt) ? binLeftBy(laid, frame) : undefined;
    const journey = { card, key, player: owner ?? step.player, from, waitMs: 0 };
    if (place === 'table') return journey;
    if (!isNew(movedAt)) return [];
    const to = step.kind === 'write' ? { player: step.player, bin: step.bin } : 'away';
    return { ...journey, to, waitMs: waitMs(laid, felt, linesSeen, ms) };
  });
}

/** What moves within one hand's array. */
export interface HandMotion {
  ms: number;
  /** For each bin that a card is on its way to, when it lands. */
  landings: ReadonlyMap<number, number>;
  /** The bins whose cards slide in from the next bin, and which way. */
  slide?: { first: number; last: number; by: number };
}

export function motionIn(player: Player, { frame, linesSeen, ms }: Move, journeys: Journey[]): HandMotion {
  const landings = new Map<number, number>();
  for (const { to, waitMs } of journeys)
    if (typeof to === 'object' && to.player === player) landings.set(to.bin, waitMs + ms);
  const shift = frame.steps.slice(linesSeen).find((step) => step.kind === 'shift' && step.player === player);
  if (ms === 0 || shift?.kind !== 'shift') return { ms, landings };
  const { first, last, by } = shift;
  return { ms, landings, slide: { first: first + by, last: last + by, by } };
}
