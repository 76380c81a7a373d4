// The package. All that it exports is a promise to the programs that import it.

import { checkLog } from './check/checkLog';
import { readLog } from './check/log';
import { type CheckResult, resultOf } from './check/result';
import type { TestResult } from './code/checklist';
import { tabsOf } from './code/sketch/tabs';
import { testTabs } from './code/sketch/testTabs';
import { InputError } from './input/error';
import { kindOf, OptionReader } from './input/optionReader';
import type { CensusOptions, CheckOptions, PlayOptions, SimulateOptions } from './input/options';
import { readCensus, runCensus } from './node/census';
import { readAssignment } from './node/check';
import { playGame } from './node/play';
import type { CensusResult, PlayResult, SimulateResult } from './node/results';
import { readSimulation, runSimulation } from './node/simulate';

export { InputError };
export type {
  CensusOptions,
  CensusResult,
  CheckOptions,
  CheckResult,
  PlayOptions,
  PlayResult,
  SimulateOptions,
  SimulateResult,
  TestResult,
};

/** Plays one game to its end. */
export function play(options: PlayOptions = {}): PlayResult {
  return playGame(OptionReader.ofKeys(options, ['deal', 'numbers', 'seed', 'game', 'p1', 'p2', 'maxRounds']))
    .result;
}

/** Plays many games of one seed: shuffles, or one deal with fresh coins. */
export async function simulate(options: SimulateOptions = {}): Promise<SimulateResult> {
  const reader = OptionReader.ofKeys(options, [
    'deal',
    'numbers',
    'games',
    'firstGame',
    'seed',
    'threads',
    'maxRounds',
  ]);
  return (await runSimulation(readSimulation(reader))).result;
}

/** Plays every deal of a deck of up to 12 cards, under a fixed pickup. */
export async function census(options: CensusOptions = {}): Promise<CensusResult> {
  return (await runCensus(readCensus(OptionReader.ofKeys(options, ['threads'])))).result;
}

/** Holds what a program printed to the rules, and finds the first thing that is wrong. */
export function check(text: string, options: CheckOptions = {}): CheckResult {
  if (typeof text !== 'string')
    throw new InputError(
      `The log must be a string, not ${kindOf(text)}. Read a file with the encoding 'utf8'.`,
    );
  const { rules, deal } = readAssignment(OptionReader.ofKeys(options, ['deal', 'numbers', 'maxRounds']));
  return resultOf(checkLog(readLog(text), rules, deal));
}

/** Tests each part of a Suit War sketch, given as its text, or as its tabs' texts by file name. */
export function testSketch(source: string | Readonly<Record<string, string>>): TestResult {
  return testTabs(tabsOf(source));
}
