import { forBoth, NO_CARD, type Pair } from '../../engine/cards';
import { OPENING, type Script, seenFrom, seenIn } from './script';

export const NEARBY = [0, -1, 1];

/** The sizes of the two hands at the start, as the log gives them or nearly does. */
export function printedSizes(script: Script): Pair<number>[] | undefined {
  const hands = seenIn(script, 'hand', OPENING);
  const dealt = forBoth((player) => hands.findLast(([seen]) => seen.player === player)?.[0].faces);
  if (dealt[0] && dealt[1])
    return [forBoth((player) => dealt[player]?.filter((face) => face !== NO_CARD).length ?? 0)];
  const counts = [...seenFrom(script, 'count', OPENING, 1)];
  const [first, second] = forBoth(
    (player) => counts.find(([seen]) => seen.player === player && seen.value > 0)?.[0].value,
  );
  if (first === undefined || second === undefined || first + second > 1000) return undefined;
  return NEARBY.flatMap((one) => NEARBY.map((other): Pair<number> => [first + one, second + other]));
}
