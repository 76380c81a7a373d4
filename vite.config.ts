import react from '@vitejs/plugin-react';
import dts from 'vite-plugin-dts';
import { VitePWA } from 'vite-plugin-pwa';
import { defineConfig } from 'vitest/config';
import { kernelPlugin } from './vite.kernel.ts';
import { oneFilePlugin } from './vite.oneFile.ts';

// Compiling the kernel is most of the build, which is no cause for a warning.
const checks = { pluginTimings: false };

const offline = VitePWA({
  strategies: 'injectManifest',
  srcDir: 'src/ui/offline',
  filename: 'serviceWorker.ts',
  injectRegister: false,
  injectManifest: {
    globPatterns: ['index.html', 'assets/*'],
    rollupFormat: 'iife',
    // The worker's own build would print to standard output, where npm pack puts its answer.
    buildPlugins: { vite: [{ name: 'quiet', config: () => ({ logLevel: 'warn' as const }) }] },
  },
  manifest: {
    name: 'War Table',
    short_name: 'War Table',
    theme_color: '#14624a',
    background_color: '#f3f1ea',
    icons: [{ src: 'icon.svg', sizes: 'any', type: 'image/svg+xml' }],
  },
});

const page = {
  // Relative addresses let the build run from any sub-folder.
  base: './',
  plugins: [react(), kernelPlugin(), offline],
  worker: { format: 'iife' as const, rolldownOptions: { checks }, plugins: () => [kernelPlugin()] },
  // npm run size bounds the first load.
  build: { rolldownOptions: { checks }, chunkSizeWarningLimit: Infinity },
  test: {
    include: ['tests/**/*.test.{ts,tsx}'],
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
  exclude: ['src/{cli,store,ui}/**', '**/wasm/**'],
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
