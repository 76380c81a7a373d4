import { execFileSync } from 'node:child_process';
import { chromium } from '@playwright/test';
import { preview } from 'vite';
import { firstLoad, MOST_KILOBYTES } from '../package/firstLoad.js';
import { launchOptions } from '../support/chromium.js';
import { medianOf, quantile, report } from './report.js';

/** This game has neither ended nor repeated after a million rounds. */
const LONG_GAME = '?tie=war&faceDown=0&pickup=loser-first&suits=3&seed=1';

const button = (page, name) => page.getByRole('button', { name, exact: true });
const slider = (page, name) => page.getByRole('slider', { name });
const over = (page) => page.locator('[data-outcome]').waitFor({ timeout: 120_000 });

async function usage(devtools) {
  await devtools.send('HeapProfiler.collectGarbage');
  const { usedSize, backingStorageSize = 0 } = await devtools.send('Runtime.getHeapUsage');
  return {
    megabytes: (usedSize + backingStorageSize) / 1e6,
    nodes: (await devtools.send('Memory.getDOMCounters')).nodes,
  };
}

async function seeks({ page, open }) {
  await open(`${LONG_GAME}&maxRounds=100000&round=100000`);
  await over(page);
  const times = await slider(page, 'Timeline').evaluate(async (timeline) => {
    const taken = [];
    for (let seek = 1; seek <= 300; seek++) {
      await new Promise(requestAnimationFrame);
      const [round, start] = [((seek % 100) * 61_803) % 100_000, performance.now()];
      Object.getOwnPropertyDescriptor(HTMLInputElement.prototype, 'value').set.call(timeline, round);
      timeline.dispatchEvent(new Event('change', { bubbles: true }));
      while (document.querySelector('[data-round]').dataset.round !== String(round))
        await new Promise(setTimeout);
      document.body.getBoundingClientRect();
      taken.push(performance.now() - start);
    }
    return taken;
  });
  const middles = times
    .slice(0, 100)
    .map((time, index) => quantile([time, times[index + 100], times[index + 200]], 0.5));
  report('Slowest of 100 seeks in 100,000 rounds, with layout', Math.max(...middles), 'ms', { most: 50 });
}

async function longGame({ page, devtools, open }) {
  await open('?seed=1');
  const before = await usage(devtools);
  await page.evaluate((query) => {
    history.pushState(null, '', query);
    dispatchEvent(new PopStateEvent('popstate'));
  }, LONG_GAME);
  await page.locator('[data-hand="1"] [data-bin="51"]').waitFor({ state: 'detached' });
  await page.evaluate(async () => {
    await new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)));
    window.longest = 0;
    const note = (tasks) =>
      (window.longest = Math.max(window.longest, ...tasks.getEntries().map(({ duration }) => duration)));
    new PerformanceObserver(note).observe({ type: 'longtask' });
  });
  await slider(page, 'Speed').press('End');
  await button(page, 'Play').click();
  await over(page);
  report(
    'Longest task in playing 1,000,000 rounds (0 if all under 50)',
    await page.evaluate(() => window.longest),
    'ms',
    { most: 50 },
  );
  report('Memory that those rounds add', (await usage(devtools)).megabytes - before.megabytes, 'MB', {
    most: 100,
  });
}

const WORK = [
  'FireAnimationFrame',
  'FunctionCall',
  'RunMicrotasks',
  'TimerFire',
  'EventDispatch',
  'UpdateLayoutTree',
  'Layout',
];

/** Milliseconds of script, style and layout in each frame. */
function workByFrame(events) {
  const spent = [0];
  let countedTo = 0;
  for (const event of events) {
    if (event.name === 'PrePaint') spent.push(0);
    // Events nest, and only the outermost are added.
    if (!WORK.includes(event.name) || event.ts < countedTo) continue;
    countedTo = event.ts + event.dur;
    spent[spent.length - 1] += event.dur / 1000;
  }
  return spent;
}

/** The events of the page's main thread, outer ones first. */
async function trace(page, categories, during) {
  const browser = page.context().browser();
  await browser.startTracing(page, { categories });
  await during();
  const { traceEvents } = JSON.parse(await browser.stopTracing());
  const { pid, tid } = traceEvents.find(({ name }) => name === 'FireAnimationFrame');
  return traceEvents
    .filter((event) => event.pid === pid && event.tid === tid && event.dur)
    .sort((one, other) => one.ts - other.ts || other.dur - one.dur);
}

/** Milliseconds of work in each frame, over 15 seconds at the opening speed. */
async function traceFrames({ page, devtools, open }, slowdown) {
  await open('?seed=1');
  // The page asks for no frame between moves. Asking for all makes the share one of all that a screen shows.
  await page.evaluate(function everyFrame() {
    requestAnimationFrame(everyFrame);
  });
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: slowdown });
  await button(page, 'Play').click();
  return workByFrame(await trace(page, ['devtools.timeline'], () => page.waitForTimeout(15_000)));
}

