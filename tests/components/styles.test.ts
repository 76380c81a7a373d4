import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

/** The font sizes that hold a container unit, at first hand or through custom properties. */
function fontsInContainerUnits(css) {
  const declarations = [...css.matchAll(/([\w-]+)\s*:([^;{}]+);/g)];
  const carriers = new Set();
  const holdsUnit = (value) =>
    /\dcq(w|h|i|b|min|max)\b/.test(value) || value.match(/--[\w-]+/g)?.some((name) => carriers.has(name));
  for (let known = -1; known < carriers.size;) {
    known = carriers.size;
    for (const [, name, value] of declarations) if (holdsUnit(value)) carriers.add(name);
  }
  return declarations
    .filter(([, name, value]) => /^font(-size)?$/.test(name) && holdsUnit(value))
    .map(([whole]) => whole);
}

test('no font is sized in container units, which WebKit zooms twice', () => {
  const css = readdirSync('src', { recursive: true })
    .filter((name) => name.endsWith('.css'))
    .map((name) => readFileSync(`src/${name}`, 'utf8'))
    .join('\n');
  expect(fontsInContainerUnits(css)).toEqual([]);
  expect(fontsInContainerUnits(`${css} p { --big: var(--card); font-size: var(--big); }`)).toHaveLength(1);
});
