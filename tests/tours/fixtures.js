import { writeFileSync } from 'node:fs';
import { expect, test as base } from '../browser/fixtures';
import { startFirefox } from './firefox.js';
import { WINDOW } from './programs.js';
import { visitor } from './visitor.js';
import { startWebKit } from './webkit.js';

const ENGINES = { firefox: startFirefox, webkit: startWebKit };

/** One browser at a time. Each test leaves a screenshot, and any error in the page fails it. */
export const test = base.extend({
  driver: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
    async ({}, use, { project }) => {
      const driver = await ENGINES[project.name]();
      console.log(driver.version);
      await use(driver);
      await driver.close();
    },
    { scope: 'worker' },
  ],
  file: [undefined, { option: true }],
  user: async ({ driver, site, file }, use, info) => {
    const user = visitor(driver, file ?? site);
    await use(user);
    writeFileSync(info.outputPath('end.png'), await driver.screenshot());
    if ((await driver.run(() => innerWidth)) !== WINDOW.width) await user.zoom(1);
    expect(await driver.run(() => window.faults)).toEqual([]);
  },
});
