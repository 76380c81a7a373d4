// Tells the cards that are played from those that are only mentioned again.

import type { Face } from '../observations';
import type { Print, Slot } from './prints';
import type { Sheet } from './sheet';
import { areAlike, faceOfValue, type Numbering } from './values';
import * as say from './vocabulary';

const SAMPLE_ROWS = 5000;
const MOSTLY = 0.7;
const FEWEST_SIGHTS = 4;

interface Laid {
  face: Face;
  slot: Slot;
  row: number;
}

interface Votes {
  seen: number;
  echoes: number;
  /** Times that no second card came to meet it. */
  alone: number;
}

function isEcho({ face, slot, row }: Laid, pair: Laid[], open: Laid | undefined): boolean {
  const repeats = (laid: Laid): boolean => laid.slot.place !== slot.place && areAlike(laid.face, face);
  // A print is no echo of itself, though a stuck program lays the same two cards again.
  if (!open) return !pair.some((laid) => laid.slot.place === slot.place) && pair.some(repeats);
  const isGloss = open.row === row && slot.before.join('') === '(';
  // A card may be named, and then drawn.
  const isPicture = slot.owner === undefined && open.slot.owner !== undefined && open.row !== row;
  return (
    repeats(open) && (isGloss || isPicture || (slot.owner !== undefined && slot.owner === open.slot.owner))
  );
}

const playsIn = ({ slots }: Print): Slot[] => slots.filter(({ column }) => column.role === 'play');
const tellsResult = (print: Print): boolean =>
  print.claim !== undefined || print.has(say.WINS) || print.has(say.BEATS);

/** Pairs the cards of the first rows, and counts for each slot how often its card had just been seen. */
function votesIn(sheet: Sheet, prints: Print[], numbering: Numbering): (slot: Slot) => Votes {
  const votes = new Map<string, Votes>();
  const votesOf = ({ place }: Slot): Votes => {
    if (!votes.has(place)) votes.set(place, { seen: 0, echoes: 0, alone: 0 });
    return votes.get(place) as Votes;
  };
  const [plays, isResult] = [prints.map(playsIn), prints.map(tellsResult)];
  let pair: Laid[] = [];
  let open: Laid | undefined;
  let round: number | undefined;
  for (let row = 0; row < sheet.rows; row++) {
    const { id, count, firstRow } = sheet.shapeAt(row);
    if (row > SAMPLE_ROWS * 4 && !(count < SAMPLE_ROWS / 10 && firstRow > SAMPLE_ROWS)) break;
    const counter = prints[id].slots.find(({ column }) => column.role === 'round');
    const isNewRound = counter && round !== (round = sheet.valueAt(row, counter.index));
    if (isNewRound && plays[id].length > 0 && !isResult[id]) pair = [];
    if (
      open &&
      (isNewRound || plays[id].length === 2 || prints[id].claim?.what === 'won') &&
      plays[id].length !== 1
    ) {
      votesOf(open.slot).alone++;
      open = undefined;
    }
    const laid = plays[id].map((slot) => ({
      face: faceOfValue(sheet.valueAt(row, slot.index), numbering),
      slot,
      row,
    }));
    // One of two cards may match by chance, above all where there are no suits.
    const isNewPair = laid.length === 2 && !open && !laid.every((card) => isEcho(card, pair, open));
    for (const card of laid) {
      const vote = votesOf(card.slot);
      vote.seen++;
      const isOpening = !isResult[id] && vote.seen > 4 && vote.echoes < vote.seen / 2;
      const isGloss = open?.row === row && isEcho(card, pair, open);
      if (isGloss || (!isNewPair && !isOpening && isEcho(card, pair, open))) vote.echoes++;
      else if (open) [pair, open] = [[open, card], undefined];
      else open = card;
    }
  }
  return votesOf;
}

function isMention(slot: Slot, print: Print, { seen, echoes, alone }: Votes): boolean {
  const isResult = tellsResult(print);
  const isLaid = slot.before.some((key) => say.PLAYS.has(key)) && !isResult;
  if (seen === 0 && (isResult || !(isLaid || print.has(say.VERSUS)))) return true;
  if (echoes > seen * MOSTLY && (seen > 2 || !isLaid)) return true;
  // "Ida wins with KH" is an echo, unless that is how the log shows its cards.
  const isFirstSight =
    seen > FEWEST_SIGHTS && echoes + alone < seen * (1 - MOSTLY) && slot.owner !== undefined;
  const isOfResult = isResult && !print.has(say.PLAYS) && !isFirstSight;
  return playsIn(print).length === 1 && (isOfResult || alone > seen * MOSTLY);
}

export function markEchoes(sheet: Sheet, prints: Print[], numbering: Numbering): void {
  const votesOf = votesIn(sheet, prints, numbering);
  const mentions = prints.flatMap((print) =>
    playsIn(print).filter((slot) => isMention(slot, print, votesOf(slot))),
  );
  for (const { column } of mentions) column.role = 'echo';
}
