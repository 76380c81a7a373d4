// Walks the rows once, and turns what their slots hold into each game's observations.

import { FULL_DECK, NO_CARD, opponent, type Player } from '../../engine/cards';
import { InputError } from '../../input/error';
import { grouped } from '../../words/numbers';
import { type Face, isWholeCard, type Observation, type Seen } from '../observations';
import type { Claim } from './claims';
import { type Draft, finishGames } from './endings';
import { isWholeDeck, type ListMeaning, mayBeDealt, meaningOf, Pointers } from './holdings';
import { LIST } from './lexer';
import type { Print, ShapeGroup, Slot } from './prints';
import { dropRepeats } from './repeats';
import { functionIn } from './roles';
import { SeriesBook } from './series';
import type { Sheet } from './sheet';
import { areAlike, faceOfValue, haveOneNumber, isNumber, type Numbering } from './values';

/** One way to take what the text leaves open. */
export interface Guess {
  plays: Numbering;
  lists: Numbering;
  /** The winner is named before the cards, in a sentence of its own. */
  winnerLeads: boolean;
  /** Of two cards with no names, the winner's is printed first. */
  winnerFirst: boolean;
  /** Of two cards with no names, the first is player 2's. */
  isSwapped: boolean;
  /** What looks like the end of a game, before the last, is only the end of a round. */
  isOneGame: boolean;
}

const MOST_OBSERVATIONS = 3_000_000;

const newDraft = (): Draft => ({
  observations: [],
  isNumberedFromStart: false,
  numberedRounds: 0,
  lastWords: [],
  plays: 0,
});

export class Narrator {
  readonly notes: string[] = [];
  isCutShort = false;
  private readonly games = [newDraft()];
  private game = this.games[0];
  private readonly series = new SeriesBook();
  private readonly pointers = new Pointers();
  private readonly meanings = new Map<Slot, Map<Print | undefined, ListMeaning>>();
  private readonly functions: ReturnType<typeof functionIn>[];
  private readonly showsCards: boolean;
  private readonly playLeads: Set<string>;
  private row = 0;
  private line = 0;
  private previous?: Print;
  /** The player that a heading has just named. */
  private heading?: Player;
  /** The player whose card was the last thing shown under a heading. */
  private speaker?: Player;
  private round?: number;
  private playsAtRound = 0;
  private hadWar = false;
  private state: 'playing' | 'over' | 'cut' = 'playing';
  private open?: Seen<'play'>;
  private first?: Seen<'play'>;
  private second?: Seen<'play'>;
  /** The last two cards had no names, so that only their order says whose they are. */
  private isByPosition = false;
  private winner?: Player;
  private warFamily?: ShapeGroup;
  private heldWar?: Observation;
  private heldWinner?: Player;
  private unlabelled?: { faces: Face[]; line: number; slot: Slot };
  private downs = 0;

  constructor(
    private readonly sheet: Sheet,
    private readonly prints: Print[],
    private readonly guess: Guess,
  ) {
    this.functions = prints.map(functionIn);
    const plays = prints.flatMap(({ slots }) => slots.filter(({ column }) => column.role === 'play'));
    this.showsCards = plays.length > 0;
    this.playLeads = new Set(plays.map(({ before }) => before.join(' ')));
  }

  tell(): Draft[] {
    let told = 0;
    for (; this.row < this.sheet.rows; this.row++) {
      const print = this.prints[this.sheet.shapeAt(this.row).id];
      if (print.shape.terms.length === 0 && !print.shape.crash) continue;
      this.line = this.sheet.lineAt(this.row);
      const { observations } = this.game;
      const before = observations.length;
      this.readRow(print);
      this.previous = print;
      if ((told += observations.length - before) < MOST_OBSERVATIONS) continue;
      this.isCutShort = true;
      this.notes.push(`This log is so long that it was read only as far as line ${grouped(this.line)}.`);
      break;
    }
    this.flushList();
    for (const game of this.games) dropRepeats(game);
    finishGames(this.games);
    const played = this.games.filter(({ plays }) => plays > 0);
    return played.length > 0 ? played : this.games.slice(0, 1);
  }

  private add(seen: Observation): void {
    if (this.state !== 'cut') this.game.observations.push(seen);
  }

  private startGame(): void {
    this.games.push((this.game = newDraft()));
    this.state = 'playing';
    this.round = this.open = this.first = this.second = this.winner = this.heldWar = undefined;
    this.playsAtRound = 0;
  }

