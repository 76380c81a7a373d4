import { ACE, type Card, getNumber, getPoints, getSuit, NUMBERS, type Pair, TWO } from './cards';
import type { Rules } from './rules';

export type Verdict = 'p1' | 'p2' | 'war' | 'destroy';

/** The questions that the rules can ask of two cards. */
export type Test = 'eleven' | 'tie' | 'same-number' | 'ace-two' | 'same-suit' | 'higher';

export interface Judgement {
  verdict: Verdict;
  /** The test that settled it. */
  reason: Test;
}

/** A card's number, with the ace where the rules put it. */
export const getHeight = (rules: Rules, card: Card): number =>
  rules.ace === 'high' && getNumber(card) === ACE ? NUMBERS : getNumber(card);

const isSameNumber = (first: Card, second: Card): boolean => getNumber(first) === getNumber(second);

const isSameSuit = (first: Card, second: Card): boolean => getSuit(first) === getSuit(second);

const isAceAndTwo = (first: Card, second: Card): boolean =>
  (getNumber(first) === ACE && getNumber(second) === TWO) ||
  (getNumber(first) === TWO && getNumber(second) === ACE);

/** Whether the first card beats the second, for two cards that have a winner. */
export function isBetter(rules: Rules, first: Card, second: Card): boolean {
  if (isSameNumber(first, second)) return getSuit(first) > getSuit(second);
  if (rules.compare === 'card-wars') {
    if (isAceAndTwo(first, second)) return getNumber(first) === (isSameSuit(first, second) ? ACE : TWO);
    if (isSameSuit(first, second)) return getHeight(rules, first) < getHeight(rules, second);
  }
  return getHeight(rules, first) > getHeight(rules, second);
}

/** Names the line on which isBetter returns. */
function whyBetter(rules: Rules, first: Card, second: Card): Test {
  if (isSameNumber(first, second)) return 'same-number';
  if (rules.compare === 'card-wars') {
    if (isAceAndTwo(first, second)) return 'ace-two';
    if (isSameSuit(first, second)) return 'same-suit';
  }
  return 'higher';
}

export function judge(rules: Rules, [first, second]: Pair<Card>): Judgement {
  if (rules.sumEleven && getPoints(first) + getPoints(second) === 11) {
    return { verdict: 'destroy', reason: 'eleven' };
  }
  if (rules.tie !== 'suit' && isSameNumber(first, second)) {
    return { verdict: rules.tie, reason: 'tie' };
  }
  return { verdict: isBetter(rules, first, second) ? 'p1' : 'p2', reason: whyBetter(rules, first, second) };
}
