import { OUTCOMES } from '../engine/ending';
import type { Rules } from '../engine/rules';
import { Kernel } from './kernel/kernel';
import { type Engine, hasEnded, OUTCOME_CODES, type ResultReader, type Results } from './kernel/results';
import { kernelKnows } from './kernel/settings';
import { ReadableEngine } from './readable';
import { addGroup, byOutcome, emptyTally, noGames, type Tally } from './tally';

/** The games of one seed under one set of rules or, with no seed, every deal of its deck. */
export interface Job {
  rules: Rules;
  maxRounds: number;
  seed?: number;
}

/** Games shorter than this are counted in arrays, which are much quicker than a map. */
const SHORT = 1 << 13;

const engineFor = ({ rules, maxRounds }: Job): Engine =>
  kernelKnows(rules) ? new Kernel(rules, maxRounds) : new ReadableEngine(rules, maxRounds);

/** Plays ranges of a job's games, and tallies them. */
export class Counter {
  /** A slot for each short length, and then one for each outcome. */
  private readonly games = new Uint32Array(SHORT + OUTCOMES.length);
  private readonly examples = new Uint32Array(SHORT + OUTCOMES.length);

  constructor(
    private readonly job: Job,
    private readonly engine: Engine = engineFor(job),
  ) {}

  count(first: number, count: number, eachBatch?: ResultReader): Tally {
    const tally = { ...emptyTally(), games: count };
    const read: ResultReader = (results) => {
      this.add(tally, results);
      eachBatch?.(results);
    };
    this.games.fill(0);
    if (this.job.seed === undefined) this.engine.playOrders(first, count, read);
    else this.engine.playGames(this.job.seed, first, count, read);

    const { games, examples } = this;
    for (let rounds = 0; rounds < SHORT; rounds++) {
      if (games[rounds] > 0) tally.lengths.set(rounds, { games: games[rounds], example: examples[rounds] });
    }
    tally.outcomes = byOutcome((outcome) => {
      const slot = SHORT + OUTCOME_CODES[outcome];
      return games[slot] > 0 ? { games: games[slot], example: examples[slot] } : noGames();
    });
    return tally;
  }

  private add(tally: Tally, results: Results): void {
    const { games, examples } = this;
    let [battles, wars, bestCardWins] = [0, 0, 0];
    for (let index = 0, game = results.first; index < results.games; index++, game++) {
      const outcome = results.outcomeCode(index);
      const rounds = results.rounds(index);
      battles += results.battles(index);
      wars += results.wars(index);
      bestCardWins += Number(outcome === results.bestCardHolder(index));
      if (games[SHORT + outcome]++ === 0) examples[SHORT + outcome] = game;
      if (!hasEnded(outcome)) continue;
      if (rounds >= SHORT) {
        const group = tally.lengths.get(rounds) ?? noGames();
        addGroup(group, { games: 1, example: game });
        tally.lengths.set(rounds, group);
      } else if (games[rounds]++ === 0) examples[rounds] = game;
    }
    tally.battles += battles;
    tally.wars += wars;
    tally.bestCardWins += bestCardWins;
  }
}
