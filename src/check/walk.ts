// One walk through a game's lines, under one set of rules, as far as the first that stops it.

import type { Pair } from '../engine/cards';
import { leaderBy } from '../engine/game';
import type { Deal, RuleSet } from '../engine/setup';
import { counted } from '../words/numbers';
import { binsOfHand, brokenRing, learnHand } from './arrays';
import { lacksSuit, needsSuits } from './faces';
import type { Objection } from './findings';
import { type Entry, type EntryOf, type GameLines, kindOf } from './log';
import { MISPRINTS } from './misprints';
import * as objections from './objections';
import { Table } from './table';

/** What is wrong with a line, or else why the log cannot be judged from there on. */
type Problem = Objection | string;

/** A line that tells how a round went. */
type Claim = EntryOf<'winner' | 'counts' | 'array'>;

const areEqual = (one: Pair<number>, other: Pair<number>): boolean => String(one) === String(other);

const plus = ([first, second]: Pair<number>, cards: number): Pair<number> => [first + cards, second + cards];

export class Walk {
  readonly table: Table;
  readonly stop?: { entry: Entry; problem: Problem };
  /** The latest pair that has been reached, and the earlier one that holds a card which it cannot have. */
  pair?: EntryOf<'pair'>;
  earlierPair?: EntryOf<'pair'>;
  /** The rounds in which more could have failed than a card that comes twice. */
  tested = 0;
  /** What has been held to the rules so far. */
  readonly seen = { dealtArrays: 0, winner: false, winnings: false, result: false };

  private at = 0;
  private lastTested = 0;
  /** The kinds of claim that have fitted since the latest pair. */
  private fitted: string[] = [];
  /** The first round with a winner in which the hands were printed rightly, and so after the pickup. */
  private provedIn = Infinity;
  /** Whether counts in mid-war have shown that somebody has taken the pot. */
  private isPotGone = false;

  constructor(
    readonly game: GameLines,
    ruleSet: RuleSet,
    deal?: Deal,
  ) {
    this.table = new Table(ruleSet, deal);
    for (; this.at < game.entries.length && !this.stop; this.at++) {
      const entry = game.entries[this.at];
      const problem = this.follow(entry);
      if (problem) this.stop = { entry, problem };
    }
  }

  private follow(entry: Entry): Problem | undefined {
    const { isCutShort, isAtWar, rules, countsBefore } = this.table;
    if (entry.kind === 'pair') return this.misnumbered(entry) ?? this.followPair(entry);
    if (entry.kind === 'result') return this.followResult(entry);
    if (entry.kind === 'unreadable' || isCutShort) return undefined;
    if (entry.kind === 'counts' && rules.pickup === 'aside') return undefined;
    if (!isAtWar) return this.followClaim(entry);
    if (entry.kind === 'counts') this.isPotGone = entry.counts.some((count, at) => count > countsBefore[at]);
    return entry.kind === 'winner' ? MISPRINTS.noDecidingPair : undefined;
  }

  private countAsTested(): void {
    if (this.lastTested < this.table.rounds) this.tested++;
    this.lastTested = this.table.rounds;
  }

  private ahead<Kind extends Entry['kind']>(kind: Kind): EntryOf<Kind> | undefined {
    return this.game.entries.find((entry, at): entry is EntryOf<Kind> => at > this.at && entry.kind === kind);
  }

  /** The numbers may skip one for each war, since a program may count a war as a round. */
  private skipsTo(next?: EntryOf<'pair'>): boolean {
    const { isAtWar, wars } = this.table;
    return next !== undefined && next.round > (this.pair?.round ?? 0) + 1 + (isAtWar ? 0 : wars);
  }

  private misnumbered(next: EntryOf<'pair'>): string | undefined {
    const { pair, table, game } = this;
    if (!pair) return this.skipsTo(next) ? MISPRINTS.lateStart : undefined;
    if (this.seen.result) return MISPRINTS.afterResult;
    if (this.skipsTo(next) || next.round < pair.round) return MISPRINTS.skip;
    if (next.round === pair.round)
      return table.isAtWar || table.isCutShort ? undefined : MISPRINTS.secondPair;
    if (!table.isAtWar) return undefined;
    if (this.isPotGone) return MISPRINTS.noDecidingPair;
    return game.entries.some(({ kind }) => kind === 'winner') ? undefined : MISPRINTS.unsurePair;
  }

