import { SUITS } from '../engine/cards';
import { OUTCOMES } from '../engine/ending';
import type { Rules } from '../engine/rules';
import type { Deal } from '../engine/setup';
import { Kernel } from './kernel/kernel';
import { type Engine, hasEnded, OUTCOME_CODES, type ResultReader, type Results } from './kernel/results';
import { kernelKnows } from './kernel/settings';
import { ReadableEngine } from './readable';
import { addGroup, emptyTally, noGames, type Tally } from './tally';

/** The games of one seed under one set of rules or, with no seed, every deal of its deck. */
export interface Job {
  rules: Rules;
  maxRounds: number;
  seed?: number;
  /** Replaces the shuffle, so that the games of the seed differ only in their coins. A census takes none. */
  deal?: Deal;
}

/** Games shorter than this are counted in arrays, which are much quicker than a map. */
const SHORT = 1 << 13;

const OUTCOME_COUNT = OUTCOMES.length;
const SLOTS = SHORT + (SUITS + 1) * OUTCOME_COUNT;

function engineFor({ rules, maxRounds, seed, deal }: Job): Engine {
  const Chosen = kernelKnows(rules) ? Kernel : ReadableEngine;
  return new Chosen(rules, maxRounds, seed === undefined ? undefined : deal);
}

/** Plays ranges of a job's games, and tallies them. */
export class Counter {
  /** A slot for each short length, and then one for each outcome with each number of top-ranked cards. */
  private readonly games = new Uint32Array(SLOTS);
  private readonly examples = new Uint32Array(SLOTS);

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
    for (const entry of tally.byTopCards) {
      for (const outcome of OUTCOMES) {
        const slot = SHORT + entry.cards * OUTCOME_COUNT + OUTCOME_CODES[outcome];
        if (games[slot] === 0) continue;
        addGroup(tally.outcomes[outcome], { games: games[slot], example: examples[slot] });
        entry.games += games[slot];
        if (outcome === 'p1') entry.won = games[slot];
        if (outcome === 'p2') entry.lost = games[slot];
      }
    }
    return tally;
  }

  private add(tally: Tally, results: Results): void {
    const { games, examples } = this;
    let battles = 0;
    let wars = 0;
    let bestCardWins = 0;
    for (let index = 0, game = results.first; index < results.games; index++, game++) {
      const outcome = results.outcomeCode(index);
      const rounds = results.rounds(index);
      battles += results.battles(index);
      wars += results.wars(index);
      bestCardWins += Number(outcome === results.bestCardHolder(index));
      const slot = SHORT + results.topCards(index) * OUTCOME_COUNT + outcome;
      if (games[slot]++ === 0) examples[slot] = game;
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
