import type { Deal, RuleSet } from '../engine/setup';
import { InputError } from '../input/error';
import type { OptionReader } from '../input/optionReader';
import { DEFAULT_GAMES } from '../input/plan';
import { LAST_SEED } from '../input/schema';
import { leavesAnythingToChance } from '../simulate/studyPlan';
import type { Summary } from '../simulate/summary';
import { summarise } from '../simulate/tally';
import { grouped } from '../words/numbers';
import type { SimulateResult } from './results';
import type { Listeners } from './threads';
import { type OnNote, readRulesAndDeal } from './typedDeal';

export interface Simulation {
  ruleSet: RuleSet;
  deal?: Deal;
  seed: number;
  range: { first: number; count: number };
  threads?: number;
}

export function readSimulation(options: OptionReader, onNote?: OnNote): Simulation {
  const { ruleSet, deal } = readRulesAndDeal(options, onNote);
  const seed = options.seed(ruleSet);
  const first = options.field('game', 'firstGame') ?? 0;
  const games = options.field('games') ?? DEFAULT_GAMES;
  const count = leavesAnythingToChance({ ...ruleSet, deal }) ? games : 1;
  if (first + count - 1 > LAST_SEED) {
    throw new InputError(
      `A seed's games end at number ${grouped(LAST_SEED)}. Lower ${options.label('firstGame')} or ${options.label('games')}.`,
    );
  }
  return { ruleSet, deal, seed, range: { first, count }, threads: options.field('threads') };
}

export async function runSimulation(
  { ruleSet, deal, seed, range, threads }: Simulation,
  listeners?: Listeners,
): Promise<{ summary: Summary; result: SimulateResult }> {
  // Loaded late, so that playing one game does not wait for the kernel.
  const { countOnThreads } = await import('./threads');
  const tally = await countOnThreads({ ...ruleSet, deal, seed }, { range, threads, ...listeners });
  const summary = summarise(tally);
  const { games, outcomes, rounds, bestCard, byTopCards } = summary;
  const { battles, wars } = tally;
  return {
    summary,
    result: { games, battles, wars, outcomes, rounds, bestCard, byTopCards, seed, firstGame: range.first },
  };
}