async function frames(tools) {
  const full = await traceFrames(tools, 1);
  report('Script, style and layout in 99% of frames', quantile(full, 0.99), 'ms', { most: 17 });
  const slowed = await traceFrames(tools, 4);
  report('Script, style and layout in 95% of frames, CPU slowed 4×', quantile(slowed, 0.95), 'ms');
  report('The same in 99% of frames', quantile(slowed, 0.99), 'ms');
}

const TRACED_ROUNDS = 8;

const roundsPass = (page, rounds) =>
  page.locator('[data-round]').evaluate(
    (table, count) =>
      new Promise((done) => {
        const last = Number(table.dataset.round) + count;
        const look = () => Number(table.dataset.round) >= last && done();
        new MutationObserver(look).observe(table, { attributeFilter: ['data-round'] });
      }),
    rounds,
  );

/** Milliseconds for which the main thread runs in a round, at 0.6 seconds a round. */
async function roundCost(page, site) {
  await page.goto(`${site}?seed=1`, { waitUntil: 'networkidle' });
  await slider(page, 'Speed').fill('20');
  await button(page, 'Play').click();
  await roundsPass(page, 2);
  const categories = ['devtools.timeline', 'disabled-by-default-devtools.timeline'];
  const events = await trace(page, categories, () => roundsPass(page, TRACED_ROUNDS));
  const tasks = events.filter(({ name }) => name === 'RunTask');
  return tasks.reduce((sum, { tdur = 0 }) => sum + tdur, 0) / 1000 / TRACED_ROUNDS;
}

async function rounds({ page, site }) {
  report('Main thread in a round, at 0.6 s a round', await medianOf(3, () => roundCost(page, site)), 'ms');
}

async function manyGames({ page, devtools, open }) {
  await open('?seed=1');
  await slider(page, 'Speed').press('End');
  const play = (games) =>
    page.evaluate(async (count) => {
      const press = (name) =>
        [...document.querySelectorAll('button')].find(({ textContent }) => textContent === name).click();
      for (let game = 0; game < count; game++) {
        press('New game');
        await new Promise(requestAnimationFrame);
        press('Play');
        while (!document.querySelector('[data-outcome]')) await new Promise(requestAnimationFrame);
      }
    }, games);
  await play(100);
  const before = await usage(devtools);
  await play(1000);
  const after = await usage(devtools);
  report('Heap growth over 1,000 games, after 100 to warm up', after.megabytes - before.megabytes, 'MB', {
    most: 2,
  });
  report('Growth in DOM nodes over those games', after.nodes - before.nodes, 'nodes', { most: 50 });
}

async function lab({ page, open, yardstick }) {
  const games = 4_000_000;
  const command = `dist-cli/main.js simulate --seed 1 --games ${games} --json`;
  const { battles } = JSON.parse(execFileSync(process.execPath, command.split(' ')));
  const rate = await medianOf(3, async () => {
    await open(`?view=lab&seed=1&games=${games}`);
    await button(page, 'Run').click();
    const start = performance.now();
    await page.waitForFunction(() => document.body.textContent.includes('Save as CSV'), null, {
      polling: 20,
      timeout: 300_000,
    });
    return battles / ((performance.now() - start) / 1000);
  });
  report(
    `The Lab, Suit War on ${await page.evaluate(() => navigator.hardwareConcurrency)} workers`,
    rate / 1e6,
    'M battles/s',
  );
  report('The same, against the one-thread yardstick', rate / yardstick().rate, '× yardstick');
}

export async function inBrowser(measures, tools) {
  const server = await preview({ configFile: false, preview: { host: '127.0.0.1', port: 0 } });
  const [site] = server.resolvedUrls.local;
  const browser = await chromium.launch(launchOptions);
  try {
    for (const measure of measures) {
      const page = await browser.newPage({ viewport: { width: 1280, height: 720 }, serviceWorkers: 'block' });
      const open = (query) => page.goto(site + query, { waitUntil: 'networkidle' });
      await measure({ ...tools, page, site, open, devtools: await page.context().newCDPSession(page) });
      await page.close();
    }
  } finally {
    await browser.close();
    await server.close();
  }
}

export async function benchPage(tools) {
  report('Script and style before the table can be used, gzipped', firstLoad(), 'kB', {
    most: MOST_KILOBYTES,
  });
  await inBrowser([seeks, longGame, frames, rounds], tools);
}

export const benchGames = (tools) => inBrowser([manyGames, lab], tools);
