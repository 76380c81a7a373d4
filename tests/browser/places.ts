import { zipSync } from 'fflate';
import { readFileSync } from 'node:fs';
import { CLASSES, SUITLESS } from '../support/cpp/solution';
import { SOLUTIONS } from '../support/sketches/solutions';
import { button, expect, more, narration, slider } from './fixtures';

export const results = (page) => page.getByRole('region', { name: 'Results' });
export const finished = (page) => expect(button(page, 'Save as CSV')).toBeVisible();

export async function goTo(page, name) {
  if (name === 'Check my log') await goTo(page, 'Check my code');
  await page.getByRole('link', { name, exact: true }).click();
}

export const part = (page, name) => page.locator(`[data-part="${name}"]`);

export const openFiles = (page, files) =>
  page
    .getByLabel('Open files')
    .setInputFiles(
      Object.entries(files).map(([name, content]) => ({ name, mimeType: '', buffer: Buffer.from(content) })),
    );

/** As Canvas exports one: twelve right sketches, a faulty one and an essay. */
export async function openClass(page) {
  const right = SOLUTIONS.plain.text;
  const files = [
    ...Array.from({ length: 12 }, (_, at) => [`student${at}_${400 + at}_900_War.pde`, right]),
    [
      'faulty_LATE_500_901_War.zip',
      zipSync({ 'War/War.pde': Buffer.from(right.replace('card / 13', 'card / 12')) }),
    ],
    ['<b>_501_902_essay.pdf', '%PDF'],
  ];
  await openFiles(page, {
    'submissions.zip': zipSync(Object.fromEntries(files.map(([name, data]) => [name, Buffer.from(data)]))),
  });
  await finished(page);
}

export async function tryExample(page) {
  await button(page, 'Try an example').click();
  await expect(part(page, 'addCardToBottom')).toHaveAttribute('data-status', 'wrong');
}

export async function playToFault(page) {
  await button(page, 'Play my code').click();
  await slider(page, 'Timeline').press('End');
  await expect(narration(page)).toContainText('returned 52');
}

export const BAD_LOG = 'Round 1: 2C vs AC\nRound 2: 3C vs 4C\nRound 3: 2C vs 4C\nRound 4: 3C vs 3C\n';

const array = (player, cards, top) =>
  `hand${player}: ${cards.join(' ')}${' *'.repeat(52 - cards.length)} top=${top} bottom=${cards.length}`;
const HALVES = [0, 1].map((player) =>
  Array.from({ length: 26 }, (_, at) => ((at * 2 + player) * 7 + 12) % 52),
);

/** The two cards of round 1 are still in their bins. */
export const UNCLEARED_LOG = [
  array(1, HALVES[0], 0),
  array(2, HALVES[1], 0),
  'Round 1: KC vs 7S, player 1 wins',
  array(1, [...HALVES[0], 12, 19], 1),
  array(2, HALVES[1], 1),
].join('\n');

export async function checkLog(page, text) {
  await page.getByRole('textbox', { name: 'Log' }).fill(text);
  await button(page, 'Check').click();
  await expect(results(page).locator('[data-verdict], [role=alert]')).toBeVisible();
}

export async function savedBy(page, name) {
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, name).click()]);
  return readFileSync(await download.path(), 'utf8');
}

const dialog =
  (name, then = async () => undefined) =>
  async (page) => {
    if (!page.url().includes('view=')) await more(page);
    await button(page, name).click();
    await expect(page.getByRole('dialog')).toBeVisible();
    await expect(page.getByText('Loading…')).toHaveCount(0);
    await then(page);
  };

