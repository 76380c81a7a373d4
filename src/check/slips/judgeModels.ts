import { ACE, type Card, getNumber, getPoints, type Pair } from '../../engine/cards';
import { judge, type Verdict } from '../../engine/judge';
import { SUIT_NAMES } from '../../words/cards';
import { listed } from '../../words/text';
import type { SlipName } from '../findings';
import type { Fault, Theory } from '../solve/theory';
import { bySuits, OTHER_SUIT_ORDERS } from '../solve/verdicts';
import type { Model } from './model';

const winFor = (first: boolean): Verdict => (first ? 'p1' : 'p2');
const isWin = (verdict: Verdict): boolean => verdict === 'p1' || verdict === 'p2';
const isTie = ([first, second]: Pair<Card>): boolean => getNumber(first) === getNumber(second);
export const turned = (verdict: Verdict): Verdict => (isWin(verdict) ? winFor(verdict === 'p2') : verdict);

const model = (slip: SlipName, sentence: string, verdict: Fault['verdict'], lookAt = 'isBetter'): Model => ({
  slip,
  sentence,
  lookAt,
  fault: { verdict },
});

function suitOrders(): Model[] {
  return OTHER_SUIT_ORDERS.map((weakestFirst, index) =>
    model(
      'suit-order',
      `Ties go by another order of the suits, such as ${listed(weakestFirst.map((suit) => SUIT_NAMES[suit]))} from ` +
        `the weakest up${index === 0 ? ', which is the reverse of the right one' : ''}.`,
      (cards, right) => (isTie(cards) && isWin(right) ? bySuits(weakestFirst, cards) : right),
    ),
  );
}

function aceCountsOne(theory: Theory): Model {
  const withoutEleven = { ...theory, sumEleven: false };
  const points = (card: Card): number => (getNumber(card) === ACE ? 1 : getPoints(card));
  return model(
    'ace-counts-one',
    'An ace adds 1 when two cards are summed; it should add 10.',
    (cards) => (points(cards[0]) + points(cards[1]) === 11 ? 'destroy' : judge(withoutEleven, cards).verdict),
    'operator +',
  );
}

/** The slips in judging a battle. */
export function judgeModels(theory: Theory, showsSuits: boolean): Model[] {
  const lower = 'The lower card wins: the comparison is the wrong way round.';
  const byId = 'Whole card ids are compared, so the suit decides; compare their numbers first.';
  // With no suits printed, these could account for any log at all.
  const bySuit = [
    model('compares-ids', byId, ([first, second], right) => (isWin(right) ? winFor(first > second) : right)),
    model('compares-ids', byId, ([first, second]) => winFor(first > second)),
    ...(theory.tie === 'suit' ? suitOrders() : []),
  ];
  return [
    model('reversed', lower, (_, right) => turned(right)),
    model('reversed', lower, (cards, right) => (isTie(cards) ? right : turned(right))),
    ...(showsSuits ? bySuit : []),
    ...(theory.sumEleven ? [aceCountsOne(theory)] : []),
    ...(['p1', 'p2'] as const).flatMap((favoured, player) => [
      model('wrong-winner', `Player ${player + 1} is given every tie.`, (cards, right) =>
        isTie(cards) ? favoured : right,
      ),
      model('wrong-winner', `Player ${player + 1} is given every battle, whatever the cards.`, (_, right) =>
        isWin(right) ? favoured : right,
      ),
    ]),
  ];
}
