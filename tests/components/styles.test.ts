import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';

const FILES = readdirSync('src', { recursive: true }).map((file) => join('src', file));
const read = (file) => readFileSync(file, 'utf8');
const COMPONENTS = FILES.filter((file) => file.endsWith('.tsx'));
const THEME = join('src', 'components', 'theme.css');

function classesIn(sheet) {
  const selectors = read(sheet).replace(/\/\*.*?\*\/|:global\(.*?\)|url\(.*?\)/gs, '');
  return [...selectors.matchAll(/\.([a-z][\w-]*)/gi)].map(([, name]) => name);
}

test('every style sheet but the theme is a module', () => {
  expect(FILES.filter((file) => /(?<!\.module)\.css$/.test(file))).toEqual([THEME]);
});

// The type checker takes any name for a module's class.
test('the classes that components use are those that their modules define', () => {
  const used = COMPONENTS.flatMap((file) =>
    [...read(file).matchAll(/import (\w+) from '(.+\.module\.css)'/g)].flatMap(([, binding, path]) =>
      [...read(file).matchAll(new RegExp(`(?<![\\w/])${binding}\\.(\\w+)`, 'g'))].map(
        ([, name]) => `${join(dirname(file), path)} ${name}`,
      ),
    ),
  );
  const defined = FILES.filter((file) => file.endsWith('.module.css')).flatMap((sheet) =>
    classesIn(sheet).map((name) => `${sheet} ${name}`),
  );
  expect(new Set(used)).toEqual(new Set(defined));
});

test("a class that is named in plain text is the theme's", () => {
  const named = COMPONENTS.flatMap((file) => [...read(file).matchAll(/className="(.*?)"/g)]).flatMap(
    ([, names]) => names.split(' '),
  );
  expect(named.filter((name) => !classesIn(THEME).includes(name))).toEqual([]);
});
