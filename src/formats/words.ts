import {
  type Card,
  getNumber,
  getSuit,
  NO_CARD,
  NUMBER_LETTERS,
  type Pair,
  type Player,
} from '../engine/cards';
import type { Preset } from '../engine/rules';

export const SUIT_SYMBOLS = ['♣', '♠', '♦', '♥'];
export const SUIT_NAMES = ['clubs', 'spades', 'diamonds', 'hearts'];
export const NUMBER_NAMES = 'ace two three four five six seven eight nine ten jack queen king'.split(' ');

export const PRESET_TITLES: Record<Preset, string> = {
  'suit-war': 'Suit War',
  'card-wars': 'Card Wars',
  classic: 'Classic',
};

export const numberLabel = (card: Card): string => NUMBER_LETTERS[getNumber(card)].replace('T', '10');

export const cardLabel = (card: Card): string =>
  card === NO_CARD ? '*' : numberLabel(card) + SUIT_SYMBOLS[getSuit(card)];

export const cardName = (card: Card): string =>
  `${NUMBER_NAMES[getNumber(card)]} of ${SUIT_NAMES[getSuit(card)]}`;

/** By hand, because loading the locale tables would slow the command's start. */
export const grouped = (count: number): string => String(count).replace(/\B(?=(\d{3})+(?!\d))/g, ',');

export const counted = (count: number, noun: string): string =>
  `${grouped(count)} ${noun}${count === 1 ? '' : 's'}`;

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

export function listed(items: readonly unknown[], joiner: 'and' | 'or' = 'and'): string {
  return items.length < 2
    ? items.join('')
    : `${items.slice(0, -1).join(', ')} ${joiner} ${String(items.at(-1))}`;
}

/** Drops what could steer a terminal or turn the rest of a line around. */
export const plainText = (text: string): string =>
  text.replace(/[\p{Cc}\u2028\u2029]/gu, ' ').replace(/[\u202a-\u202e\u2066-\u2069]/g, '');

export function shortened(text: string, length: number): string {
  const letters = [...text.slice(0, length * 2 + 2)];
  return letters.length > length ? `${letters.slice(0, length).join('')}…` : text;
}

/** Somebody's own text, made safe and short enough to stand in a message. */
export const quoted = (text: string): string => `"${plainText(shortened(text, 40))}"`;

export const roleOf = (preset: Preset, player: Player): string =>
  preset === 'card-wars' ? ['Defender', 'Attacker'][player] : `Player ${player + 1}`;

/** The typed names, with the preset's own where one is blank. */
export function playerNames(preset: Preset, typed: Pair<string>): Pair<string> {
  const name = (player: Player): string => plainText(typed[player]).trim() || roleOf(preset, player);
  return [name(0), name(1)];
}