  /** Cards are played after what seemed to be the end. */
  private goOn(): void {
    const { observations, plays } = this.game;
    const at = observations.findLastIndex(({ kind }) => kind === 'game-won' || kind === 'play');
    const result = observations[at] as Observation | undefined;
    // Some programs call each round a game, and no whole game is drawn before the deal is played.
    const isTie = result?.kind === 'game-won' && result.player === undefined && plays < FULL_DECK;
    if (!this.guess.isOneGame && !isTie) return this.startGame();
    this.state = 'playing';
    if (isTie) observations[at] = { kind: 'claim', what: 'tie', line: result.line };
    else if (result?.kind === 'game-won') observations.splice(at, 1);
  }

  private readRow(print: Print): void {
    const { slots, claim, shape } = print;
    const { sheet, row, line } = this;
    if (shape.crash) {
      if (this.state === 'playing') this.add({ ...shape.crash, line });
      return;
    }
    if (this.functions[shape.id]) return this.readFunction(print);
    if (this.unlabelled && !shape.terms.includes(LIST) && !print.text.match(/top|bottom/)) this.flushList();
    let hasTallies = false;
    for (const slot of slots) {
      const { role } = slot.column;
      if (role === 'round') this.seeRound(sheet.valueAt(row, slot.index));
      else if (role !== 'play' && role !== 'nothing' && role !== 'echo') hasTallies = true;
    }
    const [before, { heading }] = [this.game.plays, this];
    for (const slot of slots) {
      const { role } = slot.column;
      if (role === 'play') this.play(faceOfValue(sheet.valueAt(row, slot.index), this.guess.plays), slot);
      else if (role === 'face-down') this.layDown(slot);
    }
    if (claim) this.seeClaim(claim, print, this.game.plays !== before);
    if (hasTallies) for (const slot of slots) this.readTally(slot);
    this.speaker = slots.length === 1 && this.game.plays !== before ? (slots[0].owner ?? heading) : undefined;
    this.heading = slots.length === 0 && !claim && !print.text.endsWith('[ ]') ? print.named : undefined;
  }

  private readFunction({ shape, text, slots }: Print): void {
    const part = this.functions[shape.id];
    const [one, other, truth] = slots.map(({ index }) => this.sheet.valueAt(this.row, index));
    const { line } = this;
    if (part === 'is-better') {
      const faces: [Face, Face] = [faceOfValue(one, 'ids'), faceOfValue(other, 'ids')];
      this.add({
        kind: 'is-better',
        faces,
        result: slots.length === 3 ? truth !== 0 : !/\b(?:false|no|not)\b/.test(text),
        line,
      });
    } else if (part && isWholeCard(one) && (part === 'card' || isNumber(other)))
      this.add({
        kind: 'decode',
        id: one,
        part,
        result: part === 'card' ? faceOfValue(other, 'ids') : other,
        line,
      });
  }

  private seeRound(number: number): void {
    if (number === this.round) return;
    if (number <= 1 && (this.state !== 'playing' || (this.round !== undefined && number < this.round)))
      this.startGame();
    if (this.state !== 'playing') return;
    const pairs = (this.game.plays - this.playsAtRound) / 2;
    if (this.round === undefined) {
      if (number > 1 && pairs === 0 && this.games.length === 1)
        throw new InputError(
          `This log starts in mid-game, at round ${grouped(number)}. Give it from round 1: a console may keep only its last lines, so write the output to a file.`,
        );
      this.game.isNumberedFromStart = number <= 1;
    } else if (number > this.round + Math.max(pairs, 1) && !this.hadWar) {
      this.notes.push(
        `The rounds skip from ${grouped(this.round)} to ${grouped(number)} on line ${grouped(this.line)}, so the game was checked only that far.`,
      );
      this.game.lastWords = [];
      this.state = 'cut';
    }
    this.round = number;
    this.game.numberedRounds++;
    this.playsAtRound = this.game.plays;
    this.hadWar = false;
  }

