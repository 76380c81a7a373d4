// Watches resetDecks and doRound, to learn what they use each global for.

import { type Card, FULL_DECK } from '../../../engine/cards';
import type { Checkpoint, Machine } from '../../../processing/run/machine';
import type { RunStep } from '../../../processing/run/steps';
import type { Value } from '../../../processing/values';
import { type Harness, installStandIns, isCard } from '../standIns';
import { type Global, isAt, read, write } from './globals';

export const HALF_DECK = FULL_DECK / 2;

export type PointerKind = 'top' | 'bottom';

/** A sign that `pointer` is that hand's top or bottom. With no pointer, only that the array is a hand. */
export interface Clue {
  hand: Global;
  kind: PointerKind;
  pointer?: Global;
  weight: number;
}

export interface Candidates {
  hands: Global[];
  pointers: Global[];
}

/** How sure a sign each use of an array is that it is a hand. A bin may be read for all sorts of reasons. */
export const WEIGHTS = { call: 3, write: 2, read: 1 };

const STEPS = 200_000;
const NUDGE = 3;
const MOST_NUDGED = 40;

const KINDS: Record<string, PointerKind> = {
  getTopCard: 'top',
  removeTopCard: 'top',
  addCardToBottom: 'bottom',
};

function useIn(
  step: RunStep,
  { sketch }: Harness,
): { array: Value; bin: Value; kind: PointerKind; weight: number } | undefined {
  const kind = step.kind === 'call' && KINDS[sketch.nameOf(step.procedure) ?? ''];
  if (kind) return { array: step.values[0], bin: step.values[1], kind, weight: WEIGHTS.call };
  if (step.kind === 'write')
    return { ...step, kind: isCard(step.value) ? 'bottom' : 'top', weight: WEIGHTS.write };
  return step.kind === 'read' ? { ...step, kind: 'top', weight: WEIGHTS.read } : undefined;
}

interface Watched {
  /** The first use of each hand by each place in the code. */
  uses: Map<string, Clue & { bin: Value }>;
  /** Where the pointers that the ring functions returned were stored. */
  stores: Clue[];
  isStuck: boolean;
}

function watch(harness: Harness, name: 'resetDecks' | 'doRound', { hands, pointers }: Candidates): Watched {
  const { machine, sketch } = harness;
  const uses: Watched['uses'] = new Map();
  const stores: Clue[] = [];
  let called: Clue | undefined;
  let returned: Value;
  const { stop } = machine.call(sketch.procedures[name], [], STEPS, (step) => {
    if (
      step.kind === 'return' &&
      /^(removeTopCard|addCardToBottom)$/.test(sketch.nameOf(step.procedure) ?? '')
    )
      returned = step.value;
    if (called && (step.kind === 'assign' || step.kind === 'write') && step.value === returned) {
      const pointer = pointers.find((one) =>
        step.kind === 'assign' ? one.variable === step.variable : isAt(machine, one, step.array, step.bin),
      );
      if (pointer) stores.push({ ...called, pointer });
      if (pointer) returned = undefined;
    }
    const use = useIn(step, harness);
    const hand = use && hands.find((global) => read(machine, global) === use.array);
    if (!use || !hand) return;
    const clue = { hand, kind: use.kind, weight: use.weight };
    const key = `${step.at} ${hand.name} ${use.kind}`;
    if (step.kind === 'call') {
      called = clue;
      returned = undefined;
    }
    if (!uses.has(key)) uses.set(key, { ...clue, bin: use.bin });
  });
  return { uses, stores, isStuck: stop?.kind === 'endless' || stop?.kind === 'slow' };
}

/** A pointer is a variable that, when it is moved a little, moves the bin that is used by just as much. */
function cluesOfNudges(
  harness: Harness,
  name: 'resetDecks' | 'doRound',
  candidates: Candidates,
  prepare: () => void,
  onNudged?: (pointer: Global) => void,
): Clue[] {
  const { machine, sketch } = harness;
  prepare();
  const { uses, stores, isStuck } = watch(harness, name, candidates);
  const clues: Clue[] = [...uses.values(), ...stores];
  const used = candidates.pointers.filter(({ variable }) => sketch.reach[name].uses.has(variable));
  for (const pointer of used.slice(0, isStuck ? 8 : MOST_NUDGED)) {
    prepare();
    write(machine, pointer, (read(machine, pointer) as number) + NUDGE);
    for (const [key, use] of watch(harness, name, candidates).uses)
      if (use.bin === (uses.get(key)?.bin as number) + NUDGE) clues.push({ ...use, pointer });
    onNudged?.(pointer);
  }
  return clues;
}

/** Half fills each array with a card of its own. With `isRising` the later arrays win, and otherwise the earlier. */
export function fillHands(machine: Machine, hands: Global[], noCard: number, isRising: boolean): void {
  hands.forEach((hand, index) => {
    const card = 1 + (isRising ? index % 12 : 11 - (index % 12));
    const size = Math.max((read(machine, hand) as Card[] | null)?.length ?? 0, FULL_DECK);
    write(machine, hand, Array(size).fill(noCard).fill(card, 0, HALF_DECK));
  });
}

export function cluesOfRound(harness: Harness, undealt: Checkpoint, candidates: Candidates): Clue[] {
  const { sketch, machine, conventions } = harness;
  if (!sketch.isWritten('doRound')) return [];
  installStandIns(harness, 'forgiving', 'doRound');
  // Each array gets its turn to win, with several falls of the coin. A faulty deal may have spoilt the pointers,
  // so half of the rounds start from before it.
  return [0, 1, 2, 3, 4, 5, 6, 7].flatMap((seed) =>
    cluesOfNudges(harness, 'doRound', candidates, () => {
      machine.restore(seed < 4 ? harness.ready : undealt);
      machine.seed(seed);
      fillHands(machine, candidates.hands, conventions.noCard, seed % 2 === 0);
    }),
  );
}

export interface DealClues {
  clues: Clue[];
  /** The variables that it leaves at 0, and at 26, whatever they held. */
  endsAt: Record<PointerKind, Global[]>;
  /** How many cards each array then holds. */
  counts: Map<Global, number>;
}

export function cluesOfDeal(harness: Harness, undealt: Checkpoint, candidates: Candidates): DealClues {
  const { sketch, machine } = harness;
  const endsAt: DealClues['endsAt'] = { top: [], bottom: [] };
  const counts: DealClues['counts'] = new Map();
  if (!sketch.isWritten('resetDecks')) return { clues: [], endsAt, counts };
  installStandIns(harness, 'forgiving', 'resetDecks');
  const prepare = (): void => machine.restore(undealt);
  const clues = cluesOfNudges(harness, 'resetDecks', candidates, prepare, (pointer) => {
    if (read(machine, pointer) === 0) endsAt.top.push(pointer);
    if (read(machine, pointer) === HALF_DECK) endsAt.bottom.push(pointer);
  });
  prepare();
  watch(harness, 'resetDecks', candidates);
  for (const hand of candidates.hands)
    counts.set(hand, new Set((read(machine, hand) as Card[] | null)?.filter(isCard)).size);
  // A deal never uses a top: what looks like one is the index of a loop over the deck or a hand.
  return { clues: clues.filter(({ kind }) => kind === 'bottom'), endsAt, counts };
}
