import { createServer } from 'node:http';
import { button, expect, test } from './fixtures';

const ADD = '?view=practice&topic=add&questions=2';
const question = (page) => page.getByRole('region', { name: 'Question' });
const score = (page) => page.getByRole('region', { name: 'Score' });
const feedback = (page) => page.getByRole('status', { name: 'Feedback' });
const seedOf = (page) => new URL(page.url()).searchParams.get('seed');

/** Answers one ask about addCardToBottom from the array on show, by keyboard. `off` makes it wrong. */
async function answer(page, off = 0) {
  const bottom = Number(await question(page).locator('[data-hand]').getAttribute('data-bottom'));
  const bins = await question(page).locator('[data-bin]').count();
  if ((await question(page).getAttribute('data-ask')) === 'bin')
    return page.locator(`[data-bin="${(bottom + off) % bins}"]`).press('Enter');
  await page.getByRole('textbox', { name: 'Answer' }).fill(String(((bottom + 1) % bins) + off));
  await page.getByRole('textbox', { name: 'Answer' }).press('Enter');
}

async function finishQuestion(page, asked) {
  do {
    await answer(page);
    await expect(button(page, 'Next')).toBeFocused();
    await button(page, 'Next').press('Enter');
  } while ((await score(page).getAttribute('data-asked')) !== String(asked));
}

test('only a first try scores, a reload keeps it, and the end offers what was missed', async ({ page }) => {
  await page.goto(`${ADD}&seed=1`);
  await answer(page, 1);
  await expect(feedback(page)).toContainText('Not quite.');
  await page.reload();
  await finishQuestion(page, 1);
  await finishQuestion(page, 2);
  await expect(score(page)).toBeFocused();
  await page.reload();
  await expect(score(page).getByRole('row')).toHaveText(/Add to the bottom\s*1 of 2/);
  await button(page, 'More of what I missed').click();
  await expect(score(page)).toHaveAttribute('data-asked', '0');
  expect(seedOf(page)).not.toBe('1');
});

test('New set goes back to the kind of set that came before More of what I missed', async ({ page }) => {
  await page.goto('?view=practice&topic=add&questions=1&seed=1');
  await answer(page, 1);
  await page.reload();
  await expect(feedback(page)).toContainText('Not quite.');
  await finishQuestion(page, 1);
  await button(page, 'More of what I missed').click();
  await finishQuestion(page, 1);
  await finishQuestion(page, 2);
  await page.reload();
  await button(page, 'New set').click();
  await expect(score(page)).toContainText('Question 1 of 1');
});

test('a double click on Next answers nothing of the next question', async ({ page }) => {
  await page.goto('?view=practice&topic=compare&seed=1');
  await button(page, 'Show me').click();
  await button(page, 'Next').click();
  await button(page, 'Show me').dispatchEvent('click', { detail: 2 });
  await expect(score(page)).toHaveAttribute('data-asked', '1');
  await button(page, 'Show me').click();
  await expect(score(page)).toHaveAttribute('data-asked', '2');
});

test('Embed fixes only a seed that was chosen, and Rules shows only where it counts', async ({ page }) => {
  for (const [query, seeds, switches] of [
    [ADD, 0, 0],
    ['?view=practice&seed=7', 1, 1],
  ]) {
    await page.goto(query);
    await expect(question(page)).toBeVisible();
    await expect(page.getByRole('radiogroup', { name: 'Rules' })).toHaveCount(switches);
    await button(page, 'Embed').click();
    expect(
      (await page.getByRole('textbox', { name: 'Code for a frame' }).inputValue()).split('seed='),
    ).toHaveLength(seeds + 1);
  }
});

test('Find the bug marks no pointer', async ({ page }) => {
  await page.goto('?view=practice&topic=find-the-bug&questions=1&seed=1');
  await expect(question(page).locator('[data-top="12"], [data-bottom="12"]')).toBeVisible();
  await expect(question(page).locator('[data-news]')).toHaveCount(0);
  await expect(question(page)).not.toContainText('⚠');
});

test('Show me plays the write, with its line', async ({ page }) => {
  await page.goto(`${ADD}&seed=1`);
  await button(page, 'Show me').click();
  await expect(page.locator('[data-bin][data-mark=written]')).toHaveCount(1);
  await expect(page.locator('[data-line][aria-current]')).toHaveCount(1);
  await expect(button(page, 'Next')).toBeVisible();
});

test('each student gets their own seed, under Card Wars too', async ({ page }) => {
  await page.goto('?rules=card-wars&view=practice');
  await expect(question(page)).toBeVisible();
  const first = seedOf(page);
  await page.goto('?rules=card-wars');
  await page.getByRole('link', { name: 'Practice' }).click();
  await expect(question(page)).toBeVisible();
  expect(new Set([first, seedOf(page), '469', null]).size).toBe(4);
});

test.describe('with the service worker', () => {
  test.use({ serviceWorkers: 'allow' });
  test('Practice opens offline after a visit to the table', async ({ page, context }) => {
    await page.goto('?seed=1');
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await context.setOffline(true);
    await page.goto(ADD);
    await finishQuestion(page, 1);
    await expect(score(page)).toHaveAttribute('data-right', '1');
  });
});

