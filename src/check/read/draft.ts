// One game while it is being read: its observations so far, and the numbers of its rounds.

import { FULL_DECK, type Player } from '../../engine/cards';
import { grouped } from '../../words/numbers';
import type { Observation, ObservedGame } from '../observations';
import type { Claim } from './claims';
import type { ShapeGroup } from './prints';

/** A claim that was made after the last card so far, and what it was taken for. */
export interface LastWord {
  claim: Claim;
  family: ShapeGroup;
  line: number;
  taken?: Observation;
}

const MOST_LAST_WORDS = 9;

export class Draft implements ObservedGame {
  observations: Observation[] = [];
  isNumberedFromStart = false;
  numberedRounds = 0;
  lastWords: LastWord[] = [];
  plays = 0;
  /** A game is cut where its round numbers skip, and nothing after that is kept. */
  state: 'playing' | 'over' | 'cut' = 'playing';
  round?: number;
  /** A war may use up round numbers that are never printed. */
  hadWar = false;
  private playsAtRound = 0;

  add(seen: Observation): void {
    if (this.state !== 'cut') this.observations.push(seen);
  }

  hear(word: LastWord): void {
    if (this.lastWords.push(word) > MOST_LAST_WORDS) this.lastWords.shift();
  }

  /** Whether nothing has been dealt or played yet. */
  get isBeforeDeal(): boolean {
    return this.plays === 0 && !this.observations.some(({ kind }) => kind === 'hand');
  }

  /** Takes a round's number. If some were skipped, it returns a note that says so. */
  numberRound(number: number, line: number): string | undefined {
    const { round } = this;
    const pairs = (this.plays - this.playsAtRound) / 2;
    const skips = round !== undefined && number > round + Math.max(pairs, 1) && !this.hadWar;
    if (round === undefined) this.isNumberedFromStart = number <= 1;
    this.round = number;
    this.numberedRounds++;
    this.playsAtRound = this.plays;
    this.hadWar = false;
    if (!skips) return undefined;
    this.lastWords = [];
    this.state = 'cut';
    return `The rounds skip from ${grouped(round)} to ${grouped(number)} on line ${grouped(line)}, so the game was checked only that far.`;
  }

  /** A result that is told twice counts once. Two results on one line, as in "Ida wins! Ida loses!", both count. */
  end(player: Player | undefined, line: number): void {
    const told = this.observations.slice(-4).find((seen) => seen.kind === 'game-won');
    if (!told || (told.line === line && told.player !== player)) this.add({ kind: 'game-won', player, line });
    this.state = 'over';
  }

  /** Takes back what seemed to be the end, if a card that follows it belongs to this game. */
  resumes(isOneGame: boolean): boolean {
    const { observations, plays } = this;
    const at = observations.findLastIndex(({ kind }) => kind === 'game-won' || kind === 'play');
    const result = observations[at] as Observation | undefined;
    // "This game is a tie" may be said of a round: no whole game is drawn before the deal is played.
    const isTie = result?.kind === 'game-won' && result.player === undefined && plays < FULL_DECK;
    if (!isOneGame && !isTie) return false;
    this.state = 'playing';
    if (isTie) observations[at] = { kind: 'claim', what: 'tie', line: result.line };
    else if (result?.kind === 'game-won') observations.splice(at, 1);
    return true;
  }
}
