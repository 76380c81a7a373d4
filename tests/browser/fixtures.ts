import { test as base, expect } from '@playwright/test';
import { preview } from 'vite';

export { expect };

/** Each worker serves the build on a free port, and any error in the page fails the test. */
export const test = base.extend({
  site: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const server = await preview({ configFile: false, preview: { host: '127.0.0.1', port: 0 } });
      await use(server.resolvedUrls.local[0]);
      await server.close();
    },
    { scope: 'worker' },
  ],
  baseURL: ({ site }, use) => use(site),
  page: async ({ page }, use) => {
    const errors = [];
    page.on('pageerror', (error) => errors.push(error.message));
    await use(page);
    expect(errors).toEqual([]);
  },
});

export const button = (page, name) => page.getByRole('button', { name, exact: true });
export const table = (page) => page.getByRole('region', { name: 'Table' });
export const narration = (page) => page.getByRole('status', { name: 'Narration' });
export const slider = (page, name) => page.getByRole('slider', { name });

/** Opens the table's lesser tools, and presses one if it is named. */
export async function more(page, name) {
  await button(page, 'More').click();
  await expect(page.getByRole('group', { name: 'More tools' })).toBeVisible();
  if (name) await button(page, name).click();
}

export const arrays = (page) =>
  page.locator('[data-hand]').evaluateAll((hands) =>
    hands.map((hand) => ({
      ...hand.dataset,
      bins: [...hand.querySelectorAll('[data-bin]')].map((bin) => Number(bin.dataset.value)),
    })),
  );
