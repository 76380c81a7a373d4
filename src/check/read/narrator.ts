// Walks the rows once, and turns what their slots hold into each game's observations.

import { FULL_DECK, type Player } from '../../engine/cards';
import { InputError } from '../../input/error';
import { grouped } from '../../words/numbers';
import { cardsIn, type Face, type Observation } from '../observations';
import type { Claim } from './claims';
import { Draft } from './draft';
import { finishGames } from './endings';
import { functionIn, resultOf } from './functions';
import type { Guess } from './guesses';
import { Holdings } from './holdings';
import { LIST } from './lexer';
import { Pairs } from './pairs';
import { type Print, type ShapeGroup, type Slot, withRole } from './prints';
import { dropRepeats } from './repeats';
import type { Sheet } from './sheet';
import { faceOfValue } from './values';

const MOST_OBSERVATIONS = 3_000_000;
const HALF_DECK = FULL_DECK / 2;

export class Narrator {
  readonly notes: string[] = [];
  /** The line at which the log proved too long to hold. */
  stoppedAt?: number;
  private readonly games: Draft[] = [];
  private game!: Draft;
  private pairs!: Pairs;
  private readonly holdings: Holdings;
  private readonly functions: ReturnType<typeof functionIn>[];
  private readonly showsCards: boolean;
  private row = 0;
  private previous?: Print;
  /** The player that a heading, such as "Ida:", has just named. */
  private heading?: Player;
  /** The player whose card was the last thing shown. */
  private speaker?: Player;
  /** A winner who was named before the cards. */
  private earlyWinner?: Player;

  constructor(
    private readonly sheet: Sheet,
    private readonly prints: Print[],
    private readonly guess: Guess,
  ) {
    this.functions = prints.map(functionIn);
    const plays = prints.flatMap((print) => withRole(print, 'play'));
    this.showsCards = plays.length > 0;
    this.holdings = new Holdings(plays);
    this.startGame();
  }

  private get line(): number {
    return this.sheet.lineAt(this.row);
  }

  tell(): Draft[] {
    for (let told = 0; this.row < this.sheet.rows && !this.stoppedAt; this.row++) {
      const print = this.prints[this.sheet.shapeAt(this.row).id];
      if (print.shape.terms.length === 0 && !print.shape.crash) continue;
      const { observations } = this.game;
      const before = observations.length;
      this.readRow(print);
      this.previous = print;
      if ((told += observations.length - before) >= MOST_OBSERVATIONS) this.stoppedAt = this.line;
    }
    this.holdings.flush(this.game);
    for (const game of this.games) dropRepeats(game);
    finishGames(this.games);
    const played = this.games.filter(({ plays }) => plays > 0);
    return played.length > 0 ? played : this.games.slice(0, 1);
  }

  private startGame(): void {
    this.games.push((this.game = new Draft()));
    this.pairs = new Pairs(this.game, this.guess, this.showsCards);
  }

  private valueOf({ index }: Slot): number {
    return this.sheet.valueAt(this.row, index);
  }

  private faceOf(slot: Slot): Face {
    return faceOfValue(this.valueOf(slot), this.guess.plays);
  }

  private readRow(print: Print): void {
    const { slots, shape } = print;
    const part = this.functions[shape.id];
    if (shape.crash) this.game.add({ ...shape.crash, line: this.line });
    else if (!part) this.readSentence(print);
    else
      for (const seen of resultOf(
        part,
        print,
        slots.map((slot) => this.valueOf(slot)),
        this.line,
      ))
        this.game.add(seen);
  }

  private readSentence(print: Print): void {
    const { slots, claim, shape, text } = print;
    const { heading } = this;
    if (this.holdings.isWaiting && !shape.terms.includes(LIST) && !/top|bottom/.test(text))
      this.holdings.flush(this.game);
    const hasCards = this.readCards(print);
    if (claim) this.seeClaim(claim, print, hasCards);
    for (const slot of slots) this.readTally(slot);
    this.speaker = slots.length === 1 && hasCards ? (slots[0].owner ?? heading) : undefined;
    this.heading = slots.length === 0 && !claim && !text.endsWith('[ ]') ? print.named : undefined;
  }

  /** Reads the round's number, which may start a new game, and then the cards. Returns whether any was played. */
  private readCards(print: Print): boolean {
    for (const slot of print.slots) if (slot.column.role === 'round') this.seeRound(this.valueOf(slot));
    const before = this.game.plays;
    for (const slot of print.slots) {
      if (slot.column.role === 'play') this.play(slot);
      else if (slot.column.role === 'face-down') this.layDown(slot, print);
    }
    return this.game.plays !== before;
  }

  private seeRound(number: number): void {
    const { round, state } = this.game;
    if (number === round) return;
    if (number <= 1 && (state !== 'playing' || number < (round ?? 0))) this.startGame();
    const { game } = this;
    if (game.state !== 'playing') return;
    // A counter that starts at 1 and is raised before it is printed starts at 2.
    if (game.round === undefined && number > 2 && game.plays === 0 && this.games.length === 1)
      throw new InputError(
        `This log starts in mid-game, at round ${grouped(number)}. Give it from round 1: a console may keep only its last lines, so write the output to a file.`,
      );
    const note = game.numberRound(number, this.line);
    if (note) this.notes.push(note);
  }

