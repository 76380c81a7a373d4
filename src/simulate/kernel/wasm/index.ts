// The kernel, in AssemblyScript. It counts games and shows none; kernel.ts is its host.

import {
  ASIDE,
  BATCH,
  BATTLES,
  BEST_CARD_HOLDER,
  LOOP_START,
  OUTCOME,
  RANDOM,
  RESHUFFLE,
  RESULT_WORDS,
  ROUNDS,
  SUIT_BITS,
  TOP_CARDS,
  UNDECIDED,
  WARS,
} from '../codes';
import { copyHand, count1, count2, dealHands, finishByScore, game, TAPE1 } from './game';
import { loopStart, playFixedGame, playSkippingLaps } from './loops';
import { playOnePass } from './onePass';
import { CUT_SHORT, playUntil } from './play';
import { seedRandom, shuffleFairly, shuffleNaively } from './random';
import { DECK, rules } from './rules';
import { adoptSettings } from './settings';
import { prepareSingles } from './singles';
import { prepareStrides } from './strides';

export { DECK, VERDICTS } from './rules';
export {
  cards,
  firstHand,
  typedDeal,
  faceDown,
  shortWar,
  pickup,
  loseAt,
  mostCards,
  naiveShuffle,
  maxRounds,
  bestCard,
  ordered,
  tieBits,
} from './settings';
export const RESULTS: usize = memory.data(BATCH * RESULT_WORDS * 4, 16);

/** To be called once VERDICTS and the settings are filled. */
export function prepare(): void {
  adoptSettings();
  prepareStrides();
  prepareSingles();
}

/** Writes who was dealt the best card, and how many cards of its rank player 1 was dealt. */
function noteDeal(result: usize): void {
  const best = i8x16.splat(i8(rules.bestCard));
  const suitBits = i8x16.splat(i8(SUIT_BITS));
  let bests: u64 = 0;
  let tops: u64 = 0;
  let at = 0;
  do {
    const differences = v128.xor(v128.load(TAPE1 + at), best);
    bests |= u64(i8x16.bitmask(i8x16.eq(differences, i8x16.splat(0)))) << at;
    tops |= u64(i8x16.bitmask(i8x16.le_u(differences, suitBits))) << at;
    at += 16;
  } while (at < rules.firstHand);
  const inHand = (u64(1) << rules.firstHand) - 1;
  store<i32>(result, i32((bests & inHand) == 0), BEST_CARD_HOLDER * 4);
  store<i32>(result, i32(popcnt(tops & inHand)), TOP_CARDS * 4);
}

function playDealtGame(exactly: bool): i32 {
  if (rules.pickup == ASIDE) return playOnePass();
  const byChance = rules.pickup == RANDOM || rules.pickup == RESHUFFLE;
  if (!rules.mostCards) return byChance ? playUntil(rules.maxRounds) : playFixedGame(exactly);
  const outcome = byChance ? playUntil(rules.maxRounds) : playSkippingLaps();
  return outcome == UNDECIDED ? finishByScore(count1(), count2()) : outcome;
}

/** Deals the deck on tape 1, plays it, and writes the result. */
function playInto(index: i32, exactly: bool): void {
  const result = RESULTS + index * RESULT_WORDS * 4;
  dealHands();
  noteDeal(result);
  const outcome = inline.always(playDealtGame(exactly));
  store<i32>(result, outcome & ~CUT_SHORT, OUTCOME * 4);
  store<i32>(result, game.rounds, ROUNDS * 4);
  store<i32>(result, game.rounds + game.wars - i32(outcome >= CUT_SHORT), BATTLES * 4);
  store<i32>(result, game.wars, WARS * 4);
  store<i32>(result, loopStart, LOOP_START * 4);
}

export function playGames(seed: u32, firstGame: u32, games: i32): void {
  for (let index = 0; index < games; index++) {
    seedRandom(seed, firstGame + index);
    copyHand(TAPE1, DECK);
    if (rules.naiveShuffle) shuffleNaively(TAPE1, rules.cards);
    else if (!rules.typedDeal) shuffleFairly(TAPE1, rules.cards);
    playInto(index, true);
  }
}

function swapInDeck(one: i32, other: i32): void {
  const card = load<u8>(one, DECK);
  store<u8>(one, load<u8>(other, DECK), DECK);
  store<u8>(other, card, DECK);
}

/** Puts DECK in the order that follows it in a dictionary. */
function nextOrder(): void {
  let pivot = rules.cards - 2;
  while (pivot >= 0 && load<u8>(pivot, DECK) > load<u8>(pivot + 1, DECK)) pivot--;
  if (pivot < 0) return;
  let successor = rules.cards - 1;
  while (load<u8>(successor, DECK) < load<u8>(pivot, DECK)) successor--;
  swapInDeck(pivot, successor);
  for (let low = pivot + 1, high = rules.cards - 1; low < high; low++, high--) swapInDeck(low, high);
}

/** Plays DECK unshuffled, and then the orders that follow it. */
export function playOrders(orders: i32): void {
  for (let index = 0; index < orders; index++) {
    copyHand(TAPE1, DECK);
    nextOrder();
    playInto(index, false);
  }
}
