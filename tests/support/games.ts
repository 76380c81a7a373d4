import fc from 'fast-check';
import { getText } from '../../src/engine/cards';
import { cardsOf } from '../../src/engine/hand';
import { OPTION_NAMES, valuesOf } from '../../src/engine/rules';
import { presetRuleSet } from '../../src/input/ruleSet';
import { madePlayable } from '../../src/input/schema';

export const card = (text) => 'CSDH'.indexOf(text[1]) * 13 + 'A23456789TJQK'.indexOf(text[0]);
export const cards = (text) => text.trim().split(/\s+/).map(card);
export const deal = (text) => text.split('|').map(cards);
export const dealText = (hands) => hands.map((hand) => hand.map(getText).join(' ')).join(' | ');
export const handsOf = (game) => game.hands.map(cardsOf);

export const setupOf = (preset, changes = {}, rest = {}) => ({
  ...presetRuleSet(preset, changes),
  seed: 1,
  game: 0,
  ...rest,
});

export const anyRules = fc
  .record({
    ...Object.fromEntries(OPTION_NAMES.map((option) => [option, fc.constantFrom(...valuesOf(option))])),
    loseAt: fc.oneof(fc.constant(0), fc.nat(12)),
    ranks: fc.oneof(fc.constant(13), fc.integer({ min: 1, max: 13 })),
  })
  .map((rules) => madePlayable(rules));

export const anyWord = fc.integer({ min: 0, max: 2 ** 32 - 1 });

export const anySetup = fc.record({
  preset: fc.constant('suit-war'),
  rules: anyRules,
  seed: anyWord,
  game: anyWord,
  maxRounds: fc.oneof(fc.constant(1500), fc.integer({ min: 1, max: 300 })),
});

export const anyDeal = fc
  .shuffledSubarray([...Array(52).keys()], { minLength: 2 })
  .chain((deck) =>
    fc.integer({ min: 1, max: deck.length - 1 }).map((cut) => [deck.slice(0, cut), deck.slice(cut)]),
  );
