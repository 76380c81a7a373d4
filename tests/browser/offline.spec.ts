import { once } from 'node:events';
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import sirv from 'sirv';
import { button, expect, table, test as base } from './fixtures';
import { checkLog, finished, goTo, results, tryExample } from './places';

/** A host of its own, with the build in a sub-folder. */
const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  host: async ({}, use) => {
    const root = mkdtempSync(join(tmpdir(), 'host-'));
    const folder = join(root, 'course', 'war');
    cpSync('dist', folder, { recursive: true });
    const server = createServer(sirv(root, { dev: true })).listen(0, '127.0.0.1');
    await once(server, 'listening');
    const stop = () => server.close().closeAllConnections();
    await use({ folder, stop, address: `http://127.0.0.1:${server.address().port}/course/war/` });
    stop();
    rmSync(root, { recursive: true });
  },
});

test.use({ serviceWorkers: 'allow' });

const kept = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);
const andClose = (page, use) => use(page).finally(() => page.close());

/** Renames every script, as a new build does, and takes the old ones away. */
function publishNewVersion(folder) {
  const scripts = readdirSync(join(folder, 'assets')).filter((name) => name.endsWith('.js'));
  const renamed = (text) => scripts.reduce((changed, name) => changed.replaceAll(name, `new-${name}`), text);
  for (const file of ['index.html', 'serviceWorker.js', ...scripts.map((name) => `assets/${name}`)]) {
    const text = renamed(readFileSync(join(folder, file), 'utf8'));
    rmSync(join(folder, file));
    writeFileSync(
      join(folder, renamed(file)),
      text.replace(/("?revision"?:["`])/g, '$1new').replace('<body>', '<body data-new>'),
    );
  }
}

test('after one visit to a sub-folder everything works offline, and no other host is asked', async ({
  page,
  context,
  host,
}) => {
  const strangers = [];
  context.on('request', (request) => request.url().startsWith(host.address) || strangers.push(request.url()));
  await page.goto(host.address);
  await kept(page);
  host.stop();

  await page.goto(`${host.address}?seed=1&round=4`);
  await expect(table(page)).toHaveAttribute('data-round', '4');
  await button(page, 'Help').click();
  await expect(page.getByRole('dialog')).toContainText('Keys at the table');
  await button(page, 'Close').click();
  await goTo(page, 'Lab');
  await button(page, 'Run').click();
  await finished(page);
  await expect(results(page)).toContainText('Of 100,000 games');
  await goTo(page, 'Check my code');
  await tryExample(page);
  await goTo(page, 'Table');
  await goTo(page, 'Check my log');
  await checkLog(page, 'Round 1: KH vs 4C, player 1 wins');
  await expect(results(page).locator('[data-verdict]')).toHaveAttribute('data-verdict', 'untested');
  expect(strangers).toEqual([]);
});

test('a new version waits for the open pages to close, and they go on working', async ({
  page,
  context,
  host,
}) => {
  await page.goto(host.address);
  await kept(page);
  publishNewVersion(host.folder);
  await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  await expect
    .poll(() => page.evaluate(async () => (await navigator.serviceWorker.ready).waiting !== null))
    .toBe(true);

  await goTo(page, 'Lab');
  await button(page, 'Run').click();
  await finished(page);
  await expect(results(page)).toContainText('Of 100,000 games');

  await page.close();
  host.stop();
  await expect(async () => {
    await andClose(await context.newPage(), async (later) => {
      await later.goto(host.address);
      await expect(later.locator('body[data-new] [data-round]')).toBeVisible({ timeout: 2000 });
    });
  }).toPass();
});
