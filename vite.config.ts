import react from '@vitejs/plugin-react';
import { defineConfig } from 'vitest/config';
import { kernelPlugin } from './src/analysis/kernel/plugin.ts';

// Compiling the kernel is most of the build, which is no cause for a warning.
const checks = { pluginTimings: false };

const page = {
  // Relative addresses let the build run from any sub-folder.
  base: './',
  plugins: [react(), kernelPlugin()],
  worker: { format: 'es' as const, rolldownOptions: { checks }, plugins: () => [kernelPlugin()] },
  build: { rolldownOptions: { checks } },
  test: {
    include: ['tests/**/*.test.{ts,tsx}'],
    setupFiles: ['tests/support/setup.ts'],
    testTimeout: 60_000,
  },
};

const command = {
  publicDir: false,
  plugins: [kernelPlugin()],
  build: {
    target: 'node20',
    outDir: 'dist-cli',
    rolldownOptions: {
      checks,
      input: { main: 'src/cli/main.ts', worker: 'src/cli/worker.ts' },
      output: { chunkFileNames: '[name].js' },
    },
  },
};

export default defineConfig(({ isSsrBuild }) => (isSsrBuild ? command : page));
