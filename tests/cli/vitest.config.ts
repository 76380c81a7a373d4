import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: { include: ['tests/cli/*.spec.ts'], testTimeout: 60_000, hookTimeout: 120_000 },
});
