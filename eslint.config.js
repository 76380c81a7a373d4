import js from '@eslint/js';
import reactHooks from 'eslint-plugin-react-hooks';
import { defineConfig } from 'eslint/config';
import typescript from 'typescript-eslint';

export default defineConfig(
  { ignores: ['dist', 'dist-cli', 'test-results'] },
  js.configs.recommended,
  typescript.configs.strict,
  {
    files: ['src/**/*.{ts,tsx}'],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/no-floating-promises': 'error',
      'no-nested-ternary': 'error',
      'no-sequences': ['error', { allowInParentheses: false }],
      'no-restricted-syntax': [
        'error',
        {
          selector: 'VariableDeclarator[id.type=ArrayPattern][init.type=ArrayExpression]',
          message: 'Declare one thing on each line.',
        },
      ],
    },
  },
  {
    files: ['src/{components,table,views,shell}/**/*.{ts,tsx}', 'src/*.tsx'],
    ...reactHooks.configs.flat.recommended,
  },
  { files: ['tests/**/*.js'], rules: { 'no-undef': 'off' } },
);
