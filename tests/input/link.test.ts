import fc from 'fast-check';
import { expect, test } from 'vitest';
import { PRESETS } from '../../src/engine/rules';
import { readLink, writeLink } from '../../src/input/link';
import { anySetup } from '../support/games';

test('an empty link is Suit War on a fresh seed, and Card Wars opens on 469', () => {
  const seeds = new Set([1, 2, 3].map(() => readLink('').link.setup.seed));
  expect(seeds.size).toBeGreaterThan(1);
  expect(readLink('')).toMatchObject({
    problems: [],
    link: { setup: { rules: PRESETS['suit-war'], game: 0, maxRounds: 1e6 } },
  });
  expect(readLink('?rules=card-wars').link.setup.seed).toBe(469);
});

test.each([
  ['rules=poker', 'rules'],
  ['rules=__proto__', 'rules'],
  ['seed=-1', 'seed'],
  ['seed=4294967296', 'seed'],
  ['seed=', 'seed'],
  ['seed=1&seed=2', 'seed'],
  ['game=1.5', 'game'],
  ['faceDown=6', 'faceDown'],
  ['face-down=1', 'faceDown'],
  ['sumEleven=maybe', 'sumEleven'],
  ['ranks=1&suits=1', 'ranks'],
  ['rules=card-wars&ranks=2', 'loseAt'],
  ['rules=card-wars&slip=no-mod', 'slip'],
  ['round=x', 'round'],
  ['step=-2', 'step'],
  ['by=page', 'by'],
  ['maxRounds=0', 'maxRounds'],
  ['view=attic', 'view'],
  ['deal=AC+1X|2C', 'deal'],
  ['view=lab&games=0', 'games'],
  ['view=lab&set=classic+faceDown:7', 'faceDown'],
  ['view=lab&set=classic+jokers:2', 'jokers'],
  ['view=check&set=poker', 'set'],
])('?%s gets a message that names %s, and the rest of the link still counts', (query, name) => {
  const { link, problems } = readLink(`?${query}&p1=North`);
  expect(problems).toEqual([expect.stringContaining(name)]);
  expect(link.names[0]).toBe('North');
  expect(readLink(writeLink(link)).problems).toEqual([]);
});

test("other people's parameters pass in silence", () => {
  expect(readLink('?utm_source=course&fbclid=1').problems).toEqual([]);
});

test('any link reads back as it was written', () => {
  const name = fc.string({ unit: 'grapheme' });
  const anyLink = fc.record({
    setup: anySetup,
    arrays: fc.constantFrom('rows', 'ring', 'hidden'),
    table: fc.constantFrom('shown', 'hidden'),
    names: fc.tuple(name, name),
    position: fc.record({ round: fc.integer({ min: -1, max: 9999 }), step: fc.integer({ min: 1, max: 60 }) }),
    by: fc.constantFrom('round', 'line'),
    laps: fc.boolean(),
    view: fc.constantFrom('table', 'lab', 'check'),
  });
  fc.assert(
    fc.property(anyLink, (link) => {
      expect(readLink(writeLink(link))).toMatchObject({ link, problems: [] });
    }),
  );
});

test('set=auto is for the log check alone, and without it a link keeps the rules of the table', () => {
  const query = '?rules=classic&seed=1&view=check&set=auto';
  expect(readLink(query)).toMatchObject({ link: { checking: 'auto' }, problems: [] });
  expect(writeLink(readLink(query).link)).toBe(query);
  expect(readLink('?rules=classic&view=check').link.checking).toMatchObject({ preset: 'classic' });
  expect(readLink('?view=check&ace=high').link.checking).toMatchObject({ rules: { ace: 'high' } });
  expect(readLink('?view=check&seed=1').link.checking).toBe('auto');
  expect(readLink('?view=lab&set=auto').problems).toEqual([expect.stringContaining('set')]);
});
