import { type Face, UNSEEN } from '../observations';

/** Fewer cards than this could be the same in two logs by luck. */
const FEWEST_CARDS = 10;

/** Equal for two logs that play the same cards in the same order, however they print them. */
export function digestOf(games: readonly (readonly Face[])[]): string | undefined {
  let [count, first, second] = [0, 0x811c9dc5, 1];
  for (const faces of games) {
    for (const face of faces) {
      if (face === UNSEEN) continue;
      if (face >= 0) count++;
      first = Math.imul(first ^ face, 0x01000193);
      second = Math.imul((second ^ (second >>> 15)) + face, 0x85ebca6b);
    }
  }
  return count < FEWEST_CARDS ? undefined : [count, first >>> 0, second >>> 0].join('-');
}
