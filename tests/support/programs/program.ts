// A student's War program, written from the rules alone. It shares no code with the product.

import { diceFor } from './dice';
import { Crash, HANDS } from './hands';

const ACE = 0;
const TWO = 1;
const TEN = 9;
export const suitOf = (card) => Math.trunc(card / 13);
export const numberOf = (card) => card % 13;

function dealFor({ seed, rules, bug }) {
  const dice = diceFor('deal', seed);
  let deck = [];
  for (let suit = 0; suit < rules.suits; suit++)
    for (let number = 0; number < rules.ranks; number++) deck.push(suit * 13 + number);
  if (bug === 'no-tens') deck = deck.filter((card) => numberOf(card) !== TEN);
  if (bug === 'swap-without-temp') deck.forEach((_, at) => (deck[at] = deck[dice.below(deck.length)]));
  else dice.shuffle(deck);
  const half = Math.ceil(deck.length / 2);
  const start = { 'same-half': 0, 'halves-overlap': half - 1 }[bug] ?? half;
  return [deck.slice(0, half), deck.slice(start, start + deck.length - half)];
}

/** The winner (0 or 1), 'war' or 'destroy'. */
function judge({ rules, bug }, cards) {
  const numbers = cards.map(numberOf);
  const suits = cards.map(suitOf);
  const higher = ([first, second]) => (first > second ? 0 : 1);
  const acePoints = bug === 'ace-counts-one' ? 1 : 10;
  const points = numbers.map((number) => (number === ACE ? acePoints : Math.min(number + 1, 10)));
  if (rules.sumEleven && points[0] + points[1] === 11) return 'destroy';
  if (bug === 'compares-ids') return higher(cards);
  if (numbers[0] === numbers[1]) {
    if (rules.tie !== 'suit') return rules.tie;
    // Bridge's order: clubs, diamonds, hearts, spades.
    if (bug === 'bridge-suits') return higher(suits.map((suit) => [0, 3, 1, 2][suit]));
    return bug === 'reversed' ? 1 - higher(suits) : higher(suits);
  }
  let winner = higher(numbers.map((number) => (number === ACE && rules.ace === 'high' ? 13 : number)));
  if (rules.compare === 'card-wars') {
    if (numbers.includes(ACE) && numbers.includes(TWO)) winner = numbers.indexOf(TWO);
    if (suits[0] === suits[1]) winner = 1 - winner;
  }
  return bug === 'reversed' ? 1 - winner : winner;
}

const laidBy = (battles, player) => battles.flatMap(({ down, up }) => [...down[player], up[player]]);

/** Orders for a war's winnings that no `pickup` gives. */
export const WAR_ORDERS = {
  'as-laid': (battles) => battles.flatMap(({ down, up }) => [...down.flat(), ...up]),
  'last-first': (battles) => WAR_ORDERS['as-laid'](battles).reverse(),
  'face-up-first': (battles) => [
    ...battles.flatMap(({ up }) => up),
    ...battles.flatMap(({ down }) => down.flat()),
  ],
  sorted: (battles) => WAR_ORDERS['as-laid'](battles).sort((a, b) => a - b),
};

function winnings({ seed, rules, bug, warOrder }, { number, battles }, winner) {
  if (bug === 'face-down-dropped') battles = battles.map(({ up }) => ({ up, down: [[], []] }));
  const first = { 'winner-first': winner, 'loser-first': 1 - winner, 'p2-first': 1 }[rules.pickup] ?? 0;
  let cards = [...laidBy(battles, first), ...laidBy(battles, 1 - first)];
  if (battles.length > 1 && warOrder) cards = WAR_ORDERS[warOrder](battles);
  else if (rules.pickup === 'random' || bug === 'coin-for-order')
    diceFor('pickup', seed, number).shuffle(cards);
  if (bug === 'captured-card-dropped') return laidBy(battles, winner);
  if (bug === 'tie-added-twice' && battles.length > 1) return [...cards, ...battles[0].up];
  if (bug === 'captured-card-twice') return [...cards, battles[0].up[1 - winner]];
  return cards;
}

const whoHasMore = ([first, second]) => (first === second ? 'draw' : first > second ? 'p1' : 'p2');

