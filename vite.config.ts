import react from '@vitejs/plugin-react';
import dts from 'vite-plugin-dts';
import { VitePWA } from 'vite-plugin-pwa';
import { defineConfig } from 'vitest/config';
import { kernelPlugin } from './src/simulate/kernel/vitePlugin.ts';
import { oneFilePlugin } from './src/shell/oneFilePlugin.ts';

// Compiling the kernel is most of the build, which is no cause for a warning.
const checks = { pluginTimings: false };

const offline = VitePWA({
  filename: 'serviceWorker.js',
  injectRegister: false,
  // With no skipWaiting, a page that is open across an update keeps the files of its own version.
  workbox: {
    globPatterns: ['index.html', 'assets/*'],
    // Every link is the one page with another query.
    ignoreURLParametersMatching: [/./],
    navigateFallback: null,
    clientsClaim: true,
    inlineWorkboxRuntime: true,
  },
  manifest: {
    name: 'War Table',
    short_name: 'War Table',
    theme_color: '#14624a',
    background_color: '#f3f1ea',
    icons: [{ src: 'icon.svg', sizes: 'any', type: 'image/svg+xml' }],
  },
});

const PAGE_TESTS = 'tests/{components,table,views,shell}/*.test.{ts,tsx}';

const page = {
  // Relative addresses let the build run from any sub-folder.
  base: './',
  plugins: [react(), kernelPlugin(), offline],
  worker: { format: 'iife' as const, rolldownOptions: { checks }, plugins: () => [kernelPlugin()] },
  // npm run size bounds the first load.
  build: { rolldownOptions: { checks }, chunkSizeWarningLimit: Infinity },
  test: {
    projects: [
      { extends: true as const, test: { name: 'page', include: [PAGE_TESTS] } },
      // These keep no state, so they can share their modules, and the interpreter stays warm.
      {
        extends: true as const,
        test: { name: 'core', include: ['tests/**/*.test.ts'], exclude: [PAGE_TESTS], isolate: false },
      },
    ],
    setupFiles: ['tests/support/setup.ts'],
    maxWorkers: '100%',
    testTimeout: 60_000,
    hookTimeout: 120_000,
  },
};

const oneFile = { ...page, plugins: [react(), kernelPlugin(), oneFilePlugin()] };

const declarations = dts({
  outDirs: [{ dir: 'dist-cli/types', moduleFormat: 'esm' }],
  entryRoot: 'src',
  include: ['src'],
  exclude: ['src/{cli,page,components,table,views,shell}/**', 'src/*.tsx', '**/wasm/**', '**/vitePlugin.ts'],
  // npm run typecheck does that.
  compilerOptions: { noCheck: true },
});

const command = {
  publicDir: false,
  plugins: [kernelPlugin(), !process.env.VITEST && declarations],
  build: {
    target: 'node20',
    outDir: 'dist-cli',
    lib: {
      entry: {
        index: 'src/index.ts',
        main: 'src/cli/main.ts',
        worker: 'src/node/worker.ts',
        markWorker: 'src/node/markWorker.ts',
      },
      formats: ['es' as const],
    },
    rolldownOptions: {
      checks,
      // The package exports what index.ts does, and nothing that its chunks share.
      preserveEntrySignatures: 'exports-only' as const,
      output: { chunkFileNames: '[name].js' },
    },
  },
};

export default defineConfig(({ isSsrBuild, mode }) => {
  if (isSsrBuild) return command;
  return mode === 'one-file' ? oneFile : page;
});
