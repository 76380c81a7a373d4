// The five functions that work on one hand.

import type { Card } from '../../../engine/cards';
import { counted } from '../../../words/numbers';
import type { ArrayChange } from '../../checklist';
import { earlyReturn, loopOver, replacedArray } from '../hints';
import { isCard } from '../standIns';
import type { TestRun, Tests } from '../testRun';
import { complains, decisionsOf, printsInto } from './guards';
import { binsToTry, cardsOf, expectBins, expectResult, ringOf } from './hands';

const FEW_CARDS = 3;

type Answer = ReturnType<Tests>;

/** A bin to work on, with its card and the others in the hand. The simplest come first. */
function cornersOf({ conventions }: TestRun): { bin: number; card: Card; others: Card[] }[] {
  const cards = cardsOf(conventions);
  const bins = binsToTry(conventions);
  const corner = (bin: number, card: Card, count: number): ReturnType<typeof cornersOf>[number] => ({
    bin,
    card,
    others: cards.filter((other) => other !== card).slice(-count || cards.length),
  });
  return [
    ...bins.map((bin) => corner(bin, cards[7], 0)),
    ...bins.map((bin) => corner(bin, cards[bin % cards.length], FEW_CARDS)),
    ...[0, 1, 25, conventions.size - 1].flatMap((bin) =>
      [25, 50, 51].map((count) => corner(bin, cards[20], count)),
    ),
  ];
}

/** The small hands come first, so a call that fails on a large one fails because of its size. */
const onHandOf = (count: number, call: string): string =>
  count > FEW_CARDS + 1 ? `With ${count} cards in the hand, ${call}` : call;

function show(
  run: TestRun,
  hand: Card[],
  expected: Card[],
  pointer?: { top: number } | { bottom: number },
): void {
  const before = { bins: [...hand], ...pointer };
  run.arrays = () => [{ name: 'hand', before, expected: { bins: expected }, found: { bins: hand } }];
}

/** Adds the pointer that a call has returned to its drawings. */
function showReturned(run: TestRun, kind: 'top' | 'bottom', bin: number, returned: unknown): void {
  const [{ expected, found, ...change }] = run.arrays?.() as Required<ArrayChange>[];
  const next = (bin + 1) % run.conventions.size;
  run.arrays = () => [
    { ...change, expected: { ...expected, [kind]: next }, found: { ...found, [kind]: returned } },
  ];
}

function expectNextBin(run: TestRun, call: string, found: unknown, bin: number): void {
  const next = (bin + 1) % run.conventions.size;
  const reason = next === 0 ? 'after the last bin comes bin 0' : `that is the bin after ${bin}`;
  expectResult(run, call, found, next, reason);
}

/** `heard` says of each misuse whether it drew a message. The last is of a hand that is wholly full or empty. */
function guardAnswer(run: TestRun, heard: boolean[], bin: string, wholeHand: string): Answer {
  if (heard.every(Boolean)) return undefined;
  if (heard.indexOf(true) === heard.length - 1)
    return {
      notes: [
        `Its message comes only when the hand is ${wholeHand}. A test of the bin itself would catch a wrong pointer too.`,
      ],
    };
  const when = heard.includes(true) ? `every time that the bin ${bin}` : `when the bin ${bin}, and only then`;
  return run.incomplete(`it should print a message ${when}`);
}

export const resetHand: Tests = (run) => {
  const { conventions } = run;
  const cards = cardsOf(conventions);
  const expected = ringOf(conventions, 0, []);
  const full = expected.map((_, bin) => cards[(bin + 1) % cards.length]);
  const partial = [ringOf(conventions, -2, cards.slice(0, 5)), ringOf(conventions, 20, cards.slice(-3))];
  for (const hand of [full, ...partial]) {
    show(run, hand, expected);
    run.call('resetHand(hand)', [hand]);
    const at = run.writtenAt(hand, 0);
    if (isCard(hand[0]) && hand.every((value) => value === hand[0]))
      run.fail(
        `resetHand(hand) filled the hand with ${hand[0]}${run.on(at)}, but that is a card. The no-card value must lie outside 0 to 51, as -1 does.`,
        at,
      );
    expectBins(run, 'resetHand(hand)', 'the hand', hand, expected, replacedArray(run));
  }
  return undefined;
};

