import { button, expect, more, narration, table, test } from './fixtures';
import { BAD_LOG, checkLog, finished, results, visit } from './places';

const code = (page) => page.getByRole('region', { name: 'Pseudocode' });

/** How many of these are wholly on screen, with nothing lying over them. */
const inSight = (locator) =>
  locator.evaluateAll(
    (all) =>
      all.filter((element) => {
        const { x, width, top, bottom } = element.getBoundingClientRect();
        return [top + 2, bottom - 2].every((y) =>
          element.contains(document.elementFromPoint(x + width / 2, y)),
        );
      }).length,
  );

for (const rules of ['suit-war', 'card-wars', 'classic']) {
  test(`${rules} on a phone has the table, both whole arrays, Ring and Play on screen together`, async ({
    page,
  }) => {
    await page.setViewportSize({ width: 360, height: 740 });
    await page.goto(`?rules=${rules}&seed=1&round=3`);
    await expect.poll(() => inSight(page.locator('[data-bin]'))).toBe(104);
    expect(
      await inSight(
        table(page)
          .or(button(page, 'Play'))
          .or(page.getByRole('radio', { name: 'Ring' })),
      ),
    ).toBe(3);
  });

  test(`${rules} by line fits a small laptop, and shows a whole routine on a projector`, async ({ page }) => {
    await page.setViewportSize({ width: 1366, height: 625 });
    await page.goto(`?rules=${rules}&seed=1&by=line&round=20&step=1`);
    const lines = code(page).locator('[data-line][data-role=running]');
    while ((await lines.count()) < 8) await button(page, 'Step').click();
    expect(await inSight(lines)).toBeGreaterThanOrEqual(8);
    expect(await inSight(page.locator('[data-bin]'))).toBe(104);
    expect(await inSight(button(page, 'Step'))).toBe(1);
    expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(625);
    await page.setViewportSize({ width: 1920, height: 1080 });
    await expect.poll(() => inSight(lines)).toBe(await lines.count());
    await expect(code(page).getByText('doRound()')).toBeInViewport();
  });
}

test("a hidden table's room goes to the arrays and the code", async ({ page }) => {
  const areas = async (query) => {
    await page.goto(`?seed=1&by=line${query}`);
    const boxes = [await code(page).boundingBox(), await page.locator('[aria-label=Arrays]').boundingBox()];
    return boxes.map(({ width, height }) => width * height);
  };
  const before = await areas('');
  (await areas('&table=hidden')).forEach((area, index) => expect(area).toBeGreaterThan(before[index]));
});

test('each step of zoom makes the text larger on a big monitor', async ({ page }) => {
  await page.goto('?seed=1');
  const sizes = [];
  for (const zoom of [1, 1.25, 1.5, 2]) {
    await page.setViewportSize({ width: 1920 / zoom, height: 1080 / zoom });
    sizes.push(zoom * (await page.evaluate(() => parseFloat(getComputedStyle(document.body).fontSize))));
  }
  sizes.slice(1).forEach((size, index) => expect(size / sizes[index]).toBeGreaterThan(1.08));
});

test('after a bug is chosen, the right arrow steps', async ({ page }) => {
  await page.goto('?seed=1&round=10');
  await more(page);
  await page.getByLabel('Break it').press('ArrowDown');
  await page.keyboard.press('ArrowRight');
  await expect(table(page)).toHaveAttribute('data-round', '11');
  await expect(page.getByLabel('Break it')).toHaveValue('no-mod');
});

test('More leaves the table where it is, and the arrays in sight', async ({ page }) => {
  await page.setViewportSize({ width: 1366, height: 625 });
  await page.goto('?seed=1');
  const before = await table(page).boundingBox();
  await more(page);
  await expect(page.getByRole('group', { name: /^(Game|Teaching|Sharing)$/ })).toHaveCount(3);
  expect(await table(page).boundingBox()).toEqual(before);
  expect(await inSight(button(page, 'Step'))).toBe(1);
  await expect.poll(() => inSight(page.locator('[data-bin]'))).toBe(104);
});

test("a small laptop shows the editor's Start, and six lines of the deal", async ({ page }) => {
  await page.setViewportSize({ width: 1366, height: 625 });
  await page.goto('?seed=1&by=line&dealStep=54');
  while (!(await code(page).getByRole('heading').textContent()).endsWith('resetDecks'))
    await button(page, 'Finish this loop').or(button(page, 'Finish this call')).click();
  expect(await inSight(code(page).locator('[data-line]'))).toBeGreaterThanOrEqual(6);
  await more(page, 'Edit rules or deal');
  await expect(button(page, 'Start this game')).toBeInViewport({ ratio: 1 });
});

for (const [width, height] of [
  [960, 470],
  [683, 312],
])
  test(`at ${width}×${height}, Step and the lit line stay in sight`, async ({ page }) => {
    await page.setViewportSize({ width, height });
    await page.goto('?seed=1&by=line&round=20');
    for (let line = 0; line < 25; line++) {
      await page.keyboard.press('ArrowRight');
      expect(await inSight(code(page).locator('[aria-current]').or(button(page, 'Step')))).toBe(2);
    }
  });