  private play(face: Face, { owner: named, column }: Slot): void {
    if (this.state === 'cut') return;
    if (this.state === 'over') this.goOn();
    const { game, open, line } = this;
    const owner = named ?? this.heading;
    this.heading = undefined;
    const last = game.observations.at(-1);
    // A program that goes on has caught its exception, and has not stopped.
    if (last?.kind === 'crash' || last?.kind === 'stopped') game.observations.pop();
    if (open && owner === open.player && !this.isByPosition) {
      // One player's cards in a row are a war's, of which only the last is face up.
      if (open.face !== face)
        game.observations.splice(
          game.observations.lastIndexOf(open),
          1,
          { ...open, kind: 'face-down' },
          (this.open = { ...open, face, line }),
        );
      return;
    }
    const player = open ? opponent(open.player) : (owner ?? (this.guess.isSwapped ? 1 : 0));
    const seen: Seen<'play'> = { kind: 'play', player, face, line, column: column.firstRow };
    if (game.lastWords.length > 0) game.lastWords = [];
    this.pointers.forget();
    game.plays++;
    if (!open) {
      this.isByPosition = owner === undefined;
      this.open = seen;
      return this.add(seen);
    }
    if (owner !== undefined && this.isByPosition) [open.player, seen.player] = [opponent(owner), owner];
    this.isByPosition &&= owner === undefined;
    this.add(seen);
    this.first = open;
    this.second = seen;
    this.open = this.winner = this.warFamily = undefined;
    this.downs = 0;
    this.hadWar ||= haveOneNumber(open.face, face);
    if (this.heldWar && haveOneNumber(open.face, face)) {
      // The war was announced before the cards that tied.
      game.observations.splice(game.observations.lastIndexOf(this.heldWar), 1);
      this.add({ ...this.heldWar, line });
    }
    this.heldWar = undefined;
    if (this.heldWinner !== undefined) this.winRound(this.heldWinner);
    this.heldWinner = undefined;
  }

  private layDown({ kind, index, owner = this.heading }: Slot): void {
    const values = kind === LIST ? this.sheet.listAt(this.row, index) : [this.sheet.valueAt(this.row, index)];
    if (this.state !== 'playing' || this.game.plays === 0 || (kind === LIST && owner === undefined)) return;
    const isPair =
      this.prints[this.sheet.shapeAt(this.row).id].slots.filter(({ column }) => column.role === 'face-down')
        .length === 2;
    if (owner === undefined && !isPair) return;
    for (const face of values.map((value) => faceOfValue(value, this.guess.plays)))
      if (face >= 0)
        this.add({
          kind: 'face-down',
          player: owner ?? ((this.downs++ % 2) as Player),
          face,
          line: this.line,
        });
  }

  private winRound(player: Player): Observation | undefined {
    const { first, second } = this;
    if (this.winner === player && this.showsCards) return undefined;
    if (this.guess.winnerFirst && this.isByPosition && first && second && this.winner === undefined)
      [first.player, second.player] = [player, opponent(player)];
    this.winner = player;
    const seen: Observation = { kind: 'round-won', player, line: this.line };
    this.add(seen);
    return seen;
  }

  private seeClaim(claim: Claim, { family, slots }: Print, hasCards: boolean): void {
    const { game, line, first, second } = this;
    const isStarted = this.showsCards ? game.plays > 0 : game.observations.length > 0 || family.count > 2;
    if (
      claim.what === 'won' &&
      claim.of !== 'game' &&
      this.guess.winnerLeads &&
      !hasCards &&
      family.count > 2
    ) {
      this.heldWinner = claim.player;
      return;
    }
    if (claim.what === 'guard') return this.add({ kind: 'guard', line });
    if (!isStarted || this.state === 'cut') return;
    if (
      claim.what === 'drawn-game' ||
      (claim.what === 'won' && claim.of === 'game') ||
      (this.state === 'over' &&
        claim.what === 'won' &&
        claim.of !== 'round' &&
        family.count <= this.games.length + 2)
    ) {
      const isTold = game.observations.slice(-4).some(({ kind }) => kind === 'game-won');
      if (!isTold)
        this.add({ kind: 'game-won', player: claim.what === 'won' ? claim.player : undefined, line });
      this.state = 'over';
      return;
    }
    if (claim.what === 'stopped') return this.add({ kind: 'stopped', line });
    if (claim.what === 'over') this.state = 'over';
    if (this.state === 'over' && claim.what !== 'out') return;
    let taken: Observation | undefined;
    if (claim.what === 'shuffle') this.add({ kind: 'shuffle', player: claim.player, line });
    else if (claim.what === 'won') taken = this.winRound(claim.player);
    else if (claim.what === 'card-won' && first && second && !this.open) {
      const face = faceOfValue(this.sheet.valueAt(this.row, slots[claim.slot].index), this.guess.plays);
      const winners = [first, second].filter((laid) => areAlike(laid.face, face));
      if (winners.length === 1 && !(hasCards && this.guess.winnerFirst)) this.winRound(winners[0].player);
    } else if (claim.what === 'war' || claim.what === 'tie' || claim.what === 'destroyed') {
      const last = game.observations.at(-1);
      const isSaid =
        claim.what === 'war'
          ? (this.warFamily ?? family) !== family
          : last?.kind === 'claim' && this.showsCards;
      if (!isSaid) this.add((taken = { kind: 'claim', what: claim.what, line }));
      const isOfLastPair =
        first && second && haveOneNumber(first.face, second.face) && this.winner === undefined;
      if (claim.what === 'war') this.warFamily ??= family;
      if (claim.what !== 'destroyed' && !isOfLastPair && !hasCards && this.showsCards) this.heldWar ??= taken;
      this.hadWar = true;
    }
    if (game.lastWords.length > 8) game.lastWords.shift();
    game.lastWords.push({ claim, family, line, taken });
  }

