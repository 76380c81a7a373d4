import { isRed } from '../../components/CardText';
import { type Card, getText, NO_CARD } from '../../engine/cards';
import type { HandPicture } from '../../engine/hand';
import { integerOf, isRealCard, type Notation } from '../../explain/notation';
import { isUnknown, UNKNOWN, type Unknowns } from '../../explain/unknownCards';
import { cardLabel, cardName } from '../../words/cards';

export type Mark = 'written' | 'shifted' | 'read' | 'failed' | 'right';
export type Marks = ReadonlyMap<number, Mark>;

export interface Pointer {
  name: 'top' | 'bottom' | 'cursor';
  at: number;
  /** Whether it has just gone back to bin 0. */
  wrapped?: boolean;
}

/** Plain values only, so that a round redraws just the bins that changed. */
export interface BinContent {
  card: Card;
  /** The integer, where a student's sketch may have another than ours. */
  value?: number;
  /** Whether cards are objects, which show their text and not their integer. */
  objects: boolean;
  /** Holds a stand-in for a card that a log never showed. */
  unknown?: boolean;
  /** The pointers at this bin, with spaces between. */
  pointers?: string;
  destroyed?: boolean;
  /** Holds a value that is no card of the hand: never reset, or never cleared. */
  stale?: boolean;
  mark?: Mark;
  selected?: boolean;
  /** Its card is still on the way, and lands after this many milliseconds. */
  landsIn?: number;
  /** Its card is sliding in from this bin. */
  slidesFrom?: number;
}

export interface BinProps extends BinContent {
  index: number;
  tabStop: boolean;
}

export const contentOf = (
  card: Card,
  objects: boolean,
  game: Unknowns & { notation?: Notation },
): BinContent => ({
  card,
  value: integerOf(card, game.notation),
  objects,
  unknown: isUnknown(game, card),
});

export const pointersOf = (hand: HandPicture): Pointer[] =>
  hand.layout === 'ring'
    ? [
        { name: 'top', at: hand.top },
        { name: 'bottom', at: hand.bottom },
      ]
    : [{ name: 'cursor', at: hand.cursor }];

/** A faulty pointer may have run off either end. */
export const isAtBin = ({ at }: Pointer, bins: readonly unknown[]): boolean => at in bins;

export function valueIn({ card, value = card, objects, unknown }: BinContent): string {
  if (unknown) return UNKNOWN;
  if (card === NO_CARD) return getText(card);
  return objects ? cardLabel(card) : String(value);
}

/** An integer needs its card beside it. An object shows its card already. */
export const needsCardLabel = ({ card, objects, unknown }: BinContent): boolean =>
  isRealCard(card) && !objects && !unknown;

/** A destroyed card is grey, so that the line through it stands out. */
export const isInRed = ({ card, unknown, destroyed }: BinContent): boolean =>
  isRed(card) && !unknown && !destroyed;

const MARK_WORDS: Record<Mark, string> = {
  written: 'just written',
  shifted: 'just shifted',
  read: 'just read',
  failed: 'wrong',
  right: 'right',
};

export function describeBin({
  index,
  card,
  value = card,
  unknown,
  pointers,
  destroyed,
  stale,
  mark,
}: BinProps): string {
  const known = card === NO_CARD ? 'empty' : `${value}, ${isRealCard(card) ? cardName(card) : 'not a card'}`;
  const content = unknown ? 'an unknown card' : known;
  const extras = [destroyed && 'destroyed', stale && 'left over', pointers, mark && MARK_WORDS[mark]];
  return [`Bin ${index}: ${content}`, ...extras].filter(Boolean).join(', ');
}

/** What a bin carries, in rows and in a ring alike. */
export const binAttributes = (bin: BinProps): Record<string, string | number | boolean | undefined> => ({
  role: 'option',
  'aria-selected': bin.selected ?? false,
  tabIndex: bin.tabStop ? 0 : -1,
  'data-bin': bin.index,
  'data-value': bin.value ?? bin.card,
  'data-destroyed': bin.destroyed || undefined,
  'data-unknown': bin.unknown || undefined,
  'data-stale': bin.stale || undefined,
  'data-mark': bin.mark,
});