  private followPair(pair: EntryOf<'pair'>): Problem | undefined {
    const { table, game } = this;
    if (needsSuits(table.rules) && pair.cards.some(lacksSuit)) return MISPRINTS.noSuits;
    this.pair = pair;
    this.isPotGone = false;
    this.fitted = [];
    if (table.finish) return objections.playsOn(table, pair.cards);
    const misplay = table.play(pair.cards);
    if (misplay) {
      const face = pair.cards[misplay.player];
      const earlier = lacksSuit(face) ? [] : game.pairs.slice(0, game.pairs.indexOf(pair));
      this.earlierPair = earlier.findLast(({ cards }) => cards.includes(face));
      return objections.wrongCard(table, misplay, face, this.earlierPair?.round);
    }
    this.seen.winnings ||= table.unplayed.some((left) => left < 0);
    if (this.seen.winnings) this.countAsTested();
    return undefined;
  }

  private followClaim(claim: Claim): Problem | undefined {
    const { rounds, winner } = this.table;
    const problem = this.problemWith(claim);
    if (typeof problem === 'object' && this.fitted.includes(kindOf(claim))) return MISPRINTS.secondClaim;
    // Just before a gap, the line may belong to the round that is missing. The next pair will tell of that.
    if (problem) return this.skipsTo(this.ahead('pair')) ? undefined : problem;
    this.fitted.push(kindOf(claim));
    this.countAsTested();
    if (winner !== undefined) this.seen.winner = true;
    if (winner !== undefined && claim.kind !== 'winner') this.provedIn = Math.min(this.provedIn, rounds);
    return undefined;
  }

  private problemWith(claim: Claim): Problem | undefined {
    const { table } = this;
    if (claim.kind === 'array') return brokenRing(table, claim) ?? this.problemWithHand(claim);
    if (claim.kind === 'winner' && !table.battle) return MISPRINTS.earlyWinner;
    if (claim.kind === 'winner')
      return claim.player === table.winner ? undefined : objections.wrongWinner(table, claim.player);
    const [first, second] = claim.counts;
    const [rightFirst, rightSecond] = table.counts;
    if (first === rightFirst && second === rightSecond) return undefined;
    const extra = first + second - rightFirst - rightSecond;
    const objection = objections.wrongCounts(table, `${objections.countsWords(claim.counts)}.`, extra);
    return this.misplaced((counts) => areEqual(counts, claim.counts)) ?? objection;
  }

  private problemWithHand(array: EntryOf<'array'>): Problem | undefined {
    const { table, seen } = this;
    const { player } = array;
    const { length } = binsOfHand(array);
    if (length !== table.counts[player]) {
      const objection = objections.wrongCounts(table, `hand${player + 1} holds ${counted(length, 'card')}.`);
      return this.misplaced((counts) => counts[player] === length) ?? objection;
    }
    if (!table.battle) seen.dealtArrays++;
    seen.winnings ||= length > table.unplayed[player];
    return learnHand(table, array);
  }

  /** Until the prints are known to follow the pickup, the hands of another moment are no fault of the game's. */
  private misplaced(areShown: (counts: Pair<number>) => boolean): string | undefined {
    const { battle, winner, rounds, counts, countsBefore, countsLaid } = this.table;
    if (!battle) return areShown(plus(counts, -1)) ? MISPRINTS.afterLaying : undefined;
    if (this.provedIn < rounds || ![countsBefore, countsLaid, plus(countsLaid, 1)].some(areShown))
      return undefined;
    // A pair that is never destroyed leaves these counts too. But prints that come too soon show its loss a round later.
    const next = this.ahead('counts');
    return winner !== undefined || !next || areEqual(next.counts, counts)
      ? MISPRINTS.beforePickup
      : undefined;
  }

  private followResult({ finish }: EntryOf<'result'>): Problem | undefined {
    const { table } = this;
    const { rules, finish: right } = table;
    if (right === undefined) {
      const isHouseRule = finish === 'draw' || (rules.tie === 'war' && finish === leaderBy(table.scores));
      return isHouseRule ? MISPRINTS.houseRule : objections.endsEarly(table, finish);
    }
    if (right === 'undecided' && finish !== 'draw') return MISPRINTS.houseRule;
    // After a draw in Card Wars the defender keeps the country, which a program may well call a win.
    const defenderHolds = right === 'draw' && finish === 'p1' && rules.compare === 'card-wars';
    if (right !== 'undecided' && finish !== right && !defenderHolds)
      return objections.wrongResult(table, right, finish);
    this.seen.result = true;
    this.countAsTested();
    return undefined;
  }
}
