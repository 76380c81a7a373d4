// What the rules allow, but a marker would want to know.

import { getNumber, NUMBERS } from '../engine/cards';
import { phrase } from '../explain/ruleText';
import { goUnderAs, replayOf } from './ownGame';
import type { Walk } from './walk';

/** Whether a new deck goes suit by suit or number by number, cards this far apart differ by the same amount. */
const STRIDE = 4;
const FEWEST_STRIDES = 8;
const FIRST_PAIRS = 26;
/** A fair coin falls one way this often running about once in a million. */
const FEWEST_COINS = 20;
const LINES_FOR_COINS = 2000;

export function unshuffledWarning({ game, table }: Walk): string | undefined {
  const numbers = game.pairs.slice(0, FIRST_PAIRS).map(({ cards }) => getNumber(cards[0]));
  const strides = numbers.slice(STRIDE).map((number, at) => (number - numbers[at] + NUMBERS) % NUMBERS);
  const isUsual = (stride: number): boolean =>
    strides.filter((other) => other === stride).length > strides.length * 0.8;
  if (table.deal || strides.length < FEWEST_STRIDES || !strides.some(isUsual)) return undefined;
  return 'The cards come in order, so the deck seems never to have been shuffled.';
}

export function coinWarning(walk: Walk): string | undefined {
  const { rules } = walk.table;
  const pots = rules.pickup === 'random' ? replayOf(walk, LINES_FOR_COINS)?.pots : undefined;
  if (!pots || pots.length < FEWEST_COINS) return undefined;
  const always = (['winner-first', 'loser-first', 'p1-first', 'p2-first'] as const).find((pickup) =>
    goUnderAs({ ...rules, pickup }, pots),
  );
  return always && `The coin always falls one way: ${phrase('pickup', always)}. Such a game may never end.`;
}
