import { createServer } from 'node:http';
import { button, expect, test } from './fixtures';
import { answer, finishQuestion, question, score } from './questions';

const ADD = '?view=practice&topic=add&questions=2&embed=true';
const TEN_SECONDS = 10_000;

/** A course page of another origin. It keeps the last report, and answers getState when `respond` is called. */
const hostPage = ({ link, sandbox, prompt }) => `<body><a href="/elsewhere">Elsewhere</a>
  <script>
    const kept = () => JSON.parse(localStorage.report ?? '{}');
    const atFirst = kept().state;
    window.scores = [];
    window.respond = (state = atFirst, message_id = window.request) =>
      frames[0].postMessage({ subject: 'SPLICE.getState.response', message_id, state }, '*');
    addEventListener('message', ({ data }) => {
      if (data.subject === 'SPLICE.getState') window.request = data.message_id;
      if (data.subject === 'SPLICE.getState' && ${Boolean(prompt)}) respond();
      if (data.subject !== 'SPLICE.reportScoreAndState') return;
      localStorage.report = JSON.stringify(data);
      scores.push(data.score);
    });
  </script>
  <iframe src="${link}" width="800" height="600" ${sandbox ? `sandbox="${sandbox}"` : ''}></iframe>`;

let server;
test.beforeAll(async () => {
  server = createServer(({ url }, response) => {
    const asked = Object.fromEntries(new URL(url, 'http://host').searchParams);
    response.setHeader('content-type', 'text/html').end(asked.link ? hostPage(asked) : '<body>');
  });
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
});
test.afterAll(() => void server.close());

// The page's time stands still, so that the host's ten seconds pass only when a test says so.
test.beforeEach(async ({ page }) => {
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
});

async function frameIn(page) {
  const frame = page.frameLocator('iframe');
  // React shows a part that has loaded only after a timer.
  await expect(async () => {
    await page.clock.runFor(100);
    expect(await page.evaluate(() => window.request)).toBeTruthy();
  }).toPass({ intervals: [200] });
  await expect(score(frame)).toBeVisible();
  return frame;
}

async function visit(page, site, { link = ADD, ...options } = {}) {
  const query = new URLSearchParams({ link: site + link, ...options });
  await page.goto(`http://127.0.0.1:${server.address().port}/?${query}`);
  return frameIn(page);
}

const scores = (page) => page.evaluate(() => window.scores);
const report = (page) => page.evaluate(() => JSON.parse(localStorage.report ?? '{}'));
const respond = (page, ...given) => page.evaluate((given) => window.respond(...given), given);
const hostHas = (page, kept) => expect.poll(() => report(page)).toMatchObject(kept);

/** Messages from a frame arrive in order, so this one follows any report. */
async function scoresSoFar(page) {
  await page.evaluate(() => {
    window.marker = new Promise((done) =>
      addEventListener('message', ({ data }) => data === 'marker' && done()),
    );
  });
  await page.frames()[1].evaluate(() => parent.postMessage('marker', '*'));
  await page.evaluate(() => window.marker);
  return scores(page);
}

async function withAnswers(page, site, questions, options = {}) {
  const frame = await visit(page, site, { prompt: true, ...options });
  for (let asked = 1; asked <= questions; asked++) await finishQuestion(frame, asked);
  await hostHas(page, { score: questions / 2, state: { question: questions } });
  return (await report(page)).state;
}

test('a set with no seed outlasts leaving the course page, Back, and another visit', async ({
  page,
  site,
}) => {
  const { seed } = await withAnswers(page, site, 1);
  await page.getByRole('link', { name: 'Elsewhere' }).click();
  await page.goBack();
  let frame = await frameIn(page);
  await expect(score(frame)).toHaveAttribute('data-right', '1');
  await finishQuestion(frame, 2);
  await hostHas(page, { score: 1, state: { seed, link: 'topic=add&questions=2&seed=any' } });
  frame = await visit(page, site, { prompt: true });
  await expect(score(frame)).toContainText('2 of 2 right');
  expect(await scoresSoFar(page)).toEqual([]);
});

test("a state that was saved under the frame's own seed opens for the link with none", async ({
  page,
  site,
}) => {
  const state = await withAnswers(page, site, 1);
  const frame = await visit(page, site);
  await respond(page, { ...state, link: `topic=add&questions=2&seed=${state.seed}` });
  await expect(score(frame)).toHaveAttribute('data-right', '1');
});

test('a slow host hears nothing before it has answered, and its state wins', async ({ page, site }) => {
  await withAnswers(page, site, 2);
  const frame = await visit(page, site);
  await answer(frame, 1);
  await page.clock.runFor(4000);
  await respond(page);
  await expect(score(frame)).toContainText('2 of 2 right');
  await expect(frame.getByText('Your course already had answers')).toBeVisible();
  await page.clock.runFor(TEN_SECONDS);
  expect(await scoresSoFar(page)).toEqual([]);
});

