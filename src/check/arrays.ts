// A printed array, by itself and against what its hand must be.

import { type Card, NO_CARD, opponent } from '../engine/cards';
import { cardLabel } from '../words/cards';
import type { Objection } from './findings';
import { ruleOut } from './hand';
import type { EntryOf } from './log';
import { oneOf, wrong } from './objections';
import type { Table } from './table';

const binWords = (card: Card): string => (card === NO_CARD ? 'no card' : `${card} (${cardLabel(card)})`);

/** The bins from `top` to `bottom`. Where the two meet, the hand is full or empty. */
export function binsOfHand({ bins, top, bottom }: EntryOf<'array'>): number[] {
  const wraps = bottom < top || (bottom === top && bins.some((card) => card !== NO_CARD));
  return Array.from(
    { length: bottom - top + (wraps ? bins.length : 0) },
    (_, place) => (top + place) % bins.length,
  );
}

export function brokenRing(table: Table, array: EntryOf<'array'>): Objection | undefined {
  const { bins, top, bottom } = array;
  // A list that is just as long as its hand has 0 for `top`, and its length for `bottom`.
  if (!(top in bins && bottom in bins) && !(top === 0 && bottom === bins.length))
    return wrong(
      `top and bottom are bins from 0 to ${bins.length - 1}.`,
      `top is ${top}, and bottom is ${bottom}.`,
    );
  const held = new Set(binsOfHand(array));
  const stray = bins.findIndex((card, bin) => (card !== NO_CARD) !== held.has(bin));
  const layout = `The cards lie from top (${top}) up to the bin before bottom (${bottom}), and all other bins are empty.`;
  if (stray >= 0) return wrong(layout, `Bin ${stray} holds ${binWords(bins[stray])}.`);
  const twice = bins.find((card, bin) => card !== NO_CARD && bins.indexOf(card) < bin);
  if (twice === undefined) return undefined;
  const found = `Bins ${bins.indexOf(twice)} and ${bins.lastIndexOf(twice)} both hold ${binWords(twice)}.`;
  return wrong('Each card is in one bin.', found, table.battle ? 'added-twice' : 'bad-deck');
}

/** Takes a sound ring of the right length as the hand, or says which of its bins cannot be. */
export function learnHand({ hands }: Table, array: EntryOf<'array'>): Objection | undefined {
  const { player, bins } = array;
  const held = binsOfHand(array);
  const places = hands[player].places();
  const place = held.findIndex((bin, at) => !places[at].includes(bins[bin]));
  if (place >= 0) {
    const bin = held[place];
    const may = oneOf(places[place], binWords) ?? 'another card, since that one is somewhere else';
    return wrong(`Bin ${bin} holds ${may}.`, `Bin ${bin} holds ${binWords(bins[bin])}.`);
  }
  hands[player].reveal(held.map((bin) => bins[bin]));
  for (const bin of held) ruleOut(bins[bin], hands[opponent(player)].groups);
  return undefined;
}
