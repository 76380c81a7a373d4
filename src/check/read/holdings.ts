// Decides whose hand a list is, or whether it is the deck, and ties `top` and `bottom` to their arrays.

import { FULL_DECK, NO_CARD, type Player } from '../../engine/cards';
import type { Face, Seen } from '../observations';
import type { Draft } from './draft';
import type { Print, Slot } from './prints';
import { SeriesBook } from './series';
import * as say from './vocabulary';

interface ListMeaning {
  is: 'hand' | 'deck' | 'unlabelled' | 'nothing';
  owner?: Player;
  stage?: 'new' | 'shuffled';
}

const NOT_HELD = new Set(
  [say.SPOILS, say.WINS, say.TAKES, say.WAR, say.PLAYS, say.DESTROYED].flatMap((group) => [...group]),
);
NOT_HELD.delete('card');
const FEWEST_DEALT = 10;

/** What the words before a list, as in "Shuffled deck:", make of it. */
function meaningBy(words: string, owner: Player | undefined): ListMeaning {
  // A prompt with no line end is no label for what is printed after it.
  if (/\benter\b.* :(?: \[)?$/.test(words)) return { is: 'unlabelled' };
  if (owner !== undefined) return { is: 'hand', owner };
  if (/\b(?:un ?shuffled|before|new|original|fresh|generated?|ordered|sorted)\b/.test(words))
    return { is: 'deck', stage: 'new' };
  if (/shuffl/.test(words)) return { is: 'deck', stage: 'shuffled' };
  return { is: /\bdeck\b/.test(words) ? 'deck' : 'unlabelled' };
}

/** `heading` is the sentence before, which labels a list that has no words of its own. */
function meaningOf(slot: Slot, heading: Print | undefined): ListMeaning {
  const isNotHeld = (words: string): boolean => words.split(' ').some((key) => NOT_HELD.has(key));
  const own = slot.before.join(' ');
  if (heading && !/[\p{L}@]/u.test(own.replace('card', ''))) {
    const { claim, slots, text, named } = heading;
    // "Ida wins:" heads her spoils, but "Let's play War" may stand over the deck.
    if (claim?.what === 'won' && text.endsWith(':')) return { is: 'nothing' };
    const owner = slot.owner ?? named;
    const isTitle = owner === undefined && /war|play/.test(text);
    if (slots.length === 0 && (!claim || claim.what === 'shuffle'))
      return isNotHeld(text) && !isTitle ? { is: 'nothing' } : meaningBy(text, owner);
  }
  return isNotHeld(own) ? { is: 'nothing' } : meaningBy(own, slot.owner);
}

const isWholeDeck = (faces: Face[]): boolean =>
  new Set(faces).size > FULL_DECK * 0.7 ||
  (faces.length > FULL_DECK * 0.9 && !faces.includes(NO_CARD) && new Set(faces).size < 15);

const mayBeDealt = (faces: Face[]): boolean => faces.length >= FEWEST_DEALT;

class Pointers {
  private hands: Seen<'hand'>[] = [];
  private waiting: { which: 'top' | 'bottom'; value: number; owner?: Player }[] = [];

  /** Pointers that are printed after a card is played are not those of the arrays before it. */
  forget(): void {
    if (this.hands.length > 0) this.hands = [];
    if (this.waiting.length > 0) this.waiting = [];
  }

  seeHand(hand: Seen<'hand'>): void {
    this.hands = [...this.hands.filter(({ player }) => player !== hand.player), hand];
    this.waiting = this.waiting.filter(({ which, value, owner = hand.player }) => {
      if (owner !== hand.player || hand[which] !== undefined) return true;
      hand[which] = value;
      return false;
    });
  }

  see(which: 'top' | 'bottom', value: number, owner: Player | undefined): void {
    const hand = this.hands.find(
      (held) => held[which] === undefined && (owner ?? held.player) === held.player,
    );
    if (hand) hand[which] = value;
    else this.waiting = [...this.waiting.slice(-3), { which, value, owner }];
  }
}

interface List {
  slot: Slot;
  faces: Face[];
  line: number;
  row: number;
}

export class Holdings {
  readonly series = new SeriesBook();
  readonly pointers = new Pointers();
  private readonly meanings = new Map<Slot, Map<Print | undefined, ListMeaning>>();
  private readonly playLeads: Set<string>;
  /** A list with no name. It is player 1's hand if a second one follows it. */
  private unlabelled?: List;

  constructor(plays: Slot[]) {
    this.playLeads = new Set(plays.map(({ before }) => before.join(' ')));
  }

  get isWaiting(): boolean {
    return this.unlabelled !== undefined;
  }

  meaningOf(slot: Slot, heading: Print | undefined): ListMeaning {
    const known = this.meanings.get(slot) ?? new Map<Print | undefined, ListMeaning>();
    if (!known.has(heading)) this.meanings.set(slot, known.set(heading, meaningOf(slot, heading)));
    return known.get(heading) as ListMeaning;
  }

  /** Whether the same words stand before cards that are played. */
  isLikePlay({ before }: Slot): boolean {
    return before.length > 1 && this.playLeads.has(before.join(' '));
  }

  see(game: Draft, list: List, { is, owner, stage }: ListMeaning): void {
    const { slot, faces, line } = list;
    const first = this.unlabelled;
    if (owner !== undefined) return this.addHand(game, list, owner);
    const mayBeDeck = !first && game.isBeforeDeal;
    if (
      mayBeDeck &&
      (isWholeDeck(faces) || (is === 'deck' && faces.length !== FULL_DECK / 2 && mayBeDealt(faces)))
    )
      return game.add({ kind: 'deck', faces, stage, line });
    this.unlabelled = first ? undefined : list;
    if (!first || !(mayBeDealt(faces) || this.series.knows(slot))) return;
    this.addHand(game, first, 0);
    this.addHand(game, list, 1);
  }

  /** Alone before any round, a full array of a deck's length is the deck, however spoilt. Others could be anybody's. */
  flush(game: Draft): void {
    const { faces = [], line = 0 } = this.unlabelled ?? {};
    const isDeck = Math.abs(faces.length - FULL_DECK) <= 1 && !faces.includes(NO_CARD);
    if (isDeck && game.isBeforeDeal) game.add({ kind: 'deck', faces, line });
    this.unlabelled = undefined;
  }

  private addHand(game: Draft, { slot, faces, line, row }: List, player: Player): void {
    if (!mayBeDealt(faces) && !this.series.knows(slot) && game.plays > 2) return;
    const series = this.series.of(slot, player, row, 'hand');
    const hand: Seen<'hand'> = { kind: 'hand', player, faces, series, line };
    this.pointers.seeHand(hand);
    game.add(hand);
  }
}
