// MUTANTS=100000 tries every one, which takes about half an hour.
import { describe, expect, test } from 'vitest';
import { testSketch } from '../../src/index';
import { compile } from '../../src/processing/compile';
import { diceFor } from '../support/dice';
import { mutantsOf } from '../support/sketches/mutants';
import { SOLUTIONS } from '../support/sketches/solutions';
import { mapTokens } from '../support/sketches/tokens';
import { behavesRightly } from '../support/sketches/witness';

const MUTANTS = Number(process.env.MUTANTS ?? 8);

const compiled = (text) => compile([{ file: 'War.pde', text }]);
const statusesOf = (text) =>
  Object.fromEntries(testSketch(text).parts.map(({ name, status }) => [name, status]));

function renamed(text, original) {
  const names = compiled(original).globals.map(({ name }) => name);
  return mapTokens(text, (token) =>
    names.includes(token) ? `q${names.length - names.indexOf(token)}` : token,
  );
}

describe.each(Object.entries(SOLUTIONS))('the solution "%s"', (style, solution) => {
  // Most slips do not compile, and those are the dullest.
  const chosen = [];
  for (const mutant of diceFor('mutants', style).shuffle(mutantsOf(solution.text))) {
    if (chosen.length >= MUTANTS) break;
    if (chosen.length % 8 === 0 || compiled(mutant.text).problems.length === 0) chosen.push(mutant);
  }

  test('satisfies the observer, which can also object', () => {
    expect(chosen.every(({ name }) => behavesRightly(solution, solution.text, name))).toBe(true);
    expect(
      chosen.some(
        ({ name, text }) => compiled(text).problems.length === 0 && !behavesRightly(solution, text, name),
      ),
    ).toBe(true);
  });

  test('keeps its marks when every global is renamed', () => {
    expect(testSketch(renamed(solution.text, solution.text)).marks).toBe(25);
  });

  test.each(chosen.map((mutant, index) => ({ ...mutant, index })))('$change', ({ name, text, index }) => {
    const statuses = statusesOf(text);
    const excused = ['flow', name, ...(/getText|isBetter/.test(name) ? ['getText', 'isBetter'] : [])];
    expect(
      Object.keys(statuses).filter((part) => statuses[part] === 'wrong' && !excused.includes(part)),
    ).toEqual([]);
    if (/right|incomplete/.test(statuses[name])) expect(behavesRightly(solution, text, name)).toBe(true);
    if (index % 4 === 1) expect(statusesOf(renamed(text, solution.text))).toEqual(statuses);
  });
});
