import { createServer } from 'node:http';
import sirv from 'sirv';
import { button, expect, more, table, test as base } from './fixtures';

/** A course page with the frame far down it. One that `resizes` adds a margin, which would show up a feedback loop. */
const coursePage = (frame, resizes) => `<!doctype html><title>Course</title>
  <input aria-label="Notes" autofocus><div style="height: 1500px"></div>${frame}<div style="height: 1500px"></div>
  <script>
    heights = [];
    addEventListener('message', ({ data }) => {
      if (data.subject !== 'lti.frameResize' || !data.message_id || !data.width) return;
      heights.push(data.height);
      if (${resizes}) document.querySelector('iframe').height = data.height + 20;
    });
  </script>`;

const test = base.extend({
  host: async ({ page }, use) => {
    let html = '';
    const files = sirv('dist');
    const server = createServer((request, response) => {
      if (request.url === '/course') return response.setHeader('Content-Type', 'text/html').end(html);
      response.setHeader('Access-Control-Allow-Origin', '*');
      files(request, response);
    });
    await new Promise((listening) => server.listen(0, '127.0.0.1', listening));
    await use(async (frame, resizes = false) => {
      html = coursePage(frame, resizes);
      await page.goto(`http://127.0.0.1:${server.address().port}/course`);
      const inside = page.frameLocator('iframe');
      await expect(inside.getByRole('link', { name: 'Open the full page' })).toBeVisible();
      return inside;
    });
    server.closeAllConnections();
    server.close();
  },
});

const framed = (query, width = 800) =>
  `<iframe src="/?${query}&embed=true" width="${width}" height="500" style="border: 0" sandbox="allow-scripts"></iframe>`;

const overflowOf = (box) =>
  box.evaluate((it) => Math.max(it.scrollHeight - it.clientHeight, it.scrollWidth - it.clientWidth));

const scrollTo = (page) => page.locator('iframe').scrollIntoViewIfNeeded();

for (const query of [
  'by=round&round=3',
  'by=line&round=3&step=5',
  'rules=classic&by=line',
  'table=hidden',
  'arrays=ring',
])
  test(`the table fits 800×500 with ${query}`, async ({ page, host }) => {
    const frame = await host(framed(query));
    await scrollTo(page);
    for (const part of [button(frame, 'Step'), button(frame, 'Restart'), frame.locator('[data-bin]').last()])
      await expect(part).toBeInViewport({ ratio: 0.99 });
    expect(await overflowOf(frame.locator('html'))).toBe(0);
    expect(await overflowOf(frame.locator(':has(> [data-hand])'))).toBe(0);
    expect(await page.evaluate('heights')).toEqual([500]);
  });

test('Practice fits with Show me, and keeps to its topic', async ({ page, host }) => {
  const frame = await host(framed('view=practice&topic=find-the-bug&seed=1'));
  await scrollTo(page);
  await button(frame, 'Show me').click();
  await expect(frame.getByRole('region', { name: 'Pseudocode' })).toBeVisible();
  await expect(frame.getByRole('banner')).toContainText('earns no credit');
  await expect(frame.getByRole('combobox')).toHaveCount(0);
  expect(await overflowOf(frame.locator('html'))).toBe(0);
});

test('keys need the focus, and a game that plays leaves the host where it is', async ({ page, host }) => {
  const frame = await host(framed('seed=1', 400), true);
  await page.keyboard.press('ArrowRight');
  await expect(table(frame)).toHaveAttribute('data-round', '0');
  await scrollTo(page);
  await button(frame, 'Restart').click();
  await page.keyboard.press('ArrowRight');
  await expect(table(frame)).toHaveAttribute('data-round', '1');
  await frame.getByRole('radio', { name: 'line' }).check();
  await page.evaluate(() => window.scrollTo(0, 0));
  for (let line = 0; line < 20; line++) await page.keyboard.press('ArrowRight');
  expect(await page.evaluate('scrollY')).toBe(0);
});

test('a Lab that runs on load takes neither the focus nor the scroll, and its height settles', async ({
  page,
  host,
}) => {
  const frame = await host(framed('view=lab&run=games&games=200', 600), true);
  await expect(button(frame, 'Save as CSV')).toBeVisible();
  await expect(page.getByRole('textbox', { name: 'Notes' })).toBeFocused();
  expect(await page.evaluate('scrollY')).toBe(0);
  await scrollTo(page);
  const spare = () =>
    frame.locator('#root > *').evaluate((app) => innerHeight - Math.ceil(app.getBoundingClientRect().height));
  await expect.poll(spare).toBe(20);
});

test('in a sandbox the Lab runs, adds no history, and offers what it may not save or open', async ({
  page,
  host,
}) => {
  const frame = await host(framed('view=lab&rules=classic'));
  const entries = await page.evaluate('history.length');
  await scrollTo(page);
  await frame.getByRole('textbox', { name: 'Games' }).fill('200');
  await button(frame, 'Run').click();
  await button(frame, 'Save as CSV').click();
  await expect(frame.getByRole('dialog')).toContainText('forbids downloads');
  await expect(frame.getByRole('dialog').getByRole('textbox')).toHaveValue(/meanRounds/);
  await button(frame, 'Close').click();
  await frame.getByRole('textbox', { name: 'Games' }).fill('300');
  await page.keyboard.press('Enter');
  await expect(frame.getByText(/300 games in/)).toBeVisible();
  await frame.getByRole('link', { name: /the longest/ }).click();
  await expect(table(frame)).toBeVisible();
  await button(frame, 'Back to Lab').click();
  await frame.getByRole('link', { name: 'Open the full page' }).click();
  await expect(frame.getByRole('dialog')).toContainText('forbids opening a tab');
  await expect(frame.getByRole('dialog').getByRole('textbox')).toHaveValue(/^(?!.*embed).*view=lab/);
  expect(await page.evaluate('history.length')).toBe(entries);
});

test('the check fits, and works in a sandbox', async ({ page, host }) => {
  const frame = await host(framed('view=check&set=auto'));
  await scrollTo(page);
  await frame.getByRole('textbox', { name: 'Log' }).fill('Round 1: AD vs 9C, player 2 wins');
  expect(await overflowOf(frame.locator('html'))).toBe(0);
  await button(frame, 'Check').click();
  await expect(frame.locator('[data-verdict]').first()).toBeVisible();
});

test('the code beside Copy link frames the same moment, which leads back to the full page', async ({
  page,
  host,
}) => {
  await page.goto('?rules=classic&seed=7&round=4');
  const link = page.url();
  await more(page, 'Embed');
  const frame = await host(await page.getByRole('textbox', { name: 'Code for a frame' }).inputValue());
  await scrollTo(page);
  await expect(table(frame)).toHaveAttribute('data-round', '4');
  const opened = page.context().waitForEvent('page');
  await frame.getByRole('link', { name: 'Open the full page' }).click();
  await expect(await opened).toHaveURL(link);
});
