import { defineConfig } from '@playwright/test';
import { launchOptions } from './tests/support/chromium.js';

export default defineConfig({
  testDir: 'tests/browser',
  testMatch: '*.spec.ts',
  fullyParallel: true,
  workers: 2,
  forbidOnly: Boolean(process.env.CI),
  timeout: 120_000,
  expect: { timeout: 20_000 },
  reporter: 'list',
  use: { launchOptions, viewport: { width: 1280, height: 720 }, serviceWorkers: 'block' },
});
