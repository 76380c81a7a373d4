import { ACE, type Card, FULL_DECK, getNumber, type Pair } from '../../engine/cards';
import { judge, type Test } from '../../engine/judge';
import type { Rules } from '../../engine/rules';
import { battleAsk, rulesSetting } from '../battleAsk';
import { duel } from '../games';
import { type Maker, oneOf } from './maker';

type Kind = Test | 'ace';

const CORNERS: Kind[] = ['ace-two', 'same-number', 'tie', 'eleven', 'ace', 'same-suit'];
const CARDS = Array.from({ length: FULL_DECK }, (_, card) => card);
const PAIRS = CARDS.flatMap((first) =>
  CARDS.filter((second) => second !== first).map((second): Pair<Card> => [first, second]),
);

function kindOf(rules: Rules, cards: Pair<Card>): Kind {
  const { reason } = judge(rules, cards);
  return reason === 'higher' && cards.some((card) => getNumber(card) === ACE) ? 'ace' : reason;
}

/** Corners are rare in a shuffled game, so the two cards are picked first and then played. */
export const compare: Maker = ({ level, turn, random, variant }) => {
  const kinds = PAIRS.map((cards) => kindOf(variant.rules, cards));
  const corners = CORNERS.filter((corner) => kinds.includes(corner));
  // Level 1 starts from the mildest corner, level 2 from the oddest, and level 3 from those between.
  const place = [0, corners.length - 1 - (turn % corners.length), turn, turn + 2][level];
  const kind = level === 0 ? 'higher' : corners[place % corners.length];
  const cards = oneOf(
    PAIRS.filter((_, index) => kinds[index] === kind),
    random,
  );
  return { setting: rulesSetting(variant), hard: level >= 2, asks: [battleAsk(duel(variant, cards))] };
};
