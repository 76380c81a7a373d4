// Real programs have several faults at once, and mostly not the modelled ones.

import { expect, test } from 'vitest';
import { checkLog } from '../../src/check/checkLog';
import { InputError } from '../../src/input/error';
import { attempt } from '../../src/input/schema';
import { BUGS } from '../support/programs/bugs';
import { caseFor, describeCase } from '../support/programs/cases';
import { diceFor } from '../support/programs/dice';
import { QUIRKS } from '../support/programs/quirks';
import { showsSuits } from '../support/programs/style';

const LOGS = Number(process.env.FAULTY_LOGS ?? 16);
const MODELLED = [
  'face-down-dropped',
  'tie-added-twice',
  'pot-on-top',
  'crowns-loser',
  'bridge-suits',
  undefined,
];

function faultyLog(seed) {
  const { pick } = diceFor('quirks', seed);
  const names = [...new Set([0, 1].map(() => pick(...Object.keys(QUIRKS))))];
  const bug = pick(...MODELLED);
  const log = caseFor(
    seed,
    bug,
    names.map((name) => QUIRKS[name]),
  );
  const own = [...(bug ? [BUGS[bug].slip] : []), ...names.flatMap((name) => QUIRKS[name].alike)];
  return { log, own, title: `${names.join(', ')}: ${describeCase(log)}` };
}

/** It prints suits, winners and counts, and goes on for a lap after the first fault. */
const showsFault = ({ program, style, later }) =>
  program.kind !== 'any' &&
  program.rules.pickup !== 'aside' &&
  showsSuits(style) &&
  style.claim &&
  style.counts &&
  later >= 30;

test.each(['given', 'auto'])(
  'with rules %s, faults that show get no tick, and no cause but their own',
  (rules) => {
    const failures = [];
    let [tried, found] = [0, 0];
    for (let seed = 1; tried < LOGS; seed++) {
      const { log, own, title } = faultyLog(seed);
      if (!showsFault(log)) continue;
      tried++;
      const report = attempt(() => checkLog(log.text, rules === 'auto' ? 'auto' : log.ruleSet));
      if (report instanceof InputError) continue;
      const { verdict, departure } = report;
      const strangers = departure?.causes.filter(({ slip }) => !own.includes(slip)) ?? [];
      if (!departure) failures.push(`${verdict}: ${title}`);
      else if (departure.round < log.changedIn) failures.push(`blamed round ${departure.round}: ${title}`);
      else if (strangers.length > 0) failures.push(`blamed ${strangers[0].slip}: ${title}`);
      else found++;
    }
    expect(failures).toEqual([]);
    expect(found).toBeGreaterThanOrEqual(LOGS * 0.85);
  },
);
