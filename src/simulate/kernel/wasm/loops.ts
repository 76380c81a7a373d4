// Brent's method finds a loop's period without storing positions; a search then finds where it starts.

import { ENDLESS, UNDECIDED } from '../codes';
import { game } from './game';
import { playUntil, playWatching, topPair } from './play';
import { rules } from './rules';
import { Snapshot, SNAPSHOT_BYTES } from './snapshot';

const dealt = changetype<Snapshot>(memory.data(SNAPSHOT_BYTES, 16));
const landmark = changetype<Snapshot>(memory.data(SNAPSHOT_BYTES, 16));
const atLimit = changetype<Snapshot>(memory.data(SNAPSHOT_BYTES, 16));
const SPARE: usize = memory.data(SNAPSHOT_BYTES * 3, 16);

export let loopStart = 0;

/** Leaves the game at the first repeat. Two games a period apart differ up to the loop's start, and never after. */
function goToFirstRepeat(period: i32): void {
  let early = changetype<Snapshot>(SPARE);
  let trial = changetype<Snapshot>(SPARE + SNAPSHOT_BYTES);
  const late = changetype<Snapshot>(SPARE + SNAPSHOT_BYTES * 2);
  dealt.restore();
  early.take();
  playUntil(period);
  loopStart = 0;
  if (early.isOnTable()) return;
  late.take();

  let growing = true;
  for (let leap = rules.cards; ; leap = growing ? leap * 2 : (leap + 1) >> 1) {
    early.restore();
    playUntil(early.rounds + leap);
    trial.take();
    late.restore();
    playUntil(late.rounds + leap);
    if (!trial.isOnTable()) {
      const spare = early;
      early = trial;
      trial = spare;
      late.take();
    } else if (leap > 1) growing = false;
    else break;
  }
  loopStart = trial.rounds;
}

function watchFor(rounds: i32): i32 {
  landmark.take();
  return playWatching(game.rounds + rounds, landmark, topPair());
}

/** A loop that closes within the limit holds the position at the limit, which so comes back within as long again. */
function lookPastLimit(): i32 {
  atLimit.take();
  if (watchFor(rules.maxRounds) == ENDLESS) {
    goToFirstRepeat(game.rounds - landmark.rounds);
    if (game.rounds <= rules.maxRounds) return ENDLESS;
  }
  atLimit.restore();
  return UNDECIDED;
}

/** Plays until the game ends, reaches its limit, or comes back to `landmark`. */
function playLookingForLoop(): i32 {
  const limit = rules.maxRounds;
  // Most games that end do so before it is worth looking for a loop.
  let outcome = playUntil(min((rules.cards * rules.cards) >> 2, limit));
  while (outcome == UNDECIDED && game.rounds < limit)
    outcome = watchFor(min(game.rounds * 2, limit - game.rounds));
  return outcome;
}

/** Plays the game just dealt to its end or its limit. Whole laps of a loop are counted, and not played. */
export function playSkippingLaps(): i32 {
  const outcome = playLookingForLoop();
  if (outcome != ENDLESS) return outcome;
  const period = game.rounds - landmark.rounds;
  const laps = (rules.maxRounds - game.rounds) / period;
  game.wars += laps * (game.wars - landmark.wars);
  game.rounds += laps * period;
  return playUntil(rules.maxRounds);
}

/** Plays the game just dealt. Without `exactly`, an endless game's counts are left wherever the proof ended. */
export function playFixedGame(exactly: bool): i32 {
  dealt.take();
  const outcome = inline.always(playLookingForLoop());
  if (outcome == UNDECIDED) return lookPastLimit();
  if (outcome == ENDLESS && exactly) goToFirstRepeat(game.rounds - landmark.rounds);
  return outcome;
}