  private readTally(slot: Slot): void {
    const { role } = slot.column;
    if (role === 'list') return this.readList(slot);
    const value = this.sheet.valueAt(this.row, slot.index);
    // The last counts may follow the result; those of half a deck belong to the next game.
    const isLastCount = role === 'count' && this.series.knows(slot) && Math.abs(value - FULL_DECK / 2) > 2;
    if (this.state !== 'playing' && !(this.state === 'over' && isLastCount)) return;
    const player = slot.owner ?? this.heading ?? this.speaker;
    if (role === 'top' || role === 'bottom') this.pointers.see(role, value, slot.owner);
    else if (role === 'winner' && (value === 1 || value === 2)) this.winRound(value === 1 ? 0 : 1);
    else if ((role === 'count' || role === 'score') && player !== undefined)
      this.add({
        kind: role,
        player,
        value,
        series: this.series.of(slot, player, this.row, role),
        line: this.line,
      });
  }

  private readList(slot: Slot): void {
    const known = this.meanings.get(slot) ?? new Map<Print | undefined, ListMeaning>();
    this.meanings.set(slot, known);
    if (!known.has(this.previous)) known.set(this.previous, meaningOf(slot, this.previous));
    const { is, owner, stage } = known.get(this.previous) as ListMeaning;
    if (owner === undefined && this.isLikePlay(slot)) this.add({ kind: 'unread', line: this.line });
    if (is === 'nothing') return;
    const faces = this.sheet
      .listAt(this.row, slot.index)
      .map((value) => faceOfValue(value, this.guess.lists));
    const { line } = this;
    if (faces.length < 20 && faces.every((face) => face === NO_CARD)) return;
    if (this.state === 'over') {
      const held = faces.filter((face) => face !== NO_CARD).length;
      if (is !== 'deck' && Math.abs(held - 26) > 1) return;
      this.startGame();
    }
    const isBeforeGame = this.game.plays === 0 && !this.game.observations.some(({ kind }) => kind === 'hand');
    if (owner !== undefined) this.addHand(slot, owner, faces, line);
    else if (
      isBeforeGame &&
      !this.unlabelled &&
      (isWholeDeck(faces) || (is === 'deck' && faces.length !== 26 && mayBeDealt(faces)))
    )
      this.add({ kind: 'deck', faces, stage, line });
    else if (!this.unlabelled) this.unlabelled = { faces, line, slot };
    else {
      const first = this.unlabelled;
      this.unlabelled = undefined;
      if (!mayBeDealt(faces) && !this.series.knows(slot)) return;
      this.addHand(first.slot, 0, first.faces, first.line);
      this.addHand(slot, 1, faces, line);
    }
  }

  /** Whether the same words stand before cards that are played. */
  private isLikePlay({ before }: Slot): boolean {
    return before.length > 1 && this.playLeads.has(before.join(' '));
  }

  /** A list with no name and no second one beside it could be anybody's. */
  private flushList(): void {
    const { unlabelled, game } = this;
    // Alone before any round, a full array of a deck's length is the deck, however spoilt.
    const isDeck =
      unlabelled && Math.abs(unlabelled.faces.length - FULL_DECK) <= 1 && !unlabelled.faces.includes(NO_CARD);
    const isFirst = game.plays === 0 && !game.observations.some(({ kind }) => kind === 'hand');
    if (isDeck && isFirst) this.add({ kind: 'deck', faces: unlabelled.faces, line: unlabelled.line });
    this.unlabelled = undefined;
  }

  private addHand(slot: Slot, player: Player, faces: Face[], line: number): void {
    if (!mayBeDealt(faces) && !this.series.knows(slot) && this.game.plays > 2) return;
    const hand: Seen<'hand'> = {
      kind: 'hand',
      player,
      faces,
      series: this.series.of(slot, player, this.row, 'hand'),
      line,
    };
    this.pointers.seeHand(hand);
    this.add(hand);
  }
}
