import { forBoth, type Pair } from '../../engine/cards';
import { cardsIn, type Face } from '../observations';
import { OPENING, type Script, seenFrom, seenIn } from './script';

export const NEARBY = [0, -1, 1];

/** The hands as last printed before the first card is played. */
export function dealtHands(script: Script): Pair<Face[] | undefined> {
  const hands = seenIn(script, 'hand', OPENING);
  return forBoth((player) => hands.findLast(([seen]) => seen.player === player)?.[0].faces);
}

/** The sizes of the two hands at the start, as the log gives them or nearly does. */
export function printedSizes(script: Script): Pair<number>[] | undefined {
  const [ones, twos] = dealtHands(script);
  if (ones && twos) return [[cardsIn(ones).length, cardsIn(twos).length]];
  const counts = [...seenFrom(script, 'count', OPENING, 1)];
  const [first, second] = forBoth(
    (player) => counts.find(([seen]) => seen.player === player && seen.value > 0)?.[0].value,
  );
  if (first === undefined || second === undefined || first + second > 1000) return undefined;
  return NEARBY.flatMap((one) => NEARBY.map((other): Pair<number> => [first + one, second + other]));
}
