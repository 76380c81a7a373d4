import { type Card, forBoth, NO_CARD, type Pair, PLAYERS } from './cards';
import { generateDeck, shuffleDeck } from './deck';
import type { Hand, HandPicture } from './hand';
import { Random } from './random';
import { resetHand } from './ring';
import { RingHand } from './ringHand';
import { deckSize, halves, layoutOf, type Rules } from './rules';
import type { Deal, Setup } from './setup';
import type { Trace } from './steps';
import { SweepHand } from './sweepHand';

export type Finish = 'p1' | 'p2' | 'draw';

export interface Game {
  readonly rules: Rules;
  readonly random: Random;
  /** If the game is a log's, its coins fall as they did there. */
  readonly logged: Setup['logged'];
  readonly hands: Pair<Hand>;
  /** Empty but for during the deal. */
  readonly deck: Card[];
  /** How many cards each player has yet to lay before a reshuffle is due. */
  readonly unplayed: Pair<number>;
  /** The cards that each player has won in a game of one pass. It is replaced, never changed, so copies can share it. */
  aside: Readonly<Pair<readonly Card[]>>;
  rounds: number;
  battles: number;
  wars: number;
  /** Battles between equal numbers. */
  ties: number;
  /** Set when a war could not be fought, which ends the game in the middle of a round. */
  cutShort: Finish | undefined;
}

export interface Picture {
  hands: Pair<HandPicture>;
  deck: readonly Card[];
  aside: Game['aside'];
}

export const pictureOf = ({ hands, deck, aside }: Game): Picture => ({
  hands: forBoth((player) => hands[player].picture()),
  deck: deck.slice(),
  aside,
});

export const handSizes = ({ rules, deal }: Pick<Setup, 'rules' | 'deal'>): Pair<number> =>
  deal ? [deal[0].length, deal[1].length] : halves(deckSize(rules));

/** A game before its deal. A new array of integers holds zeros, which is why resetHand is needed. */
export function undealtGame(setup: Setup): Game {
  const sizes = handSizes(setup);
  const array = (filler: Card): Card[] => Array.from({ length: sizes[0] + sizes[1] }, () => filler);
  return {
    rules: setup.rules,
    random: Random.forGame(setup.seed, setup.game),
    logged: setup.logged,
    hands: forBoth((player) =>
      layoutOf(setup.rules) === 'ring'
        ? new RingHand(player, array(0))
        : new SweepHand(player, array(NO_CARD)),
    ),
    deck: [],
    unplayed: sizes,
    aside: [[], []],
    rounds: 0,
    battles: 0,
    wars: 0,
    ties: 0,
    cutShort: undefined,
  };
}

export function resetDecks(game: Game, typed?: Deal, trace?: Trace): void {
  const { rules, deck, hands } = game;
  trace?.enter('resetDecks');
  if (typed) {
    deck.push(...typed.flat());
    trace?.add({ kind: 'assign', callee: 'generateDeck', value: deck.length });
  } else {
    trace?.enterLoop('generateDeck');
    for (let bin = 0; bin < deckSize(rules); bin++) deck.push(NO_CARD);
    generateDeck(rules, trace?.watch(deck, 'generate') ?? deck);
    trace?.leaveLoop();
    trace?.enterLoop('shuffleDeck');
    shuffleDeck(deck, rules.shuffle, game.random, trace);
    trace?.leaveLoop();
  }
  for (const player of PLAYERS) {
    const { bins } = hands[player];
    trace?.enterLoop('resetHand', [], player);
    resetHand(trace?.watch(bins, 'write') ?? bins);
    trace?.leaveLoop();
  }
  trace?.add({ kind: 'start' });
  const [firstHalf] = handSizes({ rules, deal: typed });
  trace?.beginLoop();
  deck.forEach((card, bin) => {
    const player = bin < firstHalf ? 0 : 1;
    trace?.add({ kind: 'deal', bin, card }, player);
    hands[player].receive(card, trace);
  });
  trace?.endLoop();
  trace?.leave();
  deck.length = 0;
  trace?.add({ kind: 'start' });
}

export function startGame(setup: Setup): Game {
  const game = undealtGame(setup);
  resetDecks(game, setup.deal);
  return game;
}

export const cloneGame = (game: Game): Game => ({
  ...game,
  random: game.random.clone(),
  hands: forBoth((player) => game.hands[player].clone()),
  unplayed: [...game.unplayed],
});

const isOut = (hand: Hand, { loseAt }: Rules): boolean => (hand.apparentCount ?? hand.count) <= loseAt;

/** Who has won, if the cards alone have settled it. */
export function finishOf(game: Game): Finish | undefined {
  const { hands, rules, cutShort } = game;
  const finish = cutShort ?? finishWhenOut(isOut(hands[0], rules), isOut(hands[1], rules));
  return finish && rules.pickup === 'aside' ? finishByScore(game) : finish;
}

/** The cards that count when a game is decided by counting: those set aside, or else those held. */
export const scoresOf = ({ rules, hands, aside }: Game): Pair<number> =>
  forBoth((player) => (rules.pickup === 'aside' ? aside[player].length : hands[player].count));

export const finishByScore = (game: Game): Finish => leaderBy(scoresOf(game));

export function leaderBy([first, second]: Pair<number>): Finish {
  if (first === second) return 'draw';
  return first > second ? 'p1' : 'p2';
}

export function finishWhenOut(firstIsOut: boolean, secondIsOut: boolean): Finish | undefined {
  if (firstIsOut) return secondIsOut ? 'draw' : 'p2';
  return secondIsOut ? 'p1' : undefined;
}
