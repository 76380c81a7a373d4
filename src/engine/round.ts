import { recordBattle } from './battleSteps';
import { type Card, forBoth, getNumber, opponent, type Pair, type Player, PLAYERS } from './cards';
import { shuffleBins, shuffleDeck } from './deck';
import { finishWhenOut, type Game } from './game';
import { judge, type Verdict } from './judge';
import type { Rules } from './rules';
import type { Trace } from './steps';

/** Each player's cards on the table, in the order laid. */
type Laid = Pair<Card[]>;

function layCard(game: Game, player: Player, laid: Laid, trace?: Trace): void {
  const hand = game.hands[player];
  if (game.rules.pickup === 'reshuffle') {
    if (game.unplayed[player] === 0) {
      trace?.enterLoop('shuffleHand', [hand.count], player);
      shuffleBins(hand.bins, hand.liveBins(), 'fair', game.random, trace);
      trace?.leaveLoop();
      game.unplayed[player] = hand.count;
    }
    game.unplayed[player]--;
  }
  laid[player].push(hand.lay(trace));
}

function doBattle(game: Game, laid: Laid, trace?: Trace): Verdict {
  const cards = forBoth((player) => laid[player][laid[player].length - 1]);
  const judgement = judge(game.rules, cards);
  game.battles++;
  if (getNumber(cards[0]) === getNumber(cards[1])) game.ties++;
  if (trace) recordBattle(trace, game.rules, cards, judgement);
  return judgement.verdict;
}

function doWar(game: Game, laid: Laid, trace?: Trace): void {
  const { faceDown, shortWar } = game.rules;
  game.wars++;
  const counts = forBoth((player) => game.hands[player].count);
  const needed = shortWar === 'last-card' ? 1 : faceDown + 1;
  const lays = forBoth((player) => Math.min(counts[player], faceDown + 1));
  trace?.add({ kind: 'enough-cards', counts, needed, lays });

  const finish = finishWhenOut(counts[0] < needed, counts[1] < needed);
  if (finish) {
    game.cutShort = shortWar === 'draw' ? 'draw' : finish;
    return;
  }
  for (let turn = 0; turn <= faceDown; turn++) {
    for (const player of PLAYERS) if (turn < lays[player]) layCard(game, player, laid, trace);
  }
}

/** Whose cards go under first, before any coin or shuffle. */
export function firstToGoUnder({ pickup }: Rules, winner: Player): Player {
  if (pickup === 'winner-first') return winner;
  if (pickup === 'loser-first') return opponent(winner);
  return pickup === 'p2-first' ? 1 : 0;
}

function pickupOrder(
  { rules, random, logged, rounds }: Game,
  winner: Player,
  laid: Laid,
  trace?: Trace,
): Card[] {
  const first = firstToGoUnder(rules, winner);
  const order = laid[first].concat(laid[opponent(first)]);

  if (rules.pickup === 'random' && order.length === 2) {
    const tails = logged && rounds < logged.rounds ? logged.secondFirstIn.has(rounds + 1) : random.coin();
    if (tails) order.reverse();
    trace?.add({ kind: 'coin', tails, order }, winner);
    return order;
  }
  if (rules.pickup === 'random') shuffleDeck(order, 'fair', random);
  trace?.add({ kind: 'order', order }, winner);
  return order;
}

function setAside(game: Game, winner: Player, laid: Laid, trace?: Trace): void {
  const cards = laid.flat();
  for (const hand of game.hands) hand.lose(trace);
  game.aside = forBoth((player) => game.aside[player].concat(player === winner ? cards : []));
  trace?.add({ kind: 'aside', cards, total: game.aside[winner].length }, winner, { cards, to: 'aside' });
}

function doRound(game: Game, trace?: Trace): void {
  const { hands } = game;
  const laid: Laid = [[], []];
  for (const player of PLAYERS) layCard(game, player, laid, trace);

  let verdict = doBattle(game, laid, trace);
  while (verdict === 'war') {
    trace?.enter('doWar');
    doWar(game, laid, trace);
    trace?.leave();
    if (game.cutShort) return;
    verdict = doBattle(game, laid, trace);
  }

  if (verdict === 'destroy') {
    for (const player of PLAYERS) hands[player].destroy(laid[player], trace);
  } else if (game.rules.pickup === 'aside') {
    setAside(game, verdict === 'p1' ? 0 : 1, laid, trace);
  } else {
    const winner = verdict === 'p1' ? 0 : 1;
    const order = pickupOrder(game, winner, laid, trace);
    hands[opponent(winner)].lose(trace);
    hands[winner].win(order, trace);
  }
  for (const hand of hands) hand.settle(trace);
}

/** One turn of the main loop, for a game that is not over. */
export function playRound(game: Game, trace?: Trace): void {
  trace?.add({ kind: 'continue', counts: forBoth((player) => game.hands[player].countCards(trace)) });
  trace?.enter('doRound');
  doRound(game, trace);
  trace?.leave();
  game.rounds++;
  trace?.add({ kind: 'count', rounds: game.rounds });
}