/**
 * Plays until the game ends, the program crashes, or the student stops it after `patience` rounds.
 * A round that was cut short has no `after`.
 */
export function run(program) {
  const { seed, rules, bug, store, maxRounds, patience, quirks = [] } = program;
  const deal = dealFor(program);
  const hands = deal.map((cards) => new HANDS[store](cards, rules.ranks * rules.suits, bug));
  const isOnePass = rules.pickup === 'aside';
  const unshuffled = deal.map((cards) => cards.length);
  const scores = [0, 0];
  const counts = () => hands.map((hand) => hand.count());
  const state = () => ({ counts: counts(), scores: [...scores], hands: hands.map((hand) => hand.view()) });
  const game = { deal, start: state(), rounds: [] };

  function draw(player, round) {
    if (rules.pickup === 'reshuffle' && unshuffled[player] === 0) {
      unshuffled[player] = diceFor('reshuffle', seed, round.number, player).shuffle(
        hands[player].cards,
      ).length;
      round.reshuffled.push(player);
    }
    unshuffled[player]--;
    return hands[player].draw();
  }

  function battle(round, faceDown) {
    const laid = hands.map((hand, player) => {
      const wanted =
        rules.shortWar === 'last-card' && faceDown > 0 ? Math.min(faceDown, hand.count() - 1) : faceDown;
      return Array.from({ length: wanted + 1 }, () => draw(player, round));
    });
    const up = laid.map((cards) => cards.pop());
    const verdict = quirks.reduce(
      (right, { judge }) => judge?.(up, right, round) ?? right,
      judge(program, up),
    );
    const isMisnamed = bug === 'names-loser' && typeof verdict === 'number';
    round.battles.push({ down: laid, up, counts: counts(), claim: isMisnamed ? 1 - verdict : verdict });
    return verdict;
  }

  function award(round, winner) {
    const due = winnings(program, round, winner);
    const cards = quirks.reduce(
      (left, { take }) => take?.(left, round, hands[winner].view().cards) ?? left,
      due,
    );
    scores[winner] += isOnePass ? cards.length : 1;
    if (isOnePass) return;
    if (bug === 'pot-on-top' && round.battles.length > 1) hands[winner].cards.unshift(...cards);
    else hands[bug === 'loser-takes' ? 1 - winner : winner].take(cards);
  }

  /** Gives the outcome if a war ends the game. */
  function playRound() {
    const round = { number: game.rounds.length + 1, before: counts(), battles: [], reshuffled: [] };
    game.rounds.push(round);
    let verdict = battle(round, 0);
    while (verdict === 'war') {
      const canFight = counts().map((count) => count > (rules.shortWar === 'last-card' ? 0 : rules.faceDown));
      if (canFight.includes(false) && bug !== 'war-unchecked') {
        round.short = canFight.map((can) => !can);
        if (isOnePass) return whoHasMore(scores);
        return rules.shortWar === 'draw' ? 'draw' : whoHasMore(canFight);
      }
      verdict = battle(round, rules.faceDown);
    }
    if (verdict !== 'destroy') award(round, verdict);
    else if (bug === 'destroyed-kept')
      hands.forEach((hand, player) => hand.take(laidBy(round.battles, player)));
    round.after = state();
    return undefined;
  }

  function outcomeNow() {
    const canPlay = counts().map((count) => count > rules.loseAt + (bug === 'stops-at-one' ? 1 : 0));
    const isOver = bug === 'or-for-and' ? !canPlay.includes(true) : canPlay.includes(false);
    if (isOver) return whoHasMore(isOnePass ? scores : canPlay);
    if (rules.atLimit === 'most-cards' && game.rounds.length === maxRounds)
      return whoHasMore(isOnePass ? scores : counts());
    return undefined;
  }

  try {
    while (!game.outcome && game.rounds.length < patience) game.outcome = playRound() ?? outcomeNow();
  } catch (error) {
    if (!(error instanceof Crash)) throw error;
    game.crash = error.details;
  }
  if (bug === 'crowns-loser') game.outcome = { p1: 'p2', p2: 'p1' }[game.outcome] ?? game.outcome;
  return game;
}