  private play(slot: Slot): void {
    if (this.game.state === 'cut') return;
    if (this.game.state === 'over' && !this.game.resumes(this.guess.isOneGame)) this.startGame();
    const { game, line, pairs } = this;
    const owner = slot.owner ?? this.heading;
    this.heading = undefined;
    const last = game.observations.at(-1);
    // A program that goes on has caught its exception, and has not stopped.
    if (last?.kind === 'crash' || last?.kind === 'stopped') game.observations.pop();
    this.holdings.pointers.forget();
    if (!pairs.play(this.faceOf(slot), owner, line, slot.column.firstRow)) return;
    if (this.earlyWinner !== undefined) pairs.win(this.earlyWinner, line);
    this.earlyWinner = undefined;
  }

  private layDown(slot: Slot, print: Print): void {
    const owner = slot.owner ?? this.heading;
    const isPair = slot.kind !== LIST && withRole(print, 'face-down').length === 2;
    if (this.game.state !== 'playing' || this.game.plays === 0 || (owner === undefined && !isPair)) return;
    for (const value of slot.kind === LIST ? this.sheet.listAt(this.row, slot.index) : [this.valueOf(slot)])
      this.pairs.layDown(faceOfValue(value, this.guess.plays), owner, this.line);
  }

  /** What is said before a game starts is its introduction. */
  private isStarted({ count }: ShapeGroup): boolean {
    return this.showsCards ? this.game.plays > 0 : this.game.observations.length > 0 || count > 2;
  }

  private seeClaim(claim: Claim, print: Print, hasCards: boolean): void {
    const { game, line } = this;
    const { family } = print;
    const isEarly = this.guess.winnerLeads && !hasCards && family.count > 2;
    if (claim.what === 'won' && claim.of !== 'game' && isEarly) return void (this.earlyWinner = claim.player);
    if (claim.what === 'guard') return game.add({ kind: 'guard', line });
    if (!this.isStarted(family) || game.state === 'cut' || this.seeEnd(claim, family)) return;
    if (game.state !== 'over' || claim.what === 'out')
      game.hear({ claim, family, line, taken: this.seeInRound(claim, print, hasCards) });
  }

  /** Takes a claim about the whole game. Returns whether it was one. */
  private seeEnd(claim: Claim, { count }: ShapeGroup): boolean {
    const { game, line } = this;
    // After "Game over", a rare "Ida wins" is about the game.
    const isAfterEnd = game.state === 'over' && count <= this.games.length + 2;
    if (claim.what === 'drawn-game') game.end(undefined, line);
    else if (claim.what === 'won' && (claim.of === 'game' || (isAfterEnd && claim.of !== 'round')))
      game.end(claim.player, line);
    else if (claim.what === 'stopped') game.add({ kind: 'stopped', line });
    else if (claim.what === 'over') game.state = 'over';
    else return false;
    return true;
  }

  private seeInRound(claim: Claim, { family, slots }: Print, hasCards: boolean): Observation | undefined {
    const { line, pairs } = this;
    const { what } = claim;
    // "Ida wins with KH" may come before the card that she beats.
    if (what === 'won' && hasCards && pairs.isOpen) return void (this.earlyWinner = claim.player);
    if (what === 'won') return pairs.win(claim.player, line);
    if (what === 'war' || what === 'tie' || what === 'destroyed')
      return pairs.cry({ kind: 'claim', what, line }, family, hasCards);
    if (what === 'shuffle') this.game.add({ kind: 'shuffle', player: claim.player, line });
    if (what === 'card-won' && !(hasCards && this.guess.winnerFirst))
      pairs.winWith(this.faceOf(slots[claim.slot]), line);
    return undefined;
  }

  /** The last counts and a final score may follow the result. Counts of half a deck belong to the next game. */
  private isOfEndedGame(slot: Slot): boolean {
    const { role, values } = slot.column;
    if (role === 'score') return values.length === 1;
    return (
      role === 'count' && this.holdings.series.knows(slot) && Math.abs(this.valueOf(slot) - HALF_DECK) > 2
    );
  }

  private readTally(slot: Slot): void {
    const { role } = slot.column;
    if (role === 'list') return this.readList(slot);
    const { game, holdings, line } = this;
    const value = this.valueOf(slot);
    if (game.state !== 'playing' && !this.isOfEndedGame(slot)) return;
    const player = slot.owner ?? this.heading ?? this.speaker;
    if (role === 'top' || role === 'bottom') holdings.pointers.see(role, value, slot.owner);
    else if (role === 'winner' && (value === 1 || value === 2)) this.pairs.win(value === 1 ? 0 : 1, line);
    else if ((role === 'count' || role === 'score') && player !== undefined)
      game.add({ kind: role, player, value, series: holdings.series.of(slot, player, this.row, role), line });
  }

  private readList(slot: Slot): void {
    const { holdings, line, row } = this;
    const meaning = holdings.meaningOf(slot, this.previous);
    if (meaning.owner === undefined && holdings.isLikePlay(slot)) this.game.add({ kind: 'unread', line });
    if (meaning.is === 'nothing') return;
    const faces = this.sheet.listAt(row, slot.index).map((value) => faceOfValue(value, this.guess.lists));
    const held = cardsIn(faces).length;
    if (faces.length < 20 && held === 0) return;
    if (this.game.state === 'over') {
      if (meaning.is !== 'deck' && Math.abs(held - HALF_DECK) > 1) return;
      this.startGame();
    }
    holdings.see(this.game, { slot, faces, line, row }, meaning);
  }
}
