import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

const importsOf = (file) =>
  [...readFileSync(`src/engine/${file}`, 'utf8').matchAll(/from '\.\/(\w+)'/g)].map(
    ([, name]) => `${name}.ts`,
  );

function reachedFrom(file) {
  const reached = new Set(importsOf(file));
  for (const next of reached) for (const further of importsOf(next)) reached.add(further);
  return [...reached].sort();
}

test('no file of the engine imports itself by way of others, even for a type', () => {
  expect(readdirSync('src/engine').filter((file) => reachedFrom(file).includes(file))).toEqual([]);
});

test('the ring and the judge know nothing of steps or slips', () => {
  expect(reachedFrom('ring.ts')).toEqual(['cards.ts', 'guards.ts']);
  expect(reachedFrom('judge.ts')).toEqual(['cards.ts', 'rules.ts']);
});
