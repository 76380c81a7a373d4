// A program may print each round's cards twice with one call, which no slot's role can tell apart.

import type { Seen } from '../observations';
import type { Draft } from './draft';

const SAMPLE = 40;

/** Drops the second print of each pair, if every pair is printed just twice. A stuck program prints one for ever. */
export function dropRepeats(game: Draft): void {
  const sample = game.observations
    .slice(0, SAMPLE * 20)
    .filter((seen): seen is Seen<'play'> => seen.kind === 'play');
  const faces = sample.slice(0, SAMPLE).map(({ face }) => face);
  const pairAt = (at: number): string =>
    faces
      .slice(at, at + 2)
      .sort()
      .join();
  const starts = [...faces.keys()].filter((at) => at % 4 === 0 && at + 3 < faces.length);
  if (
    starts.length < 2 ||
    starts.some((at) => pairAt(at) !== pairAt(at + 2) || pairAt(at) === pairAt(at + 4))
  )
    return;
  let plays = 0;
  game.observations = game.observations.filter(({ kind }) => kind !== 'play' || plays++ % 4 < 2);
}
