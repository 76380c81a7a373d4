import { ENDLESS, RESHUFFLE, UNDECIDED } from '../codes';
import { finish, game, GOING_ON, makeRoom, MOST_IN_ONE_GO } from './game';
import { playRound } from './round';
import { rules } from './rules';
import { playSingles } from './singles';
import { Snapshot } from './snapshot';
import { playStrides } from './strides';

/** In a deck smaller than this a stride is too short to pay. */
const FEWEST_FOR_STRIDES = 20;
const NO_PAIR = 0x7fff;

/** Added to the outcome of a game that ended in a war, which has one battle less. */
export const CUT_SHORT = 8;

export function topPair(): i32 {
  return i32(load<u8>(game.top1)) | (i32(load<u8>(game.top2)) << 8);
}

function playPlainRounds(wanted: i32, watched: i32): void {
  let most = min(wanted, MOST_IN_ONE_GO);
  if (rules.pickup == RESHUFFLE) most = min(most, min(game.unplayed1, game.unplayed2));
  if (most == 0) return;
  const inStrides = rules.ordered && rules.cards >= FEWEST_FOR_STRIDES;
  const played = inStrides ? inline.always(playStrides(most, watched)) : playSingles(most, watched);
  game.rounds += played;
  game.unplayed1 -= played;
  game.unplayed2 -= played;
}

/**
 * Plays until the game ends, or `landmark` is on the table again (ENDLESS), or `last` rounds have been played
 * (UNDECIDED). Whole hands are compared only when the top cards are the landmark's, given as `watched`.
 */
export function playWatching(last: i32, landmark: Snapshot, watched: i32): i32 {
  while (true) {
    makeRoom();
    playPlainRounds(last - game.rounds, watched);
    let outcome = finish();
    if (outcome != GOING_ON) return outcome;
    if (topPair() == watched && game.rounds != landmark.rounds && landmark.isOnTable()) return ENDLESS;
    if (game.rounds == last) return UNDECIDED;
    outcome = inline.always(playRound());
    if (outcome != GOING_ON) return outcome + CUT_SHORT;
    outcome = finish();
    if (outcome != GOING_ON) return outcome;
  }
}

export function playUntil(last: i32): i32 {
  return playWatching(last, changetype<Snapshot>(0), NO_PAIR);
}
