import type { RuleSet } from '../engine/setup';
import type { OptionReader } from '../input/optionReader';
import { DEFAULT_GAMES } from '../input/plan';
import { InputError, LAST_SEED } from '../input/schema';
import type { Summary } from '../simulate/summary';
import { summarise } from '../simulate/tally';
import { grouped } from '../words/numbers';
import type { SimulateResult } from './results';
import type { Listeners } from './threads';

interface Simulation {
  ruleSet: RuleSet;
  seed: number;
  range: { first: number; count: number };
  threads?: number;
}

export function readSimulation(options: OptionReader): Simulation {
  const ruleSet = options.ruleSet();
  const seed = options.seed(ruleSet);
  const first = options.field('game', 'firstGame') ?? 0;
  const count = options.field('games') ?? DEFAULT_GAMES;
  if (first + count - 1 > LAST_SEED) {
    throw new InputError(
      `A seed's games end at number ${grouped(LAST_SEED)}. Lower ${options.label('firstGame')} or ${options.label('games')}.`,
    );
  }
  return { ruleSet, seed, range: { first, count }, threads: options.field('threads') };
}

export async function runSimulation(
  { ruleSet, seed, range, threads }: Simulation,
  listeners?: Listeners,
): Promise<{ summary: Summary; result: SimulateResult }> {
  // Loaded late, so that playing one game does not wait for the kernel.
  const { countOnThreads } = await import('./threads');
  const tally = await countOnThreads({ ...ruleSet, seed }, { range, threads, ...listeners });
  const summary = summarise(tally);
  const { games, outcomes, rounds, bestCard } = summary;
  const { battles, wars } = tally;
  return {
    summary,
    result: { games, battles, wars, outcomes, rounds, bestCard, seed, firstGame: range.first },
  };
}
