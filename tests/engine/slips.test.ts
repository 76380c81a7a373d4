import { expect, test } from 'vitest';
import { Recording } from '../../src/replay/recording';
import { setupOf } from '../support/games';

test.each([
  ['bin-not-cleared', 'the bin was never cleared'],
  ['pointer-not-stored', 'the pointer is wrong'],
  ['no-mod', 'the pointer is wrong'],
])('the guard that stops %s says only that %s', (slip, cause) => {
  for (const preset of ['suit-war', 'classic']) {
    for (let seed = 1; seed <= 20; seed++) {
      const { crash } = new Recording(setupOf(preset, {}, { seed, slip })).extendTo(200);
      expect(crash.message.split(': ')[1]).toBe(`${cause}.`);
    }
  }
});
