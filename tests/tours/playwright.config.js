import { defineConfig } from '@playwright/test';

// Playwright only runs these tests. Its own Firefox and WebKit are patched builds, and these are Debian's.
export default defineConfig({
  testMatch: 'tour.spec.js',
  outputDir: '../../test-results/tours',
  workers: 1,
  forbidOnly: Boolean(process.env.CI),
  timeout: 180_000,
  reporter: 'list',
  projects: [{ name: 'firefox' }, { name: 'webkit' }],
});
