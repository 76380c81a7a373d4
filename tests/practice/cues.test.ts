// A student who reads neither the cards nor the arrays must do little better than by guessing.

import { expect, test } from 'vitest';
import { generateDeck } from '../../src/engine/deck';
import { presetRuleSet } from '../../src/input/ruleSet';
import { TOPICS } from '../../src/input/schema';
import { planFor } from '../../src/practice/progress';
import { questionsFor } from '../../src/practice/set';

const SUIT_WAR = presetRuleSet('suit-war');

/** The words of an ask without its values, and how far into the set it comes. */
const cueOf = ({ prompt, scene }, at) =>
  `${prompt.replace(/\S*[\d♣♠♦♥]\S*|\w+ of (clubs|spades|diamonds|hearts)/g, '#')} ${scene.pointers} ${at < 6}`;

/** The place of the button that answers, or else the bin or the number. */
const pressOf = ({ answer, order }) => order?.indexOf(answer) ?? answer;

test.each(TOPICS)('no cue predicts the answers of %s', (topic) => {
  const sets = Array.from({ length: 24 }, (_, seed) =>
    questionsFor(planFor(topic, 12, seed), SUIT_WAR).flatMap(({ asks }, at) =>
      asks.map((ask) => ({ ask, cue: cueOf(ask, at) })),
    ),
  );
  const [learnt, tried] = [sets.slice(0, 12).flat(), sets.slice(12).flat()];
  const guessFor = (cue) => {
    const presses = learnt.filter((one) => one.cue === cue).map(({ ask }) => pressOf(ask));
    const times = (press) => presses.filter((other) => other === press).length;
    return presses.toSorted((one, other) => times(other) - times(one))[0];
  };
  const guesses = new Map([...new Set(tried.map(({ cue }) => cue))].map((cue) => [cue, guessFor(cue)]));
  const right = tried.filter(({ ask, cue }) => guesses.get(cue) === pressOf(ask)).length;
  const byChance = tried.reduce((sum, { ask }) => sum + 1 / (ask.choices?.length ?? 12), 0);
  // The wrap to bin 0 is each ring topic's hard case, and comes up often in the questions that links fix.
  expect((right - byChance) / tried.length).toBeLessThan(topic === 'find-the-bug' ? 0.12 : 0.35);
});

test('Who wins keeps to a small deck, with the answers that saved states were scored by', () => {
  const small = presetRuleSet('card-wars', { ranks: 6, suits: 2, loseAt: 0 });
  const [own, whole] = [small, presetRuleSet('card-wars')].map((variant) =>
    questionsFor(planFor('compare', 30, 1), variant).map(({ asks: [ask] }) => ask),
  );
  expect(generateDeck(small.rules)).toEqual(expect.arrayContaining(own.flatMap(({ scene }) => scene.cards)));
  expect(own.map(({ answer }) => answer)).toEqual(whole.map(({ answer }) => answer));
});
