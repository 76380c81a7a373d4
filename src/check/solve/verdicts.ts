import { ACE, type Card, getNumber, getSuit, type Pair, TWO } from '../../engine/cards';
import { judge, type Verdict } from '../../engine/judge';
import { withoutSuit } from '../observations';
import { cardsOf, isEmpty, isJust, mayBe, numbersOf, onlyCard, type Place } from './places';
import type { Trial } from './trial';

const ALONE: Record<Verdict, readonly Verdict[]> = {
  p1: ['p1'],
  p2: ['p2'],
  war: ['war'],
  destroy: ['destroy'],
};
/** Judging this many pairs takes about as long as a whole battle. */
const PAIRS_PER_BATTLE = 16;
const EITHER: readonly Verdict[] = ['p1', 'p2'];

const orders = (suits: number[]): number[][] =>
  suits.length < 2
    ? [suits]
    : suits.flatMap((suit) => orders(suits.filter((other) => other !== suit)).map((rest) => [suit, ...rest]));

/** Each order of the suits but the right one, weakest first. The reverse comes first. */
export const OTHER_SUIT_ORDERS = orders([3, 2, 1, 0]).slice(0, -1);

export const bySuits = (weakestFirst: readonly number[], [first, second]: Pair<Card>): Verdict =>
  weakestFirst.indexOf(getSuit(first)) > weakestFirst.indexOf(getSuit(second)) ? 'p1' : 'p2';

const isAceAndTwo = (one: Place, other: Place): boolean =>
  isJust(one, withoutSuit(ACE)) && isJust(other, withoutSuit(TWO));

function verdictOn(trial: Trial, cards: Pair<Card>, round: number): Verdict {
  const { theory } = trial;
  const { verdict, reason } = judge(theory, cards);
  const order = reason === 'same-number' ? trial.ask('suitOrder') : undefined;
  const isUpset = theory.twoBeatsAce && getNumber(cards[0]) + getNumber(cards[1]) === ACE + TWO;
  const upset = getNumber(cards[0]) === TWO ? 'p1' : 'p2';
  const right = order ? bySuits(order, cards) : isUpset ? upset : verdict;
  return theory.fault?.verdict?.(cards, right, round) ?? right;
}

/** Every verdict that a battle between these two could have. */
export function verdictsOn(trial: Trial, first: Place, second: Place, round: number): readonly Verdict[] {
  if (mayBe(first, withoutSuit(ACE)) || mayBe(second, withoutSuit(ACE))) trial.ask('ace');
  if (trial.theory.ace === 'high' && (isAceAndTwo(first, second) || isAceAndTwo(second, first)))
    trial.ask('twoBeatsAce');
  const [one, other] = [onlyCard(first), onlyCard(second)];
  if (one >= 0 && other >= 0) return ALONE[verdictOn(trial, [one, other], round)];
  return isEmpty(first) || isEmpty(second) ? EITHER : verdictsOnUnknown(trial, first, second, round);
}

function verdictsOnUnknown(trial: Trial, first: Place, second: Place, round: number): Verdict[] {
  const { tie, sumEleven, compare, fault } = trial.theory;
  const most = 2 + Number(tie === 'war') + Number(sumEleven || tie === 'destroy');
  const found = new Set<Verdict>();
  const suitsMatter = tie === 'suit' || compare !== 'rank' || fault?.verdict !== undefined;
  const [cards, rivals] = [first, second].map(suitsMatter ? cardsOf : numbersOf);
  for (const card of cards) {
    trial.effort += rivals.length / PAIRS_PER_BATTLE;
    for (const rival of rivals)
      if (rival !== card || !suitsMatter) found.add(verdictOn(trial, [card, rival], round));
    if (found.size >= most) break;
  }
  return [...found];
}
