import { execFileSync } from 'node:child_process';
import { csvParse } from 'd3-dsv';
import { arrays, button, expect, more, narration, slider, table, test } from './fixtures';
import { finished, goTo, results, savedBy } from './places';

const games = (page) => page.getByRole('textbox', { name: 'Games' });

async function lengthOfGameOnTable(page) {
  await slider(page, 'Timeline').press('End');
  await expect(table(page)).toHaveAttribute('data-outcome', /./);
  return Number(await table(page).getAttribute('data-round'));
}

test('the Lab counts what the command counts, and its link repeats the run', async ({ page }) => {
  await page.goto('?view=lab&rules=classic&seed=3');
  await expect(games(page)).toHaveValue('100000');
  await games(page).fill('30,000');
  await button(page, 'Run').click();
  await finished(page);
  const csv = await savedBy(page, 'Save as CSV');
  const { outcomes, rounds } = JSON.parse(
    execFileSync(
      process.execPath,
      'dist-cli/main.js simulate --rules classic --seed 3 --games 30000 --json'.split(' '),
    ),
  );
  expect(csvParse(csv)[0]).toMatchObject({
    p1: `${outcomes.p1}`,
    meanRounds: `${rounds.mean}`,
    longest: `${rounds.max}`,
  });
  await page.reload();
  await finished(page);
  expect(await savedBy(page, 'Save as CSV')).toBe(csv);
});

test('the longest game, and a bar, open that very game, and Back returns to the results', async ({
  page,
}) => {
  await page.goto('?view=lab&seed=1&games=5000&run=games');
  await finished(page);
  const longest = page.getByRole('link', { name: /the longest/ });
  const rounds = Number((await longest.textContent()).replace(/\D/g, ''));
  await longest.click();
  expect(await lengthOfGameOnTable(page)).toBe(rounds);

  await page.goBack();
  const bar = page.locator('[data-games]').nth(3);
  const [from, to] = (await bar.getAttribute('title')).match(/\d+/g).map(Number);
  await bar.click();
  const length = await lengthOfGameOnTable(page);
  expect([length >= from, length <= to]).toEqual([true, true]);
});

test('Cancel keeps what was counted, and the game on the table is kept', async ({ page }) => {
  await page.goto('?seed=1&round=7');
  const before = await arrays(page);
  await goTo(page, 'Lab');
  await page.getByRole('radio', { name: 'Classic' }).click();
  await games(page).fill('1000000000');
  await button(page, 'Run').click();
  await expect(results(page)).toContainText(/Of [\d,]+ games/);
  await button(page, 'Cancel').click();
  await expect(results(page)).toContainText(/Cancelled after [1-9][\d,]* of 1,000,000,000/);
  await expect(results(page)).toContainText('Partial results');
  await expect(page).not.toHaveURL(/run=/);
  await expect.poll(() => page.workers().length).toBe(0);
  await goTo(page, 'Table');
  expect(await arrays(page)).toEqual(before);
});

test('a census is exact, opens its endless deal, and says why a full deck is too large', async ({ page }) => {
  await page.goto('?view=lab&seed=1');
  await button(page, 'Census of every deal').click();
  await expect(page.getByRole('alert')).toContainText(/up to 12 cards.*fixed pickup/);
  await button(page, 'Count every deal of 8 cards').click();
  await expect(results(page)).toContainText('40,320 deals');
  await button(page, 'Which small decks always end?').click();
  await finished(page);
  await expect(results(page)).toContainText('Of 5,040 deals, 2,736 ended, 2,304 provably never end');
  await page.getByRole('link', { name: 'an endless game' }).first().click();
  await lengthOfGameOnTable(page);
  await expect(narration(page)).toContainText('never ends');
});

test('the ready questions are answered from games played', async ({ page }) => {
  await page.goto('?view=lab&seed=1&games=20000');
  await button(page, 'Is the suggested shuffle fair?').click();
  await finished(page);
  await expect(results(page)).toContainText(/Player 2 won 5[67]\.\d\d%/);
  await button(page, 'What does holding the best card tell you?').click();
  await expect(results(page)).toContainText('the king of hearts, won 100% of the games and never lost');
});

test('a number of games that makes no sense is refused', async ({ page }) => {
  await page.goto('?view=lab');
  await games(page).fill('0');
  await button(page, 'Run').click();
  await expect(page.getByRole('alert')).toContainText('Games must be a whole number from 1');
});

test("the table's deal gets its odds, and its longest game opens with that deal", async ({ page }) => {
  await page.goto('?seed=1&deal=AS+7D+2C+9H|KC+2H+QD+3S');
  await more(page);
  await button(page, 'Odds of this deal').click();
  await finished(page);
  await expect(page).toHaveURL(/labDeal=true/);
  const longest = page.getByRole('link', { name: /the longest/ });
  const rounds = Number((await longest.textContent()).replace(/\D/g, ''));
  await longest.click();
  await expect(page).toHaveURL(/deal=AS/);
  expect(await lengthOfGameOnTable(page)).toBe(rounds);
});

test('the form fits a frame of 800×500', async ({ page }) => {
  await page.setViewportSize({ width: 800, height: 500 });
  await page.goto('?view=lab&embed=true');
  await expect(button(page, 'Run')).toBeVisible();
  expect((await page.locator('#root > *').boundingBox()).height).toBeLessThanOrEqual(500);
});

test('three presets are compared on their own scales, and the best card leads only when asked', async ({
  page,
}) => {
  await page.goto('?view=lab&seed=1&games=500&set=suit-war&set=card-wars&set=classic&run=games');
  await finished(page);
  await expect(page.locator('.answer')).toContainText('The share of games that ended');
  await expect(page.getByText('whoever was dealt K♥ won every game')).toHaveCount(1);
  const tallest = await page
    .locator('[data-set]:has(> [data-games])')
    .evaluateAll((charts) =>
      charts.map((chart) =>
        Math.max(
          ...[...chart.querySelectorAll('div > div > div, [style]')].map(
            ({ style }) => parseFloat(style.height) || 0,
          ),
        ),
      ),
    );
  expect(Math.min(...tallest)).toBeGreaterThan(50);
  await button(page, 'What does holding the best card tell you?').click();
  await expect(page.locator('.answer')).toContainText('Whoever was dealt the best card');
  await page.reload();
  await expect(page.locator('.answer')).toContainText('Whoever was dealt the best card');
});

test('a number of games that was typed outlasts a visit to the table, Back and a reload', async ({
  page,
}) => {
  await page.goto('?rules=suit-war&seed=1&view=lab');
  const games = page.getByRole('textbox', { name: 'Games' });
  await games.fill('1234');
  await page.getByRole('link', { name: 'Table', exact: true }).click();
  await page.goBack();
  await page.reload();
  await expect(games).toHaveValue('1234');
  await page.goto('?view=lab&games=77');
  await expect(games).toHaveValue('77');
});
