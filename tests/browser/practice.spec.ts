import { button, expect, test } from './fixtures';
import { answer, feedback, finishQuestion, question, score } from './questions';

const ADD = '?view=practice&topic=add&questions=2';
const seedOf = (page) => new URL(page.url()).searchParams.get('seed');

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

test('Embed fixes only a seed that was chosen, after a reload too, and Rules shows only where it counts', async ({
  page,
}) => {
  for (const [query, seeds, switches] of [
    [ADD, 0, 0],
    ['?view=practice&seed=7', 1, 1],
  ]) {
    await page.goto(query);
    await expect(question(page)).toBeVisible();
    await expect(page.getByRole('radiogroup', { name: 'Rules' })).toHaveCount(switches);
    await page.reload();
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

test('the table keeps its game, and Practice its set, whichever is on show at a reload or Back', async ({
  page,
}) => {
  const goTo = (name) => page.getByRole('link', { name, exact: true }).click();
  await page.goto('?seed=1&round=20');
  await goTo('Practice');
  await expect(question(page)).toBeVisible();
  const questions = page.url();
  await page.reload();
  await goTo('Table');
  await expect(page).toHaveURL(/\?rules=suit-war&seed=1&round=20$/);
  await page.reload();
  await goTo('Practice');
  await expect(page).toHaveURL(questions);
  await goTo('Lab');
  await page.goBack();
  await goTo('Table');
  await expect(page).toHaveURL(/\?rules=suit-war&seed=1&round=20$/);
});