for (const query of ['', '&by=line'])
  test(`at 200% zoom, the focus never goes under the dock${query}`, async ({ page }) => {
    await page.setViewportSize({ width: 683, height: 312 });
    await page.goto(`?seed=1&round=3${query}`);
    for (const key of [...Array(24).fill('Tab'), ...Array(24).fill('Shift+Tab')]) {
      await page.keyboard.press(key);
      const focused = page.locator(':focus');
      if (await focused.count())
        expect(await inSight(focused), await focused.evaluate((it) => it.outerHTML.slice(0, 80))).toBe(1);
    }
  });

test('at 200% zoom, Play, a question and the ending bring the table into view', async ({ page }) => {
  await page.setViewportSize({ width: 683, height: 312 });
  const scrollAway = () => page.evaluate(() => scrollTo(0, 9999));
  await page.goto('?seed=1');
  await scrollAway();
  await button(page, 'Play').click();
  await expect.poll(() => inSight(table(page))).toBe(1);
  await scrollAway();
  await page.getByRole('slider', { name: 'Speed' }).press('End');
  await expect.poll(() => inSight(button(page, 'Play again'))).toBe(1);

  await page.goto('?seed=1&ask=true');
  await scrollAway();
  await button(page, 'Step').click();
  await expect.poll(() => inSight(narration(page))).toBe(1);
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 360, height: 740 }, hasTouch: true });

  test('Step, the lit line and the bin that changed are on screen together', async ({ page }) => {
    await page.goto('?seed=1&by=line&round=20');
    const written = page.locator('[data-mark=written]');
    let writes = 0;
    while (writes < 4) {
      await button(page, 'Step').tap();
      expect(await inSight(code(page).locator('[aria-current]'))).toBe(1);
      if (!(await code(page).locator('[aria-current]').textContent()).match(/^\s*hand\[\w+\] ←/)) continue;
      writes++;
      await expect.poll(() => inSight(written)).toBe(1);
    }
  });

  test('the header takes two rows, and More leaves the game in sight', async ({ page }) => {
    await page.goto('?seed=1');
    expect((await page.getByRole('banner').boundingBox()).height).toBeLessThan(100);
    await more(page);
    expect(await inSight(table(page).or(button(page, 'Play')))).toBe(2);
  });

  test("a deal's error is in sight, over a Start that does not look ready", async ({ page }) => {
    await visit(page, 'editor');
    await expect.poll(() => inSight(page.getByRole('alert'))).toBe(1);
    const colourOf = (name) => button(page, name).evaluate((it) => getComputedStyle(it).backgroundColor);
    await button(page, 'Start this game').tap({ force: true });
    expect(await colourOf('Start this game')).not.toBe(await colourOf('Play'));
  });

  test('the part to mend comes before those that are right', async ({ page }) => {
    await visit(page, 'code');
    await expect(page.locator('[data-part]').first()).toHaveAttribute('data-status', 'wrong');
  });

  test('a tapped bin is decoded in sight', async ({ page }) => {
    await page.goto('?seed=1');
    await page.locator('[data-bin]').first().tap();
    await expect(page.locator('[data-footnote]')).toContainText('% 13');
    expect(await inSight(page.locator('[data-footnote]'))).toBe(1);
  });

  test('Check, Run and Watch bring their result into view, with the focus', async ({ page }) => {
    await page.goto('?view=check&ranks=4&suits=1');
    await checkLog(page, BAD_LOG);
    await expect(results(page)).toBeFocused();
    await expect(results(page).locator('.answer')).toBeInViewport({ ratio: 1 });
    await button(page, 'Watch it on the table').tap();
    await expect(table(page)).toBeFocused();
    await expect(table(page)).toBeInViewport({ ratio: 1 });

    await page.goto('?view=lab&seed=1&games=2000');
    await button(page, 'Run').tap();
    await finished(page);
    await expect(results(page)).toBeFocused();
    await expect(results(page).locator('.answer')).toBeInViewport({ ratio: 1 });
    await page.getByRole('link', { name: /the longest/ }).tap();
    await expect(table(page)).toBeFocused();
    await expect(table(page)).toBeInViewport({ ratio: 1 });
  });

  for (const place of ['more', 'war', 'loop', 'editor', 'examples', 'coin', 'lab', 'checkArrays']) {
    test(`${place}: touch targets are 44 px`, async ({ page }) => {
      await visit(page, place);
      const small = await page
        .locator('a[href], button, select, summary, input')
        .filter({ visible: true })
        .evaluateAll((all) =>
          all
            .filter((control) => {
              const { width, height } = control.getBoundingClientRect();
              return Math.min(width, height) < 43.9;
            })
            .map((control) => control.outerHTML.slice(0, 100)),
        );
      expect(small).toEqual([]);
    });
  }
});
