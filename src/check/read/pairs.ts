// Pairs the cards of one game as they are played, and ties to each pair what is said of it.

import { opponent, type Pair, type Player } from '../../engine/cards';
import type { Face, Observation, Seen } from '../observations';
import type { Draft } from './draft';
import type { Guess } from './guesses';
import type { ShapeGroup } from './prints';
import { areAlike, haveOneNumber } from './values';

type Play = Seen<'play'>;

export class Pairs {
  /** A card that waits for the one that it meets. */
  private open?: Play;
  private last?: Pair<Play>;
  /** The cards had no names, as in "KH vs 4C", so that only their order says whose they are. */
  private isByPosition = false;
  private winner?: Player;
  /** The words in which the last pair's war was first announced. Others only repeat them. */
  private warFamily?: ShapeGroup;
  /** A "War!" that may be about the next pair. */
  private earlyCry?: Observation;
  private downs = 0;
  /** How many more cards the first player of a pair has laid in a row than the second. */
  private inRow = 0;

  constructor(
    private readonly game: Draft,
    private readonly guess: Guess,
    private readonly showsCards: boolean,
  ) {}

  get isOpen(): boolean {
    return this.open !== undefined;
  }

  /** One player's cards in a row are a war's, of which only the last is face up. The other's may follow likewise. */
  private addsToRow(face: Face, owner: Player | undefined, line: number): boolean {
    const { game, open, last } = this;
    if (open) {
      if (owner !== open.player || this.isByPosition) return false;
      if (open.face !== face) [this.open, this.inRow] = [this.cover(open, face, line), this.inRow + 1];
    } else {
      if (this.inRow === 0 || !last || last[1] !== game.observations.at(-1) || owner !== last[1].player)
        return false;
      [last[1], this.inRow] = [this.cover(last[1], face, line), this.inRow - 1];
    }
    return true;
  }

  /** Returns whether the card completes a pair. */
  play(face: Face, owner: Player | undefined, line: number, column: number): boolean {
    const { game, open } = this;
    if (this.addsToRow(face, owner, line)) return false;
    if (!open) this.inRow = 0;
    const player = open ? opponent(open.player) : (owner ?? (this.guess.isSwapped ? 1 : 0));
    const seen: Play = { kind: 'play', player, face, line, column };
    if (game.lastWords.length > 0) game.lastWords = [];
    game.plays++;
    game.add(seen);
    if (open) this.close(open, seen, owner);
    else [this.open, this.isByPosition] = [seen, owner === undefined];
    return open !== undefined;
  }

  /** Turns a card face down, and lays another in its place. */
  private cover(under: Play, face: Face, line: number): Play {
    const [{ observations }, over] = [this.game, { ...under, face, line }];
    observations.splice(observations.lastIndexOf(under), 1, { ...under, kind: 'face-down' }, over);
    return over;
  }

  private close(first: Play, second: Play, owner: Player | undefined): void {
    const { game, earlyCry } = this;
    if (owner !== undefined && this.isByPosition) [first.player, second.player] = [opponent(owner), owner];
    this.isByPosition &&= owner === undefined;
    this.last = [first, second];
    this.open = this.winner = this.warFamily = this.earlyCry = undefined;
    this.downs = 0;
    if (!haveOneNumber(first.face, second.face)) return;
    game.hadWar = true;
    if (!earlyCry) return;
    game.observations.splice(game.observations.lastIndexOf(earlyCry), 1);
    game.add({ ...earlyCry, line: second.line });
  }

  /** Cards with no names, as in "Face down: 4C 9S", are each player's in turn. */
  layDown(face: Face, owner: Player | undefined, line: number): void {
    if (face >= 0)
      this.game.add({ kind: 'face-down', player: owner ?? ((this.downs++ % 2) as Player), face, line });
  }

  win(player: Player, line: number): Observation | undefined {
    const { last } = this;
    if (this.winner === player && this.showsCards) return undefined;
    if (this.guess.winnerFirst && this.isByPosition && last && this.winner === undefined)
      [last[0].player, last[1].player] = [player, opponent(player)];
    this.winner = player;
    const seen: Observation = { kind: 'round-won', player, line };
    this.game.add(seen);
    return seen;
  }

  /** "KH wins" names whoever laid it. */
  winWith(face: Face, line: number): void {
    const winners = this.open ? [] : (this.last ?? []).filter((laid) => areAlike(laid.face, face));
    if (winners.length === 1) this.win(winners[0].player, line);
  }

  /** `hasCards` is whether the sentence also shows the cards that it is about. */
  cry(seen: Seen<'claim'>, family: ShapeGroup, hasCards: boolean): Observation | undefined {
    const { game, last, showsCards } = this;
    const isRepeat =
      seen.what === 'war'
        ? (this.warFamily ??= family) !== family
        : game.observations.at(-1)?.kind === 'claim' && showsCards;
    game.hadWar = true;
    if (isRepeat) return undefined;
    game.add(seen);
    const isOfLast = last && haveOneNumber(last[0].face, last[1].face) && this.winner === undefined;
    if (seen.what !== 'destroyed' && !isOfLast && !hasCards && showsCards) this.earlyCry ??= seen;
    return seen;
  }
}
