import { BAD_LOG } from '../browser/places';
import { test } from './fixtures.js';

const TABLE = '[aria-label=Table]';
const NARRATION = '[aria-label=Narration]';
const RESULTS = '[aria-label=Results]';

async function step(user) {
  await user.open('?seed=1');
  await user.count('[data-bin]').toBe(104);
  await user.click('button', 'Step');
  await user.data(TABLE).toMatchObject({ round: '1' });
  await user.data('[data-hand="1"]').toMatchObject({ top: '1' });
  await user.count('[data-bin][data-mark=written]').toBe(4);
}

async function runLab(user) {
  await user.open('?view=lab&rules=classic&seed=3&games=2000');
  await user.click('button', 'Run');
  await user.text(RESULTS).toContain('at a real table');
  await user.click('summary', 'Counts and intervals');
  await user.text(RESULTS).toContain('Of 2,000 games');
  await user.text(RESULTS).toContain('took 231.1 rounds on average');
}

async function checkLog(user) {
  await user.open('?view=check&ranks=4&suits=1');
  await user.fill('main textarea', BAD_LOG);
  await user.click('button', 'Check');
  await user.data('[data-verdict]').toMatchObject({ verdict: 'wrong' });
  await user.text('[data-offending=true]').toContain('Round 4: 3C vs 3C');
}

async function mendExample(user) {
  const status = (name) => user.data(`[data-part=${name}]`);
  await user.open('?view=code');
  await user.click('button', 'Try an example');
  await status('addCardToBottom').toMatchObject({ status: 'wrong' });
  await user.click('button', 'Play my code');
  await user.click('input[type=range]', 'Timeline');
  await user.press('End');
  await user.text('[aria-label="My code"] [aria-current]').toContain('return bottom + 1;');
  await user.click('button', 'Back to my code');
  await user.sees(() => document.activeElement.ariaLabel).toBe('Code');
  await user.run(() => document.execCommand('insertText', false, 'if (bottom == 51) return 0; '));
  await status('addCardToBottom').toMatchObject({ status: 'right' });
  await user.click('button', 'Clear it');
}

test('a step plays a round, and the table fits the window', async ({ user }) => {
  await step(user);
  await user.sees(() => document.documentElement.scrollWidth <= innerWidth).toBe(true);
  await user.sees(() => document.documentElement.scrollHeight <= innerHeight).toBe(true);
});

test('by line, a step moves on in the code, beside the rings', async ({ user }) => {
  await user.open('?seed=1&round=20&by=line&step=2&arrays=ring');
  await user.count('[data-shows] [data-bin]').toBe(104);
  await user.count('[data-line][aria-current]').toBe(1);
  const before = await user.run((one) => document.querySelector(one).textContent, NARRATION);
  await user.click('button', 'Step');
  await user.text(NARRATION).not.toBe(before);
  await user.sees(() => new URLSearchParams(location.search).get('step')).toBe('3');
});

test('a game plays to its end', async ({ user }) => {
  await user.open('?rules=classic&seed=2');
  await user.click('input[type=range]', 'Speed');
  await user.press('End');
  await user.click('button', 'Play');
  await user.text(NARRATION).toContain('Player 1 wins after 266 rounds');
});

test('a list that takes a while to write is still copied', async ({ user }) => {
  await user.open('?seed=1&game=43&round=2500');
  await user.click('button', 'More');
  await user.click('button', 'List of rounds');
  await user.text('dialog[open]').toContain('2,500 rounds');
  // The confirmation goes after a moment, which a slow machine could miss.
  await user.run(() => {
    const copy = document.querySelector('dialog[open] :has(> [aria-live])');
    const note = () => (window.copied ||= copy.textContent.includes('Copied'));
    new MutationObserver(note).observe(copy, { childList: true, subtree: true });
  });
  await user.click('button', 'Copy as text');
  await user.sees(() => window.copied).toBe(true);
});

test('at 144% the piles cover neither the top of the felt nor the narration', async ({ user }) => {
  await user.open('?seed=1&round=3');
  await user.zoom(1.44);
  await user
    .sees(() => {
      const box = (selector) => document.querySelector(selector).getBoundingClientRect();
      return [...document.querySelectorAll('[data-pile]')]
        .map((pile) => pile.getBoundingClientRect())
        .map(
          ({ top, bottom }) =>
            box('[data-felt] > *').bottom <= top &&
            top < bottom &&
            bottom <= box('[aria-label=Narration]').top,
        );
    })
    .toEqual([true, true]);
});

test('the Lab counts its games', ({ user }) => runLab(user));

test('the log check finds the wrong line', ({ user }) => checkLog(user));

test('a sketch is tested, played and mended', ({ user }) => mendExample(user));

test('Practice marks an answer', async ({ user }) => {
  await user.open('?view=practice&topic=add&questions=2&seed=1');
  await user.data('[aria-label=Question]').toMatchObject({ ask: 'bin' });
  const bottom = await user.run(() => document.querySelector('[data-hand]').dataset.bottom);
  await user.click(`[data-bin="${bottom}"]`);
  await user.text('[aria-label=Feedback]').toMatch(/^Right/);
});

test.describe('opened from disk, the single file', () => {
  test.use({ file: new URL('../../dist/war-table.html', import.meta.url).href });
  test('plays a round', ({ user }) => step(user));
  test('runs the Lab', ({ user }) => runLab(user));
  test('checks a log', ({ user }) => checkLog(user));
  test('tests a sketch', ({ user }) => mendExample(user));
});
