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
    await expect(page.locator('[data-deck] [data-bin]')).toHaveCount(52);
    const deck = await page.locator('[data-deck]').boundingBox();
    for (const part of [
      narration(page),
      page.locator('[data-pile]').first(),
      page.locator('[data-pile]').last(),
    ])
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
      if (this.matches('[data-card]')) window.flights++;
      return animate.apply(this, details);
    };
  });
  await button(page, 'Step').click();
  await expect(page).toHaveURL(/step=48/);
  await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
  expect(await page.evaluate(() => window.flights)).toBe(0);
});

const flights = (page) =>
  page.evaluate(
    () => document.getAnimations().filter(({ effect }) => effect.target.matches('[data-card]')).length,
  );

test('a card flies from its pile to its slot, and stays there', async ({ page }) => {
  await page.goto('?seed=1&by=line');
  const card = page.locator('[data-card][data-owner="0"]');
  await page.evaluate(() => {
    const { animate } = Element.prototype;
    Element.prototype.animate = function (...details) {
      if (!this.matches('[data-card]')) return animate.apply(this, details);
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
    ['[data-pile]', '[data-slot]'].map((part) => page.locator(part).first().boundingBox()),
  );
  expect((await card.boundingBox()).x).toBeCloseTo(pile.x, -1);
  await page.evaluate(() => window.flight.finish());
  await expect.poll(() => flights(page)).toBe(0);
  const rest = await card.boundingBox();
  expect(rest.x + rest.width / 2).toBeCloseTo(slot.x + slot.width / 2, 0);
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
  const pile = await page.locator('[data-pile]').first().boundingBox();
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
      const cards = '[data-bin]:not([data-value="-1"]), [data-card][data-place="table"]';
      seen.add(document.querySelectorAll(cards).length);
    }
    return [...seen];
  });
  expect(totals).toEqual([52]);
});

/** Steps once at the slowest speed. Gives the middle of the element in every frame in which it can be seen. */
async function film(page, selector) {
  await page.getByRole('slider', { name: 'Speed' }).press('Home');
  await page.evaluate(() => document.fonts.ready);
  const frames = page.evaluate(async (wanted) => {
    const middles = [];
    const table = document.querySelector('[data-round]');
    for (
      const { round } = table.dataset;
      table.dataset.round === round;
      await new Promise(requestAnimationFrame)
    ) {
      const element = document.querySelector(wanted);
      if (!element?.checkVisibility({ opacityProperty: true })) continue;
      const { x, y, width, height } = element.getBoundingClientRect();
      middles.push({ x: x + width / 2, y: y + height / 2 });
    }
    return middles;
  }, selector);
  await button(page, 'Step').click();
  return frames;
}

const bin = (page, hand, index) => page.locator(`[data-hand="${hand}"] [data-bin="${index}"]`).boundingBox();
const isIn = (box, point) => overlap(box, { ...point, width: 0, height: 0 });
const places = (frames) => new Set(frames.map(({ x, y }) => `${Math.round(x)} ${Math.round(y)}`)).size;

for (const shape of ['rows', 'ring'])
  test(`in ${shape}, a lost card travels from its top bin to the other hand's bottom`, async ({ page }) => {
    await page.goto(`?seed=1&arrays=${shape}`);
    const frames = await film(page, '[data-traveller="3"]');
    expect(isIn(await bin(page, 2, 0), frames[0])).toBe(true);
    expect(isIn(await bin(page, 1, 27), frames.at(-1))).toBe(true);
    expect(places(frames)).toBeGreaterThan(10);
  });

test('in Card Wars, a later card slides left to close the gap', async ({ page }) => {
  await page.goto('?rules=card-wars&round=3');
  const frames = await film(page, '[data-hand="1"] [data-bin="8"] [data-face]');
  const next = await bin(page, 1, 9);
  expect(frames.some((point) => isIn(next, point))).toBe(true);
  expect(places(frames)).toBeGreaterThan(4);
  expect(isIn(await bin(page, 1, 8), frames.at(-1))).toBe(true);
});

test('a pointer slides, and one that wraps has its way round drawn', async ({ page }) => {
  await page.goto('?seed=1&round=20');
  expect(places(await film(page, '[data-hand="1"] div[data-pointer="top"]'))).toBeGreaterThan(4);
  await expect(page.locator('[data-hand="1"] [data-way-round]')).toBeVisible();
  await expect(page.locator('[data-hand="2"] [data-way-round]')).toHaveCount(0);
});

test('with reduced motion, nothing travels in the arrays', async ({ page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.goto('?seed=1');
  expect(places(await film(page, '[data-traveller="3"]'))).toBeLessThanOrEqual(2);
});