test('a host that answers after its ten seconds has its score put back', async ({ page, site }) => {
  await withAnswers(page, site, 2);
  const frame = await visit(page, site);
  await page.clock.runFor(TEN_SECONDS);
  await answer(frame, 1);
  await respond(page);
  await expect.poll(() => scores(page)).toEqual([0, 1]);
});

test('answers that wait for a host with no state are reported when it says so', async ({ page, site }) => {
  await finishQuestion(await visit(page, site), 1);
  expect(await scoresSoFar(page)).toEqual([]);
  await respond(page, null);
  await expect.poll(() => scores(page)).toEqual([0.5]);
});

for (const link of [ADD, `${ADD}&seed=1`]) {
  test(`a silent host gets the tab's earlier answers only if the student claims them: ${link}`, async ({
    page,
    site,
  }) => {
    await finishQuestion(await visit(page, site, { link }), 1);
    expect(await scoresSoFar(page)).toEqual([]);
    await page.clock.runFor(TEN_SECONDS);
    await expect.poll(() => scores(page)).toEqual([0.5]);

    let frame = await visit(page, site, { link });
    await page.clock.runFor(TEN_SECONDS);
    await expect(score(frame)).toHaveAttribute('data-asked', '0');
    expect(await scoresSoFar(page)).toEqual([]);
    await button(frame, 'Yes, carry on').click();
    await expect(score(frame)).toHaveAttribute('data-right', '1');

    frame = await visit(page, site, { link });
    await page.clock.runFor(TEN_SECONDS);
    await answer(frame, 1);
    await expect(button(frame, 'Yes, carry on')).toHaveCount(0);
    expect(await scoresSoFar(page)).toEqual([0]);
  });
}

test("the host's empty state rules over what the tab remembers", async ({ page, site }) => {
  await withAnswers(page, site, 1);
  const frame = await visit(page, site);
  await expect(button(frame, 'Yes, carry on')).toBeVisible();
  await respond(page, null);
  await expect(button(frame, 'Yes, carry on')).toHaveCount(0);
  await answer(frame, 1);
  await expect.poll(() => scores(page)).toEqual([0]);
});

test('a state that is broken, unasked for or not from the parent changes nothing', async ({ page, site }) => {
  const state = await withAnswers(page, site, 1);
  for (const broken of ['text', { ...state, rules: 'rules=classic' }, { ...state, count: 1e9 }]) {
    const frame = await visit(page, site);
    const message_id = await page.evaluate(() => window.request);
    const forged = { subject: 'SPLICE.getState.response', message_id, state };
    await page.frames()[1].evaluate((message) => postMessage(message, '*'), forged);
    await respond(page, state, 'another');
    await respond(page, broken);
    await answer(frame, 1);
    await expect.poll(() => scores(page)).toEqual([0]);
  }
});

test('a state from other topics leaves the link as it is', async ({ page, site }) => {
  const state = await withAnswers(page, site, 1);
  for (const [other, link] of [
    [state, '?view=practice'],
    [{ ...state, link: undefined }, '?view=practice&topic=cards'],
  ]) {
    const frame = await visit(page, site, { link });
    await respond(page, other);
    await button(frame, 'Show me').click();
    await expect.poll(() => scores(page)).toEqual([0]);
    await hostHas(page, { state: { count: 10 } });
  }
});

test('a state as the release saved it restores, with its score', async ({ page, site }) => {
  const frame = await visit(page, site, { link: '?view=practice' });
  const attempts = [[{ first: 5, done: true }], [{ first: 0, done: true }]];
  await respond(page, {
    seed: 2,
    topics: ['add'],
    count: 8,
    question: 2,
    ask: 0,
    attempts,
    rules: 'rules=suit-war',
  });
  await expect(score(frame)).toHaveAttribute('data-asked', '2');
  await expect(score(frame)).toHaveAttribute('data-right', '1');
});

test('a later set is not reported, and the frame keeps its address', async ({ page, site }) => {
  const { seed } = await withAnswers(page, site, 2);
  const frame = page.frameLocator('iframe');
  await button(frame, 'New set').click();
  await finishQuestion(frame, 1);
  await expect(frame.getByText('extra practice')).toBeVisible();
  await hostHas(page, { score: 1, state: { seed } });
  expect(page.frames()[1].url()).toBe(site + ADD);
});

test("another topic and back finds the course's set with its answers", async ({ page, site }) => {
  await withAnswers(page, site, 1, { link: '?view=practice&topic=add&questions=2' });
  const frame = page.frameLocator('iframe');
  for (const topic of ['cards', 'add']) await frame.getByLabel('Topic').selectOption(topic);
  await expect(question(frame)).toBeVisible();
  await expect(score(frame)).toHaveAttribute('data-right', '1');
});

test('it works in a sandbox, without storage or forms', async ({ page, site }) => {
  // A sandboxed frame has no origin, so its scripts need the host's leave.
  await page.route(`${site}**`, async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, headers: { ...response.headers(), 'access-control-allow-origin': '*' } });
  });
  const state = await withAnswers(page, site, 1, { sandbox: 'allow-scripts' });
  expect(state).toMatchObject({ topics: ['add'], count: 2 });
});
