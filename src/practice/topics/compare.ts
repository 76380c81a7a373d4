import { ACE, type Card, FULL_DECK, getNumber, type Pair } from '../../engine/cards';
import { generateDeck } from '../../engine/deck';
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

/** A pair from the rules' own deck with the same answer, and of the same kind if it has one. So saved scores stand. */
function withinDeck(rules: Rules, cards: Pair<Card>): Pair<Card> | undefined {
  const deck = new Set(generateDeck(rules));
  if (cards.every((card) => deck.has(card))) return cards;
  const { verdict } = judge(rules, cards);
  const same = PAIRS.filter(
    (pair) => pair.every((card) => deck.has(card)) && judge(rules, pair).verdict === verdict,
  );
  const alike = same.filter((pair) => kindOf(rules, pair) === kindOf(rules, cards));
  const pairs = alike.length > 0 ? alike : same;
  return pairs[(cards[0] * 7 + cards[1]) % pairs.length];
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
  const own = withinDeck(variant.rules, cards);
  return {
    setting: rulesSetting(variant) + (own ? '' : ' Suppose that the deck had these two cards.'),
    hard: level >= 2,
    asks: [battleAsk(duel(variant, own ?? cards))],
    identity: cards,
  };
};
