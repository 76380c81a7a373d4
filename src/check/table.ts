// One game as far as its log has shown it. The pairs give every winner, so nothing is searched for.

import { type Card, forBoth, opponent, type Pair, type Player, PLAYERS } from '../engine/cards';
import { generateDeck } from '../engine/deck';
import { type Finish, finishWhenOut, handSizes, leaderBy } from '../engine/game';
import { judge, type Judgement } from '../engine/judge';
import { DEFAULT_MAX_ROUNDS, hasFixedPickup, layoutOf, type Rules } from '../engine/rules';
import { firstToGoUnder } from '../engine/round';
import type { Deal, RuleSet } from '../engine/setup';
import { asCard, type Face, lacksSuit } from './faces';
import { type Group, groupOf, Hand, merged, ruleOut } from './hand';
import { Turns } from './turns';

/** Why a player cannot lay a card: it is not among those that come next, or another has waited too long. */
export interface Misplay {
  player: Player;
  waiting?: Card;
}

const WINNERS = { p1: 0, p2: 1, war: undefined, destroy: undefined } as const;

export class Table {
  readonly rules: Rules;
  readonly deck: readonly Card[];
  readonly hands: Pair<Hand>;
  readonly aside: Pair<number> = [0, 0];
  readonly destroyed = new Set<Card>();
  /** How many of their dealt cards each player has yet to lay. */
  readonly unplayed: Pair<number>;
  /** Those that have been begun. */
  rounds = 0;
  /** In the latest round. */
  wars = 0;
  battle?: { faces: Pair<Face>; judgement: Judgement };
  /** What each player held when the latest round began, and once its cards were laid. */
  countsBefore: Pair<number>;
  countsLaid: Pair<number>;
  /** Whether somebody was too short for a war. */
  isCutShort = false;
  /** Set once the game is over. At a limit that does not decide it, it is `undecided`. */
  finish?: Finish | 'undecided';

  private laid: Pair<Group[]> = [[], []];
  private readonly turns?: Pair<Turns>;
  private readonly limit: number;

  constructor(
    readonly ruleSet: RuleSet,
    readonly deal?: Deal,
  ) {
    const { rules, maxRounds } = ruleSet;
    this.rules = rules;
    this.deck = deal?.flat() ?? generateDeck(rules);
    this.unplayed = handSizes({ rules, deal });
    const mixes = rules.pickup === 'reshuffle' || layoutOf(rules) === 'sweep';
    const shuffled = (player: Player): Group[] => [{ size: this.unplayed[player], cards: this.deck }];
    this.hands = forBoth((player) => new Hand(deal?.[player].map(groupOf) ?? shuffled(player), mixes));
    this.countsBefore = this.countsLaid = this.counts;
    if (layoutOf(rules) === 'sweep' && rules.pickup !== 'reshuffle') this.turns = forBoth(() => new Turns());
    // The usual limit is ours, and no student's program knows of it.
    this.limit = maxRounds === DEFAULT_MAX_ROUNDS && rules.atLimit === 'undecided' ? Infinity : maxRounds;
  }

  get counts(): Pair<number> {
    return [this.hands[0].count, this.hands[1].count];
  }

  /** What decides a game that is stopped. */
  get scores(): Pair<number> {
    return this.rules.pickup === 'aside' ? this.aside : this.counts;
  }

  get isAtWar(): boolean {
    return this.battle?.judgement.verdict === 'war' && !this.isCutShort;
  }

  /** Of the latest round, once it has one. */
  get winner(): Player | undefined {
    return this.battle && WINNERS[this.battle.judgement.verdict];
  }

  get isAtLimit(): boolean {
    return this.rounds >= this.limit;
  }

  /** Plays the next two face-up cards of a game that is not over, and any that lie face down before them. */
  play(faces: Pair<Face>): Misplay | undefined {
    if (this.isAtWar) this.layFaceDown();
    else {
      this.rounds++;
      this.wars = 0;
      this.countsBefore = this.counts;
    }
    for (const player of PLAYERS) {
      const face = faces[player];
      if (!this.lay(player, face)) return { player };
      const waiting = lacksSuit(face) ? undefined : this.turns?.[player].play(face);
      if (waiting !== undefined) return { player, waiting };
    }
    const judgement = judge(this.rules, [asCard(faces[0]), asCard(faces[1])]);
    this.battle = { faces, judgement };
    this.countsLaid = this.counts;
    if (judgement.verdict === 'war') this.beginWar();
    else this.endRound(faces);
    return undefined;
  }

  private lay(player: Player, face?: Face): boolean {
    const card = this.hands[player].lay(face);
    if (!card) return false;
    // A card that has been seen is in no other place.
    if (face !== undefined && !lacksSuit(face)) {
      for (const hand of this.hands) ruleOut(face, hand.groups);
      for (const laid of this.laid) ruleOut(face, laid);
    }
    this.laid[player].push(card);
    this.unplayed[player]--;
    return true;
  }

  private layFaceDown(): void {
    for (const player of PLAYERS) {
      const faceDown = Math.min(this.rules.faceDown, this.hands[player].count - 1);
      for (let card = 0; card < faceDown; card++) this.lay(player);
    }
  }

  private beginWar(): void {
    const { faceDown, shortWar } = this.rules;
    const needed = shortWar === 'last-card' ? 1 : faceDown + 1;
    const finish = finishWhenOut(this.hands[0].count < needed, this.hands[1].count < needed);
    this.wars++;
    this.isCutShort = finish !== undefined;
    if (finish) this.end(shortWar === 'draw' ? 'draw' : finish);
  }

  private endRound(faces: Pair<Face>): void {
    if (this.winner !== undefined) this.pickUp(this.winner, faces);
    else if (!faces.some(lacksSuit)) for (const card of faces) this.destroyed.add(card);
    this.laid = [[], []];
    const { loseAt, atLimit } = this.rules;
    const finish = finishWhenOut(this.hands[0].count <= loseAt, this.hands[1].count <= loseAt);
    if (finish) this.end(finish);
    else if (this.isAtLimit) this.finish = atLimit === 'most-cards' ? leaderBy(this.scores) : 'undecided';
  }

  private pickUp(winner: Player, faces: Pair<Face>): void {
    const first = firstToGoUnder(this.rules, winner);
    const pot = [...this.laid[first], ...this.laid[opponent(first)]];
    if (this.rules.pickup === 'aside') this.aside[winner] += pot.length;
    else
      for (const group of hasFixedPickup(this.rules) ? pot : [pot.reduce(merged)])
        this.hands[winner].add(group);
    if (!faces.some(lacksSuit)) this.turns?.[winner].win(this.rounds, faces[winner], faces[opponent(winner)]);
  }

  private end(finish: Finish): void {
    this.finish = this.rules.pickup === 'aside' ? leaderBy(this.aside) : finish;
  }
}
