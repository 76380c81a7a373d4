import { expect } from '@playwright/test';
import { WINDOW } from './programs.js';

const PATIENCE = { timeout: 30_000, intervals: [50, 100, 200] };

/** Runs in the page: the middle of what would take a click there, once it has stopped moving. */
async function middleOf(selector, name) {
  const element = [...document.querySelectorAll(selector)].find(
    (each) =>
      each.getClientRects().length > 0 &&
      (!name || (each.ariaLabel ?? (each.labels?.[0] ?? each).textContent).trim() === name),
  );
  if (!element) return null;
  await document.fonts.ready;
  element.scrollIntoView({ block: 'nearest', behavior: 'instant' });
  const middle = () => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return [Math.round(x + width / 2), Math.round(y + height / 2)];
  };
  const before = middle();
  await new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn)));
  return `${before}` === `${middle()}` && element.contains(document.elementFromPoint(...before))
    ? before
    : null;
}

/** What a tour does, built on the few things that each driver can do. Every look waits for the page. */
export function visitor(driver, address) {
  const sees = (script, ...values) => expect.poll(() => driver.run(script, ...values), PATIENCE);

  async function click(selector, name = '') {
    let point;
    const find = async () => (point = await driver.run(middleOf, selector, name));
    await expect.poll(find, { ...PATIENCE, message: `${selector} ${name} takes a click` }).toBeTruthy();
    await driver.clickAt(...point);
  }

  const count = (selector) => sees((all) => document.querySelectorAll(all).length, selector);

  return {
    run: driver.run,
    press: driver.press,
    sees,
    click,
    count,
    text: (selector) => sees((one) => document.querySelector(one)?.textContent ?? '', selector),
    data: (selector) => sees((one) => ({ ...document.querySelector(one)?.dataset }), selector),
    async open(query) {
      await driver.open(address + query);
      await driver.run(() => {
        window.faults = [];
        addEventListener('error', ({ message }) => window.faults.push(message));
        addEventListener('unhandledrejection', ({ reason }) => window.faults.push(String(reason)));
      });
      await count('main .panel').toBeGreaterThan(0);
    },
    async zoom(factor) {
      await driver.zoom(factor);
      await sees(() => innerWidth).toBeCloseTo(WINDOW.width / factor, -1);
    },
    async fill(selector, text) {
      await click(selector);
      await sees((one) => document.activeElement.matches(one), selector).toBe(true);
      await driver.run((all) => document.execCommand('insertText', false, all), text);
    },
  };
}
