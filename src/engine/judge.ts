import { ACE, type Card, getNumber, getPoints, getSuit, NUMBERS, type Pair, TWO } from './cards';
import { layoutOf, type Rules } from './rules';
import type { Test, Trace } from './steps';

export type Verdict = 'p1' | 'p2' | 'war' | 'destroy';

export interface Judgement {
  verdict: Verdict;
  /** The test that settled it. */
  reason: Test;
}

/** A card's number, with the ace where the rules put it. */
export const getHeight = (rules: Rules, card: Card): number =>
  rules.ace === 'high' && getNumber(card) === ACE ? NUMBERS : getNumber(card);

function ask(test: Test, cards: Pair<Card>, holds: boolean, trace?: Trace): boolean {
  trace?.add({ kind: 'test', test, cards, holds });
  return holds;
}

/** Cards that are objects know their number and suit; integers must be taken apart. */
function decode(rules: Rules, part: 'getNumber' | 'getSuit', cards: Pair<Card>, trace?: Trace): void {
  if (!trace || layoutOf(rules) === 'sweep') return;
  const read = part === 'getNumber' ? getNumber : getSuit;
  trace.lookUp(part, cards[0], read(cards[0]), 0);
  trace.lookUp(part, cards[1], read(cards[1]), 1);
}

const winFor = (first: boolean, reason: Test): Judgement => ({ verdict: first ? 'p1' : 'p2', reason });

function compare(rules: Rules, cards: Pair<Card>, trace?: Trace): Judgement {
  const [first, second] = cards;
  const numbers = [getNumber(first), getNumber(second)];
  decode(rules, 'getNumber', cards, trace);
  if (rules.tie === 'suit' && ask('same-number', cards, numbers[0] === numbers[1], trace)) {
    decode(rules, 'getSuit', cards, trace);
    return winFor(getSuit(first) > getSuit(second), 'same-number');
  }
  const higher = getHeight(rules, first) > getHeight(rules, second);
  if (rules.compare === 'card-wars') {
    const sameSuit = getSuit(first) === getSuit(second);
    if (ask('ace-two', cards, numbers.includes(ACE) && numbers.includes(TWO), trace)) {
      return winFor(numbers[0] === (sameSuit ? ACE : TWO), 'ace-two');
    }
    if (ask('same-suit', cards, sameSuit, trace)) return winFor(!higher, 'same-suit');
  }
  return winFor(ask('higher', cards, higher, trace), 'higher');
}

/** Whether the first card beats the second, for two cards that have a winner. */
export const isBetter = (rules: Rules, first: Card, second: Card): boolean =>
  compare(rules, [first, second]).verdict === 'p1';

export function judge(rules: Rules, cards: Pair<Card>, trace?: Trace): Judgement {
  const [first, second] = cards;
  if (rules.sumEleven && ask('eleven', cards, getPoints(first) + getPoints(second) === 11, trace)) {
    return { verdict: 'destroy', reason: 'eleven' };
  }
  if (rules.tie !== 'suit' && ask('tie', cards, getNumber(first) === getNumber(second), trace)) {
    return { verdict: rules.tie, reason: 'tie' };
  }
  trace?.enter('isBetter', cards);
  const judgement = compare(rules, cards, trace);
  trace?.leave();
  return judgement;
}
