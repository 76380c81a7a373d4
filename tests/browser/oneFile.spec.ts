import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { copyFileSync, mkdirSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { dirname } from 'node:path';
import { pathToFileURL } from 'node:url';
import sirv from 'sirv';
import { button, expect, more, table, test as base } from './fixtures';
import { checkLog, finished, goTo, playToFault, results, savedBy, tryExample } from './places';

const CENSUS = 'Of 5,040 deals, 2,736 ended, 2,304 provably never end';
const LOG = 'Round 1: KH vs 4C, player 1 wins';
const INLINE =
  "default-src 'none'; script-src 'unsafe-inline'; style-src 'unsafe-inline'; font-src data:; img-src data:";

const test = base.extend({
  /** Serves the build with the given headers, and no others. */
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  hostWith: async ({}, use) => {
    const files = sirv('dist', { dev: true });
    const server = createServer().listen(0, '127.0.0.1');
    await once(server, 'listening');
    await use((headers) => {
      server.on('request', (request, response) =>
        files(request, response.setHeaders(new Map(Object.entries(headers)))),
      );
      return `http://127.0.0.1:${server.address().port}/`;
    });
    server.close().closeAllConnections();
  },
});

/** Frames the address in a page of the site, which is another origin. */
async function sandboxed(page, address) {
  await page.goto('manifest.webmanifest');
  await page.evaluate((src) => {
    const frame = Object.assign(document.createElement('iframe'), { src, width: 1240, height: 680 });
    frame.sandbox = 'allow-scripts';
    document.body.replaceChildren(frame);
  }, address);
  return page.frameLocator('iframe');
}

async function runCensus(page) {
  await goTo(page, 'Lab');
  await button(page, 'Which small decks always end?').click();
}

async function useEveryWorker(page) {
  await runCensus(page);
  await finished(page);
  await expect(results(page)).toContainText(CENSUS);
  await expect(results(page)).not.toContainText('slower');
  await goTo(page, 'Check my code');
  await tryExample(page);
  await playToFault(page);
  await goTo(page, 'Table');
  await goTo(page, 'Check my log');
  await checkLog(page, LOG);
  await expect(results(page).locator('[data-verdict]')).toHaveAttribute('data-verdict', 'untested');
}

test('the single file runs alone on a disk, and its links work', async ({ page, context }, { outputDir }) => {
  const path = `${outputDir}/course files/war.html`;
  mkdirSync(dirname(path), { recursive: true });
  copyFileSync('dist/war-table.html', path);
  const address = pathToFileURL(path).href;
  const asked = [];
  context.on('request', (request) => asked.push(request.url()));
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);

  await page.goto(`${address}?seed=1&round=4`);
  await expect(table(page)).toHaveAttribute('data-round', '4');
  expect(
    await page.evaluate(() =>
      Promise.all([...document.fonts].map(async (font) => (await font.load()).status)),
    ),
  ).toEqual(['loaded', 'loaded']);
  await more(page, 'Copy link');
  const copied = () => page.evaluate(() => navigator.clipboard.readText());
  await expect.poll(copied).toContain(`${address}?`);
  await page.goto(await copied());
  await expect(table(page)).toHaveAttribute('data-round', '4');

  await useEveryWorker(page);
  await goTo(page, 'Practice');
  await expect(page).toHaveURL(/war\.html\?.*view=practice/);
  await page.goBack();
  await expect(results(page).locator('[data-verdict]')).toBeVisible();
  expect(asked.filter((url) => !url.startsWith(address) && !/^(blob|data):/.test(url))).toEqual([]);
});

test('the single file is not kept for offline use', () => {
  const worker = readFileSync('dist/serviceWorker.js', 'utf8');
  expect([worker.includes('index.html'), worker.includes('war-table.html')]).toEqual([true, false]);
});

test('index.html on a disk points to the single file', async ({ page }) => {
  await page.goto(pathToFileURL('dist/index.html').href);
  await page.getByRole('link', { name: 'war-table.html' }).click();
  await expect(table(page)).toBeVisible();
});

test('in a sandbox with no header, index.html points to the single file, which works', async ({
  page,
  hostWith,
}) => {
  const frame = await sandboxed(page, hostWith({}));
  await frame.getByRole('link', { name: 'war-table.html' }).click();
  await useEveryWorker(frame);
});

test('the page that the command serves works in a sandbox', async ({ page }) => {
  const command = spawn(process.execPath, ['dist-cli/main.js', '--port', '0'], {
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  try {
    const [address] = String(await once(command.stdout, 'data')).match(/http:\S+/);
    await useEveryWorker(await sandboxed(page, address));
  } finally {
    command.kill();
  }
});

for (const [file, policy] of [
  ['war-table.html', `${INLINE}; worker-src blob:`],
  ['index.html', "script-src 'self'"],
]) {
  test(`without WebAssembly, the Lab in ${file} counts the same and says that it is slower`, async ({
    page,
    hostWith,
  }) => {
    const query = '?view=lab&seed=1&games=100&run=games';
    await page.goto(query);
    const byKernel = await savedBy(page, 'Save as CSV');
    await page.goto(hostWith({ 'Content-Security-Policy': policy }) + file + query);
    await expect(results(page)).toContainText('the Lab is much slower');
    expect(await savedBy(page, 'Save as CSV')).toBe(byKernel);
  });
}

for (const [file, policy] of [
  ['war-table.html', INLINE],
  ['index.html', "worker-src 'none'"],
]) {
  test(`without workers, the Lab and the check in ${file} say so`, async ({ page, hostWith }) => {
    await page.goto(hostWith({ 'Content-Security-Policy': policy }) + file);
    await runCensus(page);
    await expect(results(page)).toContainText('This site forbids the web workers');
    await goTo(page, 'Check my log');
    await checkLog(page, LOG);
    await expect(page.getByRole('alert')).toContainText('This site forbids the web workers');
    await goTo(page, 'Check my code');
    await button(page, 'Try an example').click();
    await expect(page.getByRole('alert')).toContainText('This site forbids the web workers');
  });
}
