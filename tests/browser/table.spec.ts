import { arrays, button, expect, more, narration, slider, table, test } from './fixtures';

/** Plays one slow round, and notes on every frame where player 1's card is and how far it has turned. */
async function filmRound(page) {
  await page.waitForLoadState('networkidle');
  await slider(page, 'Speed').press('Home');
  const film = page.evaluate(async () => {
    const frames = [];
    const felt = document.querySelector('[data-round]');
    for (
      const round = felt.dataset.round;
      felt.dataset.round === round;
      await new Promise(requestAnimationFrame)
    ) {
      const card = [...felt.querySelectorAll('[data-card][data-owner="0"]')].at(-1);
      if (!card) continue;
      const { x, width } = card.getBoundingClientRect();
      const facing = new DOMMatrix(getComputedStyle(card).transform).m11;
      const shards = card.querySelectorAll('[data-shard]').length;
      frames.push({
        x: Math.round(x + width / 2),
        facing,
        place: card.dataset.place,
        z: Number(card.style.zIndex),
        shards,
      });
    }
    return frames;
  });
  await button(page, 'Step').click();
  return film;
}

test('a card moves and turns between frames, then slides under a pile', async ({ page }) => {
  await page.goto('?seed=1');
  const frames = await filmRound(page);
  const distinct = (place) => new Set(frames.filter((frame) => frame.place === place).map(({ x }) => x)).size;
  expect(distinct('table')).toBeGreaterThan(2);
  expect(distinct('pile')).toBeGreaterThan(2);
  expect(frames[0].facing).toBeLessThan(0);
  expect(frames.some(({ facing }) => Math.abs(facing) < 0.98)).toBe(true);
  expect(frames.at(-1).facing).toBeGreaterThan(0.85);
  const pileZ = await page
    .locator('[data-pile]')
    .first()
    .evaluate((pile) => Number(getComputedStyle(pile.parentElement).zIndex));
  expect(frames.at(-1).z).toBeLessThan(pileZ);
});

test('a destroyed card breaks into shards', async ({ page }) => {
  await page.goto('?rules=card-wars');
  await more(page);
  await page.getByLabel('Moment to jump to').selectOption('destroy');
  await button(page, 'Jump to').click();
  await button(page, 'Step back').click();
  expect((await filmRound(page)).at(-1)).toMatchObject({ place: 'nowhere', shards: 5 });
});

test('with reduced motion, a card fades in where it lies', async ({ page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.goto('?seed=1');
  // One place on the table, and one under the pile.
  expect(new Set((await filmRound(page)).map(({ x }) => x)).size).toBe(2);
});

for (const rules of ['suit-war', 'card-wars', 'classic']) {
  test(`${rules} fits 1280×720 and plays to its end`, async ({ page }) => {
    await page.goto(`?rules=${rules}&seed=2`);
    await expect(page.locator('[data-bin]')).toHaveCount(104);
    const size = () =>
      page.evaluate(() => [document.documentElement.scrollWidth, document.documentElement.scrollHeight]);
    expect(await size()).toEqual([1280, 720]);
    await slider(page, 'Speed').press('End');
    await button(page, 'Play').click();
    await expect(table(page)).toHaveAttribute('data-outcome', /p1|p2/);
    await expect(narration(page)).toContainText(/wins after [\d,]+ rounds/);
    expect(await size()).toEqual([1280, 720]);
  });
}

test('the address keeps the game through a reload, Back and Forward', async ({ page }) => {
  await page.goto('.');
  await expect(page).toHaveURL(/seed=\d+/);
  await button(page, 'Step').click({ clickCount: 3 });
  await expect(table(page)).toHaveAttribute('data-round', '3');
  const first = await arrays(page);
  await page.reload();
  await expect.poll(() => arrays(page)).toEqual(first);

  await button(page, 'New game').click();
  const second = await arrays(page);
  expect(second).not.toEqual(first);
  await page.goBack();
  await expect.poll(() => arrays(page)).toEqual(first);
  await page.goForward();
  await expect.poll(() => arrays(page)).toEqual(second);
});

test('the Timeline moves by click and by key', async ({ page }) => {
  await page.goto('?seed=1');
  const timeline = slider(page, 'Timeline');
  await timeline.click();
  await expect(table(page)).toHaveAttribute('data-round', '100');
  await timeline.press('ArrowRight');
  await expect(table(page)).toHaveAttribute('data-round', '101');
  await timeline.press('End');
  await expect(table(page)).toHaveAttribute('data-outcome', /p/);
});

test('a quick game is one press away, and ends with its last battle and Play again', async ({ page }) => {
  await page.goto('?seed=1');
  await page.getByRole('button', { name: 'Quick game' }).click();
  await expect(button(page, 'Pause')).toBeVisible();
  await expect(page.locator('[data-bin]')).toHaveCount(0);
  await slider(page, 'Timeline').press('End');
  await expect(page.locator('[data-card]').first()).toBeVisible();
  const seed = new URL(page.url()).searchParams.get('seed');
  await button(page, 'Play again').click();
  await expect(button(page, 'Pause')).toBeFocused();
  await expect(page).toHaveURL(new RegExp(`ranks=6.*seed=(?!${seed}&)`));
});

test('Space plays after a dialog is closed by mouse', async ({ page }) => {
  await page.goto('?seed=1');
  await button(page, 'Help').click();
  await button(page, 'Close').click();
  await expect(page.locator('dialog')).toHaveCount(0);
  await page.keyboard.press('Space');
  await expect(button(page, 'Pause')).toBeVisible();
});

test('an example keeps the names and Ask first, and a reload keeps a typed deal', async ({ page }) => {
  await page.goto('?seed=1&p1=Ines&ask=true');
  await more(page, 'Examples');
  await page.getByRole('link', { name: 'A war within a war' }).click();
  await expect(page).toHaveURL(/rules=classic.*p1=Ines.*ask=true/);
  await button(page, 'Edit rules or deal').click();
  await page.getByRole('textbox', { name: 'Deal' }).fill('AC 2C | 3C');
  await page.reload();
  await more(page, 'Edit rules or deal');
  await expect(page.getByRole('textbox', { name: 'Deal' })).toHaveValue('AC 2C | 3C');
});
