// Tells the cards that are played from those that are only mentioned again.

import type { Face } from '../observations';
import { type Print, type Slot, withRole } from './prints';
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

const tellsResult = (print: Print): boolean =>
  print.claim !== undefined || print.has(say.WINS) || print.has(say.BEATS);

/** Pairs cards as they come, and counts for each slot how often its card had just been seen. */
class Poll {
  pair: Laid[] = [];
  private open?: Laid;
  private readonly votes = new Map<string, Votes>();

  of({ place }: Slot): Votes {
    if (!this.votes.has(place)) this.votes.set(place, { seen: 0, echoes: 0, alone: 0 });
    return this.votes.get(place) as Votes;
  }

  /** The round is over, so no card will meet one that still waits. */
  close(): void {
    if (this.open) this.of(this.open.slot).alone++;
    this.open = undefined;
  }

  /** The cards of one sentence. */
  see(laid: Laid[], isResult: boolean): void {
    // One of two cards may match by chance, above all where there are no suits.
    const isNewPair =
      laid.length === 2 && !this.open && !laid.every((card) => isEcho(card, this.pair, undefined));
    for (const card of laid) {
      const { pair, open } = this;
      const vote = this.of(card.slot);
      vote.seen++;
      const isKnownPlay = !isResult && vote.seen > FEWEST_SIGHTS && vote.echoes < vote.seen / 2;
      const mayEcho = open?.row === card.row || (!isNewPair && !isKnownPlay);
      if (mayEcho && isEcho(card, pair, open)) vote.echoes++;
      else if (open) [this.pair, this.open] = [[open, card], undefined];
      else this.open = card;
    }
  }
}

function pollOf(sheet: Sheet, prints: Print[], numbering: Numbering): Poll {
  const poll = new Poll();
  const [plays, isResult] = [prints.map((print) => withRole(print, 'play')), prints.map(tellsResult)];
  const counters = prints.map((print) => withRole(print, 'round')[0]);
  let round: number | undefined;
  for (let row = 0; row < sheet.rows; row++) {
    const { id, count, firstRow } = sheet.shapeAt(row);
    if (row > SAMPLE_ROWS * 4 && !(count < SAMPLE_ROWS / 10 && firstRow > SAMPLE_ROWS)) break;
    const counter = counters[id];
    const isNewRound = counter && round !== (round = sheet.valueAt(row, counter.index));
    const laid = plays[id].map((slot) => ({
      face: faceOfValue(sheet.valueAt(row, slot.index), numbering),
      slot,
      row,
    }));
    if (isNewRound && laid.length > 0 && !isResult[id]) poll.pair = [];
    if (laid.length === 2 || (laid.length !== 1 && (isNewRound || prints[id].claim?.what === 'won')))
      poll.close();
    poll.see(laid, isResult[id]);
  }
  return poll;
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
  return withRole(print, 'play').length === 1 && (isOfResult || alone > seen * MOSTLY);
}

export function markEchoes(sheet: Sheet, prints: Print[], numbering: Numbering): void {
  const poll = pollOf(sheet, prints, numbering);
  const mentions = prints.flatMap((print) =>
    withRole(print, 'play').filter((slot) => isMention(slot, print, poll.of(slot))),
  );
  for (const { column } of mentions) column.role = 'echo';
}
