import fc from 'fast-check';
import { expect, test } from 'vitest';
import { getText } from '../../src/engine/cards';
import { readDeal } from '../../src/input/deal/deal';
import { readLink } from '../../src/input/link';
import { attempt } from '../../src/input/schema';
import { deal } from '../support/games';

const labelled = (first, second, between, within) => (one, two) =>
  `${first}${one.join(within)}${between}${second}${two.join(within)}`;
const LABELS = [
  ['Player 1: ', 'Player 2: '],
  ['Player 1 ', 'Player 2 '],
  ['P1 ', 'P2 '],
  ['hand1 = ', 'hand2 = '],
  ['Ida: ', 'Max: '],
];
const indexed = (hand) => hand.map((card, bin) => `[${bin}] ${card}`).join('\n');
const columns = (one, two) =>
  Array.from({ length: Math.max(one.length, two.length) }, (_, row) => [one[row], two[row]].join(','));

const LAYOUTS = [
  ...[' | ', ' : ', '; ', ' vs ', '\n'].map((between) => labelled('', '', between, ' ')),
  labelled('', '', '\n\n', '\n'),
  labelled('Ida ', 'Max ', '\n', ' '),
  labelled('Ida,', 'Max,', '\n', ','),
  labelled('Ida\n', 'Max\n', '\n', '\n'),
  labelled('Player 1:\n', 'Player 2:\n', '\n', '\n'),
  labelled('1. ', '2. ', '\n', ' '),
  ...LABELS.flatMap(([first, second]) => [
    labelled(first, second, ' ', ' '),
    labelled(first, second, ' | ', ', '),
    labelled(first, second, '\n', ' '),
    labelled(first, second, '\n', '\n'),
  ]),
  (one, two) => JSON.stringify([one, two]),
  (one, two) => [one.length, ...one, two.length, ...two].join('\n'),
  (one, two) => `${indexed(one)}\n${indexed(two)}`,
  (one, two) => ['Player 1,Player 2', ...columns(one, two)].join('\n'),
];

const SPOILERS = [
  ([rank]) => (/\d/.test(rank) ? 'K' : rank),
  ([, suit]) => suit,
  ([rank]) => `${rank}X`,
  ([rank]) => `${rank.toLowerCase()}x`,
  ([, suit]) => `X${suit}`,
  ([rank, suit]) => `${rank}${suit}${suit}`,
  () => '10X',
  () => '15♥',
];

test.each(LAYOUTS.map((layout) => [layout(['AS', '7D'], ['KC', '2H']), layout]))(
  'a card spoilt anywhere in a deal like %j is refused by name',
  (_, layout) => {
    const anyCards = fc.uniqueArray(fc.nat(51), { minLength: 4, maxLength: 6 });
    fc.assert(
      fc.property(anyCards, fc.nat(), (ids, cut) => {
        const split = 1 + (cut % (ids.length - 1));
        const write = (cards) => layout(cards.slice(0, split), cards.slice(split));
        const cards = ids.map(getText);
        expect(readDeal(write(cards)).deal).toEqual([ids.slice(0, split), ids.slice(split)]);
        for (const [at, card] of cards.entries()) {
          for (const spoilt of SPOILERS.map((spoil) => spoil(card))) {
            const text = write(cards.with(at, spoilt));
            expect(attempt(() => readDeal(text)).message ?? 'no refusal', text).toContain(`"${spoilt}"`);
          }
        }
      }),
      { numRuns: 6, seed: 1, endOnFailure: true },
    );
  },
);

test.each([
  ['Player 1 Kign of Spades, 7D\nPlayer 2 3C', 'Kign'],
  ['Ida: AS Ace of Spdes Max: 3C', 'Ace'],
  ['Player 1: AS King Player 2: 3C', 'King'],
  ['Player 1: 13 4X Player 2: 12', '4X'],
  ['Ida: 10\nMax: 3C 4C', '10'],
  ['AS 7D | Q2 KC', 'Q2'],
])('%j is refused for its %s', (text, word) => {
  expect(() => readDeal(text)).toThrow(`"${word}"`);
});

test('a link whose strengths do not play as typed keeps its game, and names the rules that would', () => {
  const query = '?deal=1+2+3+4|5+6+7+8&numbers=strengths';
  const { link, problems } = readLink(`${query}&rules=classic`);
  expect(link.setup).toMatchObject({ deal: deal('AC AS AD AH | 2C 2S 2D 2H'), rules: { ace: 'high' } });
  expect(problems).toEqual([expect.stringContaining('use ace=low and tie=suit.')]);
  expect(readLink(`${query}&rules=classic&ace=low&tie=suit`).problems).toEqual([]);
});
