import js from '@eslint/js';
import reactHooks from 'eslint-plugin-react-hooks';
import { defineConfig } from 'eslint/config';
import typescript from 'typescript-eslint';

const MAY_IMPORT = {
  engine: [],
  analysis: ['engine'],
  formats: ['engine'],
  store: ['engine', 'analysis', 'formats'],
  ui: ['engine', 'analysis', 'formats', 'store'],
  cli: ['engine', 'analysis', 'formats'],
};

const importsGoOneWay = Object.entries(MAY_IMPORT).map(([layer, allowed]) => {
  const barred = Object.keys(MAY_IMPORT).filter((other) => other !== layer && !allowed.includes(other));
  const message = `src/${layer} may import ${allowed.join(', ') || 'nothing'}.`;
  const patterns = [{ regex: `^(\\.\\./)+(${barred.join('|')})/`, message }];
  if (layer === 'engine') patterns.push({ regex: '^[^.]', message });
  return { files: [`src/${layer}/**`], rules: { 'no-restricted-imports': ['error', { patterns }] } };
});

export default defineConfig(
  { ignores: ['dist', 'dist-cli', 'test-results'] },
  js.configs.recommended,
  typescript.configs.strict,
  {
    files: ['src/**/*.{ts,tsx}'],
    rules: { '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }] },
  },
  { files: ['src/ui/**'], ...reactHooks.configs.flat.recommended },
  { files: ['tests/**/*.js'], rules: { 'no-undef': 'off' } },
  importsGoOneWay,
);