/** Every view, dialog and kind of ending: its link, and what to do there. */
export const PLACES = {
  start: ['?rules=card-wars'],
  war: ['?rules=classic&seed=19&by=line&step=60'],
  sweep: ['?rules=card-wars&round=40&by=line&step=8'],
  deal: ['?seed=1&by=line&dealStep=70'],
  win: ['?rules=card-wars&round=9999&p1=A+name+that+goes+on+and+on+and+on&p2=South'],
  warCry: [
    '?rules=classic&seed=19&by=line&step=15',
    async (page) => {
      while ((await page.locator('[data-label="War!"]').count()) === 0) await button(page, 'Step').click();
    },
  ],
  quickWin: ['?rules=classic&shortWar=last-card&ranks=6&quick=true&arrays=hidden&seed=2&round=999'],
  rules: [
    '?rules=card-wars',
    async (page) => (
      await button(page, 'The rules').click(),
      expect(page.getByText(/Our reading/)).toBeVisible()
    ),
  ],
  aside: ['?pickup=aside&seed=1&round=12'],
  question: ['?seed=1&ask=true', (page) => button(page, 'Step').click()],
  ownGame: [
    '?view=check',
    async (page) => (
      await button(page, 'Try a wrong log').click(),
      button(page, 'Watch it on the table').click()
    ),
  ],
  loop: ['?pickup=p1-first&seed=5&round=164'],
  crash: ['?seed=1&slip=no-mod&round=99'],
  badLink: ['?seed=x&maxRounds=3&round=9'],
  noArrays: ['?seed=1&round=3', (page) => page.getByRole('switch', { name: 'Show arrays' }).click()],
  noTable: ['?seed=1&by=line&round=20&step=48&table=hidden'],
  ring: ['?seed=1&round=21&arrays=ring'],
  sweepRing: ['?rules=card-wars&round=40&arrays=ring'],
  more: ['?seed=1&slip=no-mod', (page) => more(page)],
  moreAlone: ['?seed=1&arrays=hidden', (page) => more(page)],
  help: ['?seed=1', dialog('Help')],
  rounds: ['?seed=1&round=30', dialog('List of rounds')],
  coin: ['?seed=1', dialog('Why flip a coin?')],
  examples: ['?seed=1', dialog('Examples')],
  editor: [
    '?rules=card-wars',
    dialog('Edit rules or deal', async (page) => {
      await page.getByRole('textbox', { name: 'Deal' }).fill('43 8 | 51 1 0');
      await expect(page.getByRole('alert')).toBeVisible();
    }),
  ],
  labRules: ['?seed=1&view=lab', dialog('Edit rules')],
  lab: [
    '?seed=1&view=lab&set=suit-war&set=classic&set=card-wars&set=suit-war+pickup:p1-first&games=2000&run=games',
    async (page) => {
      await finished(page);
      for (const index of [0, 1]) await page.getByText('The numbers').nth(index).click();
      await expect(page.getByRole('columnheader', { name: 'Example' })).toBeVisible();
    },
  ],
  firstLook: ['?seed=1&view=lab', (page) => expect(page.getByText(/^All 5,000 games/)).toBeVisible()],
  census: ['?seed=1&view=lab', (page) => button(page, 'Census of every deal').click()],
  check: ['?ranks=4&suits=1&seed=1&view=check', (page) => checkLog(page, BAD_LOG)],
  checkBattle: ['?view=check', (page) => checkLog(page, 'Round 1: 4 vs K, player 1 wins')],
  checkArrays: ['?seed=1&view=check', (page) => checkLog(page, UNCLEARED_LOG)],
  noCode: ['?view=code'],
  code: ['?view=code', tryExample],
  failingCall: [
    '?view=code',
    async (page) => {
      await tryExample(page);
      await dialog('Step through this call')(page);
      await expect(page.getByRole('region', { name: 'My code' })).toBeInViewport();
    },
  ],
  sketchGame: ['?view=code', async (page) => (await tryExample(page), playToFault(page))],
  classes: [
    '?view=code&rules=card-wars',
    async (page) => {
      await openFiles(page, CLASSES);
      await page.getByRole('textbox').fill(SUITLESS.printed);
    },
  ],
  wholeClass: ['?view=code', openClass],
  practice: ['?seed=1&view=practice&topic=add', (page) => page.locator('[data-bin="0"]').click()],
  score: [
    '?seed=1&view=practice&topic=compare&questions=3',
    async (page) => {
      for (let question = 0; question < 3; question++) {
        await page.locator('[data-ask] button').first().click();
        await button(page, 'Show me').click();
        await button(page, 'Next').click();
      }
    },
  ],
  hiddenCard: ['?seed=1&view=practice&topic=cards'],
  noClasses: ['?view=code&rules=card-wars'],
  findTheBug: ['?seed=1&view=practice&topic=find-the-bug'],
  whatToPrint: ['?rules=suit-war&seed=1&view=check'],
};

export async function visit(page, place) {
  const [query, act] = PLACES[place];
  await page.goto(query);
  await expect(page.locator('main .panel').first()).toBeVisible();
  await act?.(page);
  await page.evaluate(async () => {
    await document.fonts.ready;
    const finite = document
      .getAnimations()
      .filter(({ effect }) => effect.getTiming().iterations !== Infinity);
    await Promise.allSettled(finite.map((animation) => animation.finished));
  });
}

/** Drops files on the window, and says whether the page has kept the browser from opening them. */
export const drop = (page, files) =>
  page.evaluate((entries) => {
    const dataTransfer = new DataTransfer();
    for (const [name, text] of entries) dataTransfer.items.add(new File([text], name));
    const event = new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true });
    return document.body.dispatchEvent(event) ? 'opened' : 'kept';
  }, Object.entries(files));
