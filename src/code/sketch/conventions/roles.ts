// Which globals are the hands and their pointers. Either function that uses them may be faulty, so each has a vote.

import { forBoth, FULL_DECK, type Pair, PLAYERS } from '../../../engine/cards';
import type { Checkpoint } from '../../../processing/run/machine';
import { nodesIn } from '../../../processing/tree';
import type { Harness } from '../standIns';
import {
  type Candidates,
  type Clue,
  cluesOfDeal,
  cluesOfRound,
  type DealClues,
  type PointerKind,
  WEIGHTS,
} from './evidence';
import { type Global, possibleHands, possiblePointers, read, withAllArrays } from './globals';

export type Role = 'hand' | PointerKind;

/** One player's variables, as far as they were found. */
export type HandGlobals = Partial<Record<Role, Global>>;

export interface Roles {
  players: Pair<HandGlobals>;
  /** doRound takes cards and puts them back, but with too few pointers of its own. */
  isRoundUnusual: boolean;
}

export const POINTER_KINDS: PointerKind[] = ['top', 'bottom'];
export const ROLES: Role[] = ['hand', ...POINTER_KINDS];

/**
 * Each variable gets votes for being a hand's top or bottom, and the most votes win. Only these comparisons matter:
 *
 * - `round` beats `deal` and `endsRight` together, since doRound uses all four pointers, and a deal only two.
 * - `deal` and `name` together beat `round`: if those two agree, it is doRound that has mixed its pointers up.
 * - `deal` beats `name`, and `passed`, since what code does says more than what it is called.
 * - `endsRight` beats nothing, and only breaks ties: many variables end at 0.
 */
const VOTES = { round: 1.2, deal: 0.7, passed: 0.6, name: 0.6, endsRight: 0.2 };
const NAMES = { top: /top/i, bottom: /bot/i };
const MOST_HANDS = 12;

/** The two arrays with the most signs of being hands. */
function handsAmong(candidates: Global[], round: Clue[], deal: DealClues): Global[] {
  const strongest = (clues: Clue[], hand: Global, kind: PointerKind): number =>
    Math.max(
      0,
      ...clues.filter((clue) => clue.hand === hand && clue.kind === kind).map(({ weight }) => weight),
    );
  const signs = candidates.flatMap((hand) => {
    const count = deal.counts.get(hand) ?? 0;
    const inRound = strongest(round, hand, 'top') + strongest(round, hand, 'bottom');
    const isDealtTo = strongest(deal.clues, hand, 'bottom') === WEIGHTS.call;
    const isTheDeck = count === FULL_DECK && inRound <= WEIGHTS.read && !isDealtTo;
    const holdsSomeCards = count > 1 && count < FULL_DECK;
    const weight = inRound + (isDealtTo ? WEIGHTS.call : 0) + (holdsSomeCards ? WEIGHTS.write : 0);
    return isTheDeck ? [] : { hand, weight };
  });
  const best = signs.sort((one, other) => other.weight - one.weight).slice(0, 2);
  if (best.every(({ weight }) => weight === 0)) return [];
  return candidates.filter((candidate) => best.some(({ hand }) => hand === candidate));
}

/** Of the clues about this hand's top or bottom, the share that name this variable. */
function shareOf(clues: Clue[], hand: Global | undefined, kind: PointerKind, pointer: Global): number {
  const relevant = clues.filter((clue) => clue.pointer && clue.hand === hand && clue.kind === kind);
  const weightOf = (some: Clue[]): number => some.reduce((sum, { weight }) => sum + weight, 0);
  return weightOf(relevant.filter((clue) => clue.pointer === pointer)) / (weightOf(relevant) || 1);
}

/** The globals that any code passes as a top, such as `draw`, or a doRound that does not compile. */
function passedAsTops({ sketch }: Harness): Set<unknown> {
  const callees: unknown[] = [sketch.callees.getTopCard, sketch.callees.removeTopCard];
  const calls = nodesIn(sketch.program.procedures.flatMap(({ body }) => body)).flatMap((node) =>
    node.kind === 'call' && callees.includes(node.procedure) ? node : [],
  );
  return new Set(calls.map(({ operands: [, top] }) => top.kind === 'variable' && top.variable));
}

export function findRoles(given: Harness, bare: Checkpoint): Roles {
  const { machine } = given;
  const [undealt, ready] = [bare, given.ready].map((state) => withAllArrays(machine, state));
  const harness = { ...given, ready };
  const candidates: Candidates = {
    hands: possibleHands(machine).slice(0, MOST_HANDS),
    pointers: possiblePointers(machine).slice(0, 200),
  };
  machine.restore(undealt);
  // `int cardTop = 120` is a place on the screen.
  const named = (kind: PointerKind): Global[] =>
    candidates.pointers.filter((one) => NAMES[kind].test(one.name) && !read(machine, one));
  const byName = { top: named('top'), bottom: named('bottom') };
  const tops = passedAsTops(harness);

  const round = cluesOfRound(harness, undealt, candidates);
  const deal = cluesOfDeal(harness, undealt, candidates);
  const hands = handsAmong(candidates.hands, round, deal);
  const players = forBoth((player): HandGlobals => ({ hand: hands[player] }));
  const ballots = POINTER_KINDS.flatMap((kind) =>
    PLAYERS.flatMap((player) =>
      candidates.pointers.map((pointer) => ({
        owner: players[player],
        kind,
        pointer,
        votes:
          VOTES.round * shareOf(round, hands[player], kind, pointer) +
          VOTES.deal * shareOf(deal.clues, hands[player], kind, pointer) +
          VOTES.passed * Number(round.length === 0 && kind === 'top' && tops.has(pointer.variable)) +
          VOTES.name * Number(byName[kind].length === 2 && byName[kind].includes(pointer)) +
          VOTES.endsRight * Number(deal.endsAt[kind].includes(pointer)),
      })),
    ),
  );
  const taken = new Set<Global>();
  for (const { owner, kind, pointer, votes } of ballots.sort((one, other) => other.votes - one.votes))
    if (votes > 0 && !owner[kind] && !taken.has(pointer)) taken.add((owner[kind] = pointer));

  const isBusy = POINTER_KINDS.every((kind) => round.some((clue) => clue.kind === kind));
  return { players, isRoundUnusual: isBusy && taken.size < 4 };
}