test.describe('in a course page', () => {
  let server;
  test.beforeAll(async () => {
    server = createServer((_, response) => response.setHeader('content-type', 'text/html').end('<body>'));
    await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  });
  test.afterAll(() => void server.close());

  /** Frames Practice in a page of another origin, which notes what it is told. */
  async function host(page, site, sandbox?, link = ADD) {
    await page.goto(`http://127.0.0.1:${server.address().port}/`);
    await page.evaluate(
      ([src, sandbox]) => {
        window.heard = [];
        addEventListener('message', ({ data }) => window.heard.push(data));
        const frame = Object.assign(document.createElement('iframe'), { src, width: 800, height: 500 });
        if (sandbox) frame.sandbox = sandbox;
        document.body.append(frame);
      },
      [site + link, sandbox],
    );
    await expect.poll(() => heard(page)).toMatchObject([{ subject: 'SPLICE.getState' }]);
    const [{ message_id }] = await heard(page);
    const response = (state) => ({ subject: 'SPLICE.getState.response', message_id, state });
    return { frame: page.frames()[1], response };
  }
  const heard = (page) => page.evaluate(() => window.heard);
  const send = (page, message) => page.evaluate((message) => frames[0].postMessage(message, '*'), message);

  async function halfDone(page, site, sandbox?, link?) {
    const { frame } = await host(page, site, sandbox, link);
    await finishQuestion(frame, 1);
    await expect
      .poll(async () => (await heard(page)).at(-1))
      .toMatchObject({ subject: 'SPLICE.reportScoreAndState', score: 0.5, state: { question: 1 } });
    return (await heard(page)).at(-1).state;
  }

  test('the score is reported, and the state restored', async ({ page, site }) => {
    const state = await halfDone(page, site);
    const { frame, response } = await host(page, site);
    await send(page, response(state));
    await expect(score(frame)).toHaveAttribute('data-right', '1');
    expect(await frame.evaluate(() => location.search)).toContain(`seed=${state.seed}&`);
    expect(await heard(page)).toHaveLength(1);
  });

  test('a state that is broken, unasked for or not from the parent changes nothing', async ({
    page,
    site,
  }) => {
    const state = await halfDone(page, site);
    const { frame, response } = await host(page, site);
    await frame.evaluate((message) => postMessage(message, '*'), response(state));
    await send(page, { ...response(state), message_id: 'another' });
    for (const broken of [null, 'text', { ...state, rules: 'rules=classic' }, { ...state, count: 1e9 }])
      await send(page, response(broken));
    await answer(frame, 1);
    await expect.poll(() => heard(page)).toHaveLength(2);
    const [, report] = await heard(page);
    expect(report.score).toBe(0);
    expect(report.state.seed).not.toBe(state.seed);
  });

  test("the host's empty state rules over what the tab remembers", async ({ page, site }) => {
    await halfDone(page, site, undefined, `${ADD}&seed=1`);
    const { frame, response } = await host(page, site, undefined, `${ADD}&seed=1`);
    await send(page, response(null));
    await expect(score(frame)).toHaveAttribute('data-asked', '0');
    await answer(frame, 1);
    await expect.poll(async () => (await heard(page)).at(-1)).toMatchObject({ score: 0 });
  });

  test('a state from other topics leaves the link as it is', async ({ page, site }) => {
    const state = await halfDone(page, site);
    for (const [other, link] of [
      [state, '?view=practice'],
      [{ ...state, link: undefined }, '?view=practice&topic=cards'],
    ]) {
      const { frame, response } = await host(page, site, undefined, link);
      await send(page, response(other));
      await button(frame, 'Show me').click();
      await expect.poll(async () => (await heard(page)).at(-1).state?.count).toBe(10);
    }
  });

  test('a state as the release saved it restores, with its score', async ({ page, site }) => {
    const { frame, response } = await host(page, site, undefined, '?view=practice');
    const attempts = [[{ first: 5, done: true }], [{ first: 0, done: true }]];
    await send(
      page,
      response({
        seed: 2,
        topics: ['add'],
        count: 8,
        question: 2,
        ask: 0,
        attempts,
        rules: 'rules=suit-war',
      }),
    );
    await expect(score(frame)).toHaveAttribute('data-asked', '2');
    await expect(score(frame)).toHaveAttribute('data-right', '1');
  });

  test('a later set is not reported, and not written into the address', async ({ page, site }) => {
    const { seed } = await halfDone(page, site);
    const frame = page.frames()[1];
    await finishQuestion(frame, 2);
    await button(frame, 'New set').click();
    await finishQuestion(frame, 1);
    await expect(frame.getByText('extra practice')).toBeVisible();
    expect((await heard(page)).at(-1)).toMatchObject({ score: 1, state: { seed } });
    expect(frame.url()).toContain(`seed=${seed}&`);
  });

  test('it works in a sandbox, without storage or forms', async ({ page, site }) => {
    // A sandboxed frame has no origin, so its scripts need the host's leave.
    await page.route(`${site}**`, async (route) => {
      const response = await route.fetch();
      await route.fulfill({
        response,
        headers: { ...response.headers(), 'access-control-allow-origin': '*' },
      });
    });
    expect(await halfDone(page, site, 'allow-scripts')).toMatchObject({ topics: ['add'], count: 2 });
  });
});
