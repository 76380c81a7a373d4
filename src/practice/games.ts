import { type Card, forBoth, type Pair, type Player, PLAYERS } from '../engine/cards';
import { finishOf, type Game, type Picture, pictureOf, startGame } from '../engine/game';
import { GuardError } from '../engine/guards';
import type { HandPicture } from '../engine/hand';
import type { Random } from '../engine/random';
import { playRound } from '../engine/round';
import { DEFAULT_MAX_ROUNDS, PRESETS, type Rules } from '../engine/rules';
import type { RuleSet, Slip } from '../engine/setup';
import { type Step, Trace } from '../engine/steps';
import { roleOf } from '../words/names';
import type { Demonstration, Scene } from './question';

/** The preset, for its wording, and the rules. */
export type Variant = Pick<RuleSet, 'preset' | 'rules'>;
type Deck = Pick<Rules, 'ranks' | 'suits'>;
export type RingPicture = Extract<HandPicture, { layout: 'ring' }>;

const SMALL: Deck = { ranks: 4, suits: 2 };
export const MEDIUM: Deck = { ranks: 6, suits: 2 };
export const FULL: Deck = { ranks: 13, suits: 4 };

/** By level. */
export const DECKS = [SMALL, MEDIUM, MEDIUM, FULL];

/** Questions on the ring come from Suit War, whatever the link's rules: its functions are the same in every game. */
export const ringGame = (deck: Deck): Variant => ({
  preset: 'suit-war',
  rules: { ...PRESETS['suit-war'], ...deck },
});

export const RING_SETTING = "Suit War's ring: a hand is an array with top and bottom.";

export interface Round extends Variant {
  slip?: Slip;
  before: Picture;
  steps: Step<Picture>[];
  /** Whether a guard stopped it. */
  crashed: boolean;
}

const ROUNDS_OF_A_GAME = 120;
const MOST_GAMES = 10_000;

/** Plays one round of `game`, and writes it down. */
export function recordRound(game: Game, preset: Variant['preset'], slip?: Slip): Round {
  const before = pictureOf(game);
  const trace = new Trace(() => pictureOf(game));
  let crashed = false;
  try {
    playRound(game, trace);
  } catch (error) {
    if (!(error instanceof GuardError)) throw error;
    crashed = true;
  }
  return { preset, rules: game.rules, slip, before, steps: trace.steps, crashed };
}

/** Plays shuffled games until `take` makes something of the position before a round. It must leave the game as it is. */
export function search<Found>(
  variant: Variant,
  random: Random,
  take: (game: Game) => Found | 'next game' | undefined,
): Found {
  const seed = random.word();
  for (let number = 0; number < MOST_GAMES; number++) {
    const game = startGame({ ...variant, maxRounds: DEFAULT_MAX_ROUNDS, seed, game: number });
    // Without this, most questions would be about a game's first round.
    const skipped = random.below(game.hands[0].bins.length);
    while (game.rounds < ROUNDS_OF_A_GAME && !finishOf(game)) {
      const found = game.rounds < skipped ? undefined : take(game);
      if (found === 'next game') break;
      if (found !== undefined) return found;
      playRound(game);
    }
  }
  throw new Error('No game has the position that this question needs.');
}

export function ringOf({ hands }: Picture, player: Player): RingPicture {
  const hand = hands[player];
  if (hand.layout !== 'ring') throw new Error('This hand is not a ring.');
  return hand;
}

/** Whether a pointer is in one of the last two bins. Checking this first saves recording most rounds. */
export function nearsEnd(game: Game): boolean {
  const picture = pictureOf(game);
  return PLAYERS.some((player) => {
    const { top, bottom, bins } = ringOf(picture, player);
    return Math.max(top, bottom) >= bins.length - 2;
  });
}

/** The one round of a game in which each player holds one card. */
export function duel({ preset, rules }: Variant, [first, second]: Pair<Card>): Round {
  const setup = { preset, rules, maxRounds: DEFAULT_MAX_ROUNDS, seed: 0, game: 0 };
  return recordRound(startGame({ ...setup, deal: [[first], [second]] }), preset);
}

export const sceneOf = (parts: Partial<Scene>): Scene => ({
  cards: [],
  hands: [],
  pointers: 'markers',
  code: [],
  ...parts,
});

/** Steps `from` to `to` of a round, both included. */
export const demonstrate = (
  { preset, rules, slip, steps }: Round,
  from: number,
  to: number,
  players: Player[],
): Demonstration => ({
  steps: steps.slice(0, to + 1),
  from,
  players,
  program: { rules, typedDeal: false, slip },
  wording: { preset, rules, names: forBoth((player) => roleOf(preset, player)) },
});
