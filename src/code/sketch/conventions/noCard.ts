// The no-card value and the size of a hand: those under which most of the five functions that work on a hand pass.

import { type Card, FULL_DECK, NO_CARD } from '../../../engine/cards';
import type { FunctionName } from '../handout';
import * as ring from '../parts/ring';
import { type Conventions, type Harness, installStandIns, isCard } from '../standIns';
import { testFunction } from '../testRun';
import { possibleHands, read } from './globals';
import type { Roles } from './roles';

const HAND_FUNCTIONS = Object.keys(ring) as (keyof typeof ring)[];
const MOST_VALUES = 6;
const MOST_SIZES = 3;
export const LONGEST_HAND = 2000;

/** The ints that these functions mention, by name or, with `hasLiterals`, outright. */
function intsIn({ sketch, machine }: Harness, names: readonly FunctionName[], hasLiterals = false): number[] {
  return names.flatMap((name) =>
    sketch.reach[name].nodes.flatMap((node) => {
      if (!('type' in node) || node.type !== 'int') return [];
      if (node.kind === 'constant' && (node.variable || hasLiterals)) return node.value as number;
      return node.kind === 'variable' && node.variable.isGlobal ? (machine.get(node.variable) as number) : [];
    }),
  );
}

/** What resetHand and removeTopCard write, even if they go on to crash. */
function valuesWritten(harness: Harness): number[] {
  const { sketch, machine } = harness;
  return (['resetHand', 'removeTopCard'] as const).flatMap((name) => {
    if (!sketch.isWritten(name)) return [];
    const hand = Array<Card>(LONGEST_HAND).fill(7);
    installStandIns(harness, 'forgiving', name);
    machine.call(sketch.procedures[name], name === 'resetHand' ? [hand] : [hand, 3], 100_000);
    return hand[3] === 7 ? [] : hand[3];
  });
}

/** The likeliest first. */
export function noCardGuesses(harness: Harness): number[] {
  const { sketch, machine } = harness;
  machine.restore(harness.ready);
  const named = sketch.program.globals.flatMap((one) =>
    one.type === 'int' ? (machine.get(one) as number) : [],
  );
  const used = intsIn(harness, [...HAND_FUNCTIONS, 'resetDecks', 'doRound']);
  const literals = intsIn(harness, HAND_FUNCTIONS, true);
  const inResetHand = intsIn(harness, ['resetHand']);
  const written = valuesWritten(harness);
  const guesses = [
    ...written.filter((value) => named.includes(value)),
    ...written,
    ...[...used, ...named, ...literals].filter((value) => value < 0),
    ...[...used, ...literals].filter((value) => value !== FULL_DECK),
    NO_CARD,
    FULL_DECK,
  ];
  // With `NO_CARD = 0` the fault is in one line, and the functions that use that name are not to blame.
  const misnamed = written.filter((value) => isCard(value) && inResetHand.includes(value));
  return [...[...new Set(guesses.filter((value) => !isCard(value)))].slice(0, MOST_VALUES), ...misnamed];
}

export function sizeGuesses(harness: Harness, { players }: Roles): number[] {
  const { machine, ready } = harness;
  machine.restore(ready);
  const sizesOf = (globals: ReturnType<typeof possibleHands>): number[] =>
    globals.flatMap((global) => (read(machine, global) as Card[] | null)?.length ?? []);
  const known = sizesOf(players.flatMap(({ hand }) => hand ?? [])).filter((size) => size >= FULL_DECK);
  if (known.length > 0) return [...new Set(known)];
  const sizes = sizesOf(possibleHands(machine)).filter((size) => size >= FULL_DECK);
  const shared = sizes.filter((size, index) => sizes.indexOf(size) < index);
  const others = [...sizes, ...intsIn(harness, HAND_FUNCTIONS)].filter(
    (size) => size > FULL_DECK && size <= LONGEST_HAND,
  );
  return [...new Set(shared.length > 0 ? shared : [FULL_DECK, ...others])].slice(0, MOST_SIZES);
}

export function findHandConventions(harness: Harness, sizes: number[], noCards: number[]): Conventions {
  const written = HAND_FUNCTIONS.filter(
    (name) => harness.sketch.isWritten(name) && harness.sketch.hasRightType(name),
  );
  const guesses = sizes.flatMap((size) =>
    noCards.map((noCard) => ({ ...harness.conventions, size, noCard })),
  );
  let best = { conventions: guesses[0], score: 0 };
  for (const conventions of guesses) {
    const statuses = written.map(
      (name) => testFunction({ ...harness, conventions }, name, ring[name], 'ours', true).status,
    );
    const score = statuses.reduce(
      (sum, status) => sum + ({ right: 2, incomplete: 1 }[status as string] ?? 0),
      0,
    );
    if (score > best.score) best = { conventions, score };
    // No other guess can do better than one under which over half of them are right.
    if (
      statuses.filter((status) => status === 'right').length * 2 > written.length + 1 ||
      score === written.length * 2
    )
      break;
  }
  return best.conventions;
}
