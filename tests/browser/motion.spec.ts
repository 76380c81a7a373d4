import { button, expect, narration, test } from './fixtures';

const overlap = (one, other) =>
  one.x < other.x + other.width &&
  other.x < one.x + one.width &&
  one.y < other.y + other.height &&
  other.y < one.y + one.height;

for (const [width, height] of [
  [360, 740],
  [1024, 768],
  [1366, 625],
]) {
  test(`at ${width}×${height} the deck covers neither the piles nor the narration`, async ({ page }) => {
    await page.setViewportSize({ width, height });
    await page.goto('?seed=1&by=line&dealStep=433');
    await expect(page.locator('.deck [data-bin]')).toHaveCount(52);
    const deck = await page.locator('.deck').boundingBox();
    for (const part of [narration(page), page.locator('.pile').first(), page.locator('.pile').last()])
      expect(overlap(deck, await part.boundingBox())).toBe(false);
  });
}

test('a line that only stores a pointer moves no card', async ({ page }) => {
  await page.goto('?seed=1&by=line&round=20&step=48', { waitUntil: 'networkidle' });
  await button(page, 'Step back').click();
  await page.evaluate(() => {
    const { animate } = Element.prototype;
    window.flights = 0;
    Element.prototype.animate = function (...details) {
      if (this.matches('.card')) window.flights++;
      return animate.apply(this, details);
    };
  });
  await button(page, 'Step').click();
  await expect(page).toHaveURL(/step=48/);
  await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
  expect(await page.evaluate(() => window.flights)).toBe(0);
});

const flights = (page) =>
  page.evaluate(() => document.getAnimations().filter(({ effect }) => effect.target.matches('.card')).length);

test('a card flies from its pile to its slot, and stays there', async ({ page }) => {
  await page.goto('?seed=1&by=line');
  const card = page.locator('.card[data-owner="0"]');
  await page.evaluate(() => {
    const { animate } = Element.prototype;
    Element.prototype.animate = function (...details) {
      window.flight = animate.apply(this, details);
      // Later, since framer-motion sets the start, which would end a pause.
      queueMicrotask(() => {
        window.flight.pause();
        window.flight.currentTime = 0;
      });
      return window.flight;
    };
  });
  while ((await card.count()) === 0) await button(page, 'Step').click();
  await page.waitForFunction(() => window.flight?.playState === 'paused');
  const [pile, slot] = await Promise.all(
    ['.pile', '.slot'].map((part) => page.locator(part).first().boundingBox()),
  );
  expect((await card.boundingBox()).x).toBeCloseTo(pile.x, -1);
  await page.evaluate(() => window.flight.finish());
  await expect.poll(() => flights(page)).toBe(0);
  expect((await card.boundingBox()).x).toBeCloseTo(slot.x, 0);
});

test("each round's card sets off from its own pile, wherever the last one went", async ({ page }) => {
  await page.goto('?seed=1');
  await page.evaluate(() => {
    const { animate } = Element.prototype;
    window.starts = [];
    Element.prototype.animate = function (...details) {
      const flight = animate.apply(this, details);
      if (this.matches('[data-owner="0"][data-place="table"]'))
        window.starts.push(this.getBoundingClientRect().x);
      return flight;
    };
  });
  await page.getByRole('slider', { name: 'Speed' }).fill('20');
  await button(page, 'Play').click();
  await page.waitForFunction(() => window.starts.length >= 5);
  const pile = await page.locator('.pile').first().boundingBox();
  for (const x of await page.evaluate(() => window.starts)) expect(x).toBeCloseTo(pile.x, -1);
});

test('in every frame of a game that plays itself, the arrays and the table agree', async ({ page }) => {
  await page.goto('?seed=1');
  await page.getByRole('slider', { name: 'Speed' }).fill('30');
  await button(page, 'Play').click();
  const totals = await page.evaluate(async () => {
    const seen = new Set();
    while (Number(document.querySelector('[data-round]').dataset.round) < 6) {
      await new Promise(requestAnimationFrame);
      const cards = '[data-bin]:not([data-value="-1"]), .card[data-place="table"]';
      seen.add(document.querySelectorAll(cards).length);
    }
    return [...seen];
  });
  expect(totals).toEqual([52]);
});
