import { OUTCOMES } from '../engine/ending';
import type { Rules } from '../engine/rules';
import { BATTLES, BEST_CARD_HOLDER, DRAW, OUTCOME, RESULT_WORDS, ROUNDS, WARS } from './kernel/codes';
import { Kernel, type ResultReader } from './kernel/kernel';
import { addGroup, byOutcome, emptyTally, noGames, type Tally } from './tally';

/** The games of one seed under one set of rules or, with no seed, every deal of its deck. */
export interface Job {
  rules: Rules;
  maxRounds: number;
  seed?: number;
}

/** Games shorter than this are counted in arrays, which are much quicker than a map. */
const SHORT = 1 << 13;

/** Plays ranges of a job's games on the kernel, and tallies them. */
export class Counter {
  private readonly kernel: Kernel;
  /** A slot for each short length, and then one for each outcome. */
  private readonly games = new Uint32Array(SHORT + OUTCOMES.length);
  private readonly examples = new Uint32Array(SHORT + OUTCOMES.length);

  constructor(private readonly job: Job) {
    this.kernel = new Kernel(job.rules, job.maxRounds);
  }

  count(first: number, count: number, eachBatch?: ResultReader): Tally {
    const tally = { ...emptyTally(), games: count };
    const read: ResultReader = (results, from) => {
      this.add(tally, results, from);
      eachBatch?.(results, from);
    };
    this.games.fill(0);
    if (this.job.seed === undefined) this.kernel.playOrders(first, count, read);
    else this.kernel.playGames(this.job.seed, first, count, read);

    const { games, examples } = this;
    for (let rounds = 0; rounds < SHORT; rounds++) {
      if (games[rounds] > 0) tally.lengths.set(rounds, { games: games[rounds], example: examples[rounds] });
    }
    tally.outcomes = byOutcome((_, index) =>
      games[SHORT + index] > 0
        ? { games: games[SHORT + index], example: examples[SHORT + index] }
        : noGames(),
    );
    return tally;
  }

  private add(tally: Tally, results: Int32Array, first: number): void {
    const { games, examples } = this;
    let [battles, wars, bestCardWins] = [0, 0, 0];
    for (let at = 0, game = first; at < results.length; at += RESULT_WORDS, game++) {
      const outcome = results[at + OUTCOME];
      const rounds = results[at + ROUNDS];
      battles += results[at + BATTLES];
      wars += results[at + WARS];
      bestCardWins += Number(outcome === results[at + BEST_CARD_HOLDER]);
      if (games[SHORT + outcome]++ === 0) examples[SHORT + outcome] = game;
      if (outcome > DRAW) continue;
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
