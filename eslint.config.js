import js from '@eslint/js';
import reactHooks from 'eslint-plugin-react-hooks';
import { defineConfig } from 'eslint/config';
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
    return { files, ignores: ['**/plugin.ts'], rules: { 'no-restricted-imports': ['error', { patterns }] } };
  };
  if (folder === 'index') return rulesFor(['src/index.ts'], '\\./');
  // Each depth has its own way up to src, so that ui/check is not taken for src/check.
  return [1, 2, 3, 4].map((depth) => rulesFor([`src/${folder}${'/*'.repeat(depth)}`], `(\\.\\./){${depth}}`));
});

export default defineConfig(
  { ignores: ['dist', 'dist-cli', 'test-results'] },
  js.configs.recommended,
  typescript.configs.strict,
  {
    files: ['src/**/*.{ts,tsx}'],
    rules: { '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }] },
  },
  { files: ['src/ui/**/*.{ts,tsx}'], ...reactHooks.configs.flat.recommended },
  { files: ['tests/**/*.js'], rules: { 'no-undef': 'off' } },
  importsGoOneWay,
);
