import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: { include: ['tests/compilers/*.spec.ts'], testTimeout: 900_000, hookTimeout: 900_000 },
});
