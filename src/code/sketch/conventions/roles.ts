// Which globals are the hands and their pointers. Either function that uses them may be faulty, so each has a vote.

import { forBoth, FULL_DECK, type Pair, PLAYERS } from '../../../engine/cards';
import type { Checkpoint } from '../../../processing/run/machine';
import { nodesIn } from '../../../processing/tree';
import type { Rig } from '../standIns';
import {
  type Candidates,
  type Clue,
  cluesOfDeal,
  cluesOfRound,
  type DealClues,
  type PointerKind,
} from './evidence';
import { handHolders, type Holder, pointerHolders, read, withAllArrays } from './holders';

export type Role = 'hand' | PointerKind;

/** One player's variables, as far as they were found. */
export type Seat = Partial<Record<Role, Holder>>;

export interface Roles {
  seats: Pair<Seat>;
  /** doRound takes cards and puts them back, but with too few pointers of its own. */
  isRoundUnusual: boolean;
}

export const POINTER_KINDS: PointerKind[] = ['top', 'bottom'];
export const ROLES: Role[] = ['hand', ...POINTER_KINDS];

/** doRound outweighs resetDecks, unless the names side with resetDecks. */
const VOTES = { round: 1.2, deal: 0.7, passed: 0.6, name: 0.6, endsRight: 0.2 };
const NAMES = { top: /top/i, bottom: /bot/i };
const MOST_HANDS = 12;

function handsAmong(candidates: Holder[], round: Clue[], deal: DealClues): Holder[] {
  const scoreOf = (hand: Holder): number => {
    const heaviest = (clues: Clue[], kind: PointerKind): number =>
      clues.reduce(
        (most, clue) => (clue.hand === hand && clue.kind === kind ? Math.max(most, clue.weight) : most),
        0,
      );
    const count = deal.counts.get(hand) ?? 0;
    const inRound = heaviest(round, 'top') + heaviest(round, 'bottom');
    const isDealtTo = heaviest(deal.clues, 'bottom') === 3;
    if (inRound <= 1 && !isDealtTo && count === FULL_DECK) return 0;
    return 0.1 + inRound + (isDealtTo ? 3 : 0) + (count > 1 && count < FULL_DECK ? 2 : 0);
  };
  const best = candidates
    .filter(scoreOf)
    .sort((one, other) => scoreOf(other) - scoreOf(one))
    .slice(0, 2);
  return best.some((hand) => scoreOf(hand) >= 1) ? candidates.filter((hand) => best.includes(hand)) : [];
}

/** The part of a function's clues on one role that point to this variable. */
function shareOf(clues: Clue[], hand: Holder | undefined, kind: PointerKind, pointer: Holder): number {
  const relevant = clues.filter((clue) => clue.pointer && clue.hand === hand && clue.kind === kind);
  const weightOf = (some: Clue[]): number => some.reduce((sum, { weight }) => sum + weight, 0);
  return weightOf(relevant.filter((clue) => clue.pointer === pointer)) / (weightOf(relevant) || 1);
}

/** The globals that any code passes as a top, such as `draw`, or a doRound that does not compile. */
function passedAsTops({ sketch }: Rig): Set<unknown> {
  const callees: unknown[] = [sketch.callees.getTopCard, sketch.callees.removeTopCard];
  const calls = nodesIn(sketch.program.procedures.flatMap(({ body }) => body)).flatMap((node) =>
    node.kind === 'call' && callees.includes(node.procedure) ? node : [],
  );
  return new Set(calls.map(({ operands: [, top] }) => top.kind === 'variable' && top.variable));
}

export function findRoles(given: Rig, bare: Checkpoint): Roles {
  const { machine } = given;
  const [undealt, ready] = [bare, given.ready].map((state) => withAllArrays(machine, state));
  const rig = { ...given, ready };
  const candidates: Candidates = {
    hands: handHolders(machine).slice(0, MOST_HANDS),
    pointers: pointerHolders(machine).slice(0, 200),
  };
  machine.restore(undealt);
  // `int cardTop = 120` is a place on the screen.
  const named = (kind: PointerKind): Holder[] =>
    candidates.pointers.filter((one) => NAMES[kind].test(one.name) && !read(machine, one));
  const [byName, tops] = [{ top: named('top'), bottom: named('bottom') }, passedAsTops(rig)];

  const [round, deal] = [cluesOfRound(rig, undealt, candidates), cluesOfDeal(rig, undealt, candidates)];
  const hands = handsAmong(candidates.hands, round, deal);
  const seats = forBoth((player): Seat => ({ hand: hands[player] }));
  const ballots = POINTER_KINDS.flatMap((kind) =>
    PLAYERS.flatMap((player) =>
      candidates.pointers.map((pointer) => ({
        seat: seats[player],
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
  const taken = new Set<Holder>();
  for (const { seat, kind, pointer, votes } of ballots.sort((one, other) => other.votes - one.votes))
    if (votes > 0 && !seat[kind] && !taken.has(pointer)) taken.add((seat[kind] = pointer));

  const isBusy = POINTER_KINDS.every((kind) => round.some((clue) => clue.kind === kind));
  return { seats, isRoundUnusual: isBusy && taken.size < 4 };
}
