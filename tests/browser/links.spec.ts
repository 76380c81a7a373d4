import { readFileSync } from 'node:fs';
import { arrays, button, expect, more, table, test } from './fixtures';
import { finished } from './places';

const guide = readFileSync('docs/teachers.md', 'utf8');

for (const [, title, query] of guide.matchAll(/\[([^\]]+)\]\(http:\/\/127\.0\.0\.1:4173\/([^)]+)\)/g)) {
  test(`the teachers' link "${title}" opens what it names`, async ({ page }) => {
    const asked = new URLSearchParams(query);
    await page.goto(query);
    if (asked.has('run')) await finished(page);
    else if (asked.get('view') === 'practice')
      await expect(page.getByRole('region', { name: 'Question' })).toBeVisible();
    else if (asked.get('view') === 'code') await expect(page.getByText('Open files')).toBeVisible();
    else if (asked.has('view')) await expect(button(page, 'Check')).toBeVisible();
    else await expect(table(page)).toHaveAttribute('data-round', asked.get('round') ?? '0');
    await expect(page.getByRole('alert')).toHaveCount(0);
    const shown = new URL(page.url()).searchParams;
    for (const [name, value] of asked) expect(shown.getAll(name)).toContain(value);
  });
}

test('Copy link gives the exact rules, deal and line', async ({ page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.goto('?ace=high&deal=AC+3C+KH|4C+2C+QD&by=line&round=2');
  await button(page, 'Step').click({ clickCount: 3 });
  await button(page, 'Step').click({ clickCount: 3 });
  await more(page, 'Copy link');
  await expect(page.getByText('Copied')).toBeVisible();
  const link = await page.evaluate(() => navigator.clipboard.readText());
  expect(link).toMatch(/ace=high.*step=6/);
  const other = await context.newPage();
  await other.goto(link);
  await expect.poll(() => arrays(other)).toEqual(await arrays(page));
});

test('an example opens from the gallery', async ({ page }) => {
  await page.goto('.');
  await more(page, 'Examples');
  await page.getByRole('link', { name: 'A Card Wars game that never ends' }).click();
  await expect(table(page)).toHaveAttribute('data-outcome', 'endless');
});