export const countCards: Tests = (run) => {
  const { conventions } = run;
  const cards = cardsOf(conventions);
  const scattered = cards.map((card) => (card % 3 === 0 ? card : conventions.noCard));
  const hands = [
    ringOf(conventions, 0, []),
    ...cornersOf(run).map(({ bin, card, others }) => ringOf(conventions, bin, [card, ...others])),
    ...cards.map((card) => ringOf(conventions, 0, [card])),
    ringOf(conventions, 0, scattered),
  ];
  const countIn = (hand: Card[]): number => hand.filter((value) => value !== conventions.noCard).length;
  for (const hand of hands.sort((one, other) => countIn(one) - countIn(other))) {
    const before = [...hand];
    const count = countIn(hand);
    const bin = hand.findIndex((value) => value !== conventions.noCard);
    const held = count === 1 ? `only card ${hand[bin]}, in bin ${bin}` : counted(count, 'card');
    show(run, hand, before);
    const found = run.call('countCards(hand)', [hand]);
    const isRead = (index: number): boolean =>
      run.steps.some((step) => step.kind === 'read' && step.array === hand && step.bin === index);
    const unread =
      found === count ? -1 : hand.findIndex((value, index) => value !== conventions.noCard && !isRead(index));
    const skipper = unread >= 0 ? (earlyReturn(run) ?? loopOver(run, hand, 'read')) : undefined;
    if (skipper !== undefined)
      run.fail(
        `countCards(hand) returned ${found}. It should return ${count}: the hand holds ${held}. It never looked at bin ${unread}.`,
        skipper,
      );
    expectResult(run, 'countCards(hand)', found, count, `the hand holds ${held}`);
    expectBins(run, 'countCards(hand)', 'the hand', hand, before);
  }
  return undefined;
};

export const addCardToBottom: Tests = (run) => {
  const { conventions } = run;
  const proper = new Set<string>();
  for (const { bin, card, others } of cornersOf(run)) {
    const call = onHandOf(others.length, `addCardToBottom(hand, ${bin}, ${card})`);
    const hand = ringOf(conventions, bin - others.length, others);
    const expected = hand.with(bin, card);
    show(run, hand, expected, { bottom: bin });
    const next = run.call(call, [hand, bin, card], printsInto(proper));
    showReturned(run, 'bottom', bin, next);
    expectBins(run, call, 'the hand', hand, expected, replacedArray(run));
    expectNextBin(run, call, next, bin);
  }
  const cards = cardsOf(conventions);
  const full = ringOf(conventions, 0, []).map((_, bin) => cards[bin % cards.length]);
  const misuses: [Card[], number][] = [
    ...[0, 1, 30, cards.length - 1].map((index): [Card[], number] => [
      ringOf(conventions, index, [cards[index], cards[9]]),
      index,
    ]),
    [ringOf(conventions, -1, [cards[3], cards[9]]), conventions.size - 1],
    [full, 5],
  ];
  const heard = misuses.map(([hand, bin]) => complains(run, [hand, bin, cards[7]], proper));
  return guardAnswer(run, heard, 'already holds a card', 'full');
};

export const getTopCard: Tests = (run) => {
  const { conventions } = run;
  for (const { bin, card, others } of cornersOf(run)) {
    const call = onHandOf(others.length + 1, `getTopCard(hand, ${bin})`);
    const hand = ringOf(conventions, bin, [card, ...others]);
    const before = [...hand];
    show(run, hand, before, { top: bin });
    expectResult(run, call, run.call(call, [hand, bin]), card, `that is the card in bin ${bin}`);
    expectBins(run, call, 'the hand', hand, before);
  }
  const [held, empty] = [cardsOf(conventions)[7], conventions.noCard].map((value) =>
    decisionsOf(run, ringOf(conventions, 5, [value]), 5),
  );

  return held === empty ? run.incomplete('it never tests whether the bin is empty') : undefined;
};

export const removeTopCard: Tests = (run) => {
  const { conventions } = run;
  const proper = new Set<string>();
  for (const { bin, card, others } of cornersOf(run)) {
    const call = onHandOf(others.length + 1, `removeTopCard(hand, ${bin})`);
    const hand = ringOf(conventions, bin, [card, ...others]);
    const expected = hand.with(bin, conventions.noCard);
    show(run, hand, expected, { top: bin });
    const next = run.call(call, [hand, bin], printsInto(proper));
    showReturned(run, 'top', bin, next);
    expectBins(run, call, 'the hand', hand, expected, replacedArray(run));
    expectNextBin(run, call, next, bin);
  }
  const some = cardsOf(conventions).slice(10, 13);
  const misuses = [0, 30, conventions.size - 1].map((bin) => [ringOf(conventions, bin + 1, some), bin]);
  const heard = [...misuses, [ringOf(conventions, 0, []), 5]].map((values) => complains(run, values, proper));
  return guardAnswer(run, heard, 'is empty already', 'empty');
};
