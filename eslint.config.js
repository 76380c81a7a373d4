import js from '@eslint/js';
import reactHooks from 'eslint-plugin-react-hooks';
import { defineConfig } from 'eslint/config';
import { existsSync, readFileSync } from 'node:fs';
import { dirname, relative, resolve } from 'node:path';
import typescript from 'typescript-eslint';

const SHARED = ['engine', 'words', 'input', 'explain', 'replay'];
const LANGUAGE = 'processing';
const SUBJECTS = ['simulate', 'check', 'code', 'practice'];
const MARKING = 'marking';
const NODE_COLUMN = ['node', 'index', 'cli'];
const PAGE_COLUMN = ['store', 'ui'];
const FOLDERS = [...SHARED, LANGUAGE, ...SUBJECTS, MARKING, ...NODE_COLUMN, ...PAGE_COLUMN];

const above = (folder, column) => column.slice(0, column.indexOf(folder));

function mayImport(folder) {
  if (SHARED.includes(folder)) return above(folder, SHARED);
  if (folder === LANGUAGE) return [];
  if (SUBJECTS.includes(folder)) return [...SHARED, LANGUAGE];
  const column = NODE_COLUMN.includes(folder) ? NODE_COLUMN : PAGE_COLUMN;
  return [
    ...SHARED,
    LANGUAGE,
    ...SUBJECTS,
    ...(folder === MARKING ? [] : [MARKING, ...above(folder, column)]),
  ];
}

const importsGoOneWay = FOLDERS.flatMap((folder) => {
  const allowed = mayImport(folder);
  const barred = FOLDERS.filter((other) => other !== folder && !allowed.includes(other));
  const message = `src/${folder} may import ${allowed.join(', ') || 'nothing'}.`;
  const rulesFor = (files, toSrc) => {
    const patterns = [{ regex: `^${toSrc}(${barred.join('|')})(/|$)`, message }];
    if (folder === 'engine') patterns.push({ regex: '^[^.]', message });
    if (!NODE_COLUMN.includes(folder)) patterns.push({ regex: '^node:', message: 'This runs in the page.' });
    return { files, rules: { 'no-restricted-imports': ['error', { patterns }] } };
  };
  if (folder === 'index') return rulesFor(['src/index.ts'], '\\./');
  // Each depth has its own way up to src, so that ui/check is not taken for src/check.
  return [1, 2, 3, 4].map((depth) => rulesFor([`src/${folder}${'/*'.repeat(depth)}`], `(\\.\\./){${depth}}`));
});

const fileOf = (path, importer) =>
  ['.ts', '.tsx'].map((extension) => resolve(dirname(importer), path + extension)).find(existsSync);

const importsOf = new Map();

/** The files by which `file` leads to `goal`, if it does. */
function wayTo(goal, file, seen = new Set()) {
  if (file === goal) return [file];
  if (!file || seen.has(file)) return undefined;
  seen.add(file);
  if (!importsOf.has(file))
    importsOf.set(
      file,
      [...readFileSync(file, 'utf8').matchAll(/ from '(\.[^']*)';/g)].map(([, path]) => fileOf(path, file)),
    );
  for (const next of importsOf.get(file)) {
    const way = wayTo(goal, next, seen);
    if (way) return [file, ...way];
  }
  return undefined;
}

// Not import-x's no-cycle, which passes over imports of types, and those made the store's circle.
const noCircles = {
  create: ({ filename, report }) => ({
    ':matches(ImportDeclaration, ExportNamedDeclaration) > Literal[value=/^\\./]'(node) {
      const way = wayTo(filename, fileOf(node.value, filename));
      if (way)
        report({ node, message: `A circle: ${way.map((file) => relative('src', file)).join(' imports ')}.` });
    },
  }),
};

export default defineConfig(
  { ignores: ['dist', 'dist-cli', 'test-results'] },
  js.configs.recommended,
  typescript.configs.strict,
  {
    files: ['src/**/*.{ts,tsx}'],
    languageOptions: { parserOptions: { projectService: true } },
    plugins: { own: { rules: { 'no-circles': noCircles } } },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/no-floating-promises': 'error',
      'own/no-circles': 'error',
    },
  },
  { files: ['src/ui/**/*.{ts,tsx}'], ...reactHooks.configs.flat.recommended },
  { files: ['tests/**/*.js'], rules: { 'no-undef': 'off' } },
  importsGoOneWay,
);
