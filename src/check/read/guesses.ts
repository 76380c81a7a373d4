// What the text leaves open after each column has its role, and the few ways to take it.

import { markEchoes } from './echoes';
import { NUMBER } from './lexer';
import type { Players } from './players';
import { type Print, type Role, type Slot, withRole } from './prints';
import { onlySums, ownersUnknown } from './refusals';
import type { Sheet } from './sheet';
import { isNumber, type Numbering, numberingOf } from './values';
import * as say from './vocabulary';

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

const OTHER_NUMBERING: Partial<Record<Numbering, Numbering>> = {
  ids: 'ids-by-number',
  'from-zero': 'from-zero-ace-last',
};

const timesPrinted = (prints: Print[]): number => prints.reduce((sum, { shape }) => sum + shape.count, 0);
const firstRowOf = (prints: Print[]): number =>
  prints.reduce((first, { shape }) => Math.min(first, shape.firstRow), Infinity);

/** Whether a sentence that comes with every round, such as "Play again?" or "== WAR ==", is only a prompt or a heading. */
function isHeading({ claim, slots, shape }: Print, namesWinners: boolean): boolean {
  if (claim?.what === 'tie') return slots.length === 0 && namesWinners;
  if (claim?.what === 'war') return slots.length < 2 && (namesWinners || shape.firstRow < 2);
  return claim?.what === 'over' || claim?.what === 'stopped';
}

/** How often a sentence comes tells more than its words do. */
function dropHabits(prints: Print[], rounds: number): void {
  const namesWinners =
    timesPrinted(prints.filter(({ claim }) => claim?.what === 'won' && claim.of !== 'game')) > rounds / 3;
  for (const print of prints) {
    const { claim, family, text } = print;
    const isHabit = rounds >= 6 && family.count >= rounds * 0.6;
    // "Ida with 17 wins", once at the end, is a total.
    const isTotal = family.count <= 2 && /\b(?:with|has|had) 0 wins$/.test(text);
    if (isTotal || (isHabit && isHeading(print, namesWinners))) print.claim = undefined;
    else if (isHabit && claim?.what === 'won' && claim.of === 'game') claim.of = 'round';
  }
}

/** In "Ida wins: KH beats 4C", the words say whose each card is. */
function nameRankedCards(print: Print): void {
  const plays = withRole(print, 'play');
  const { claim } = print;
  if (plays.length !== 2 || claim?.what !== 'won' || plays.some(({ owner }) => owner !== undefined)) return;
  const link = plays[1].before.join(' ');
  if (/^(?:beats|beat|defeats|>|over)$/.test(link)) plays[0].owner = claim.player;
  else if (/^(?:loses to|lost to|<)$/.test(link)) plays[1].owner = claim.player;
}

/** Where cards have no names, as in "KH vs 4C", the first may be player 2's or the winner's. */
function otherSeatings(likeliest: Guess, unnamed: Print[], areNumbered: boolean): Guess[] {
  const namesWinnerFirst = unnamed.some(
    ({ claim, text }) => claim?.what === 'won' && text.indexOf('@') < text.search(/♠|0 vs/),
  );
  return [
    ...(areNumbered ? [] : [{ ...likeliest, isSwapped: true }]),
    ...(namesWinnerFirst || likeliest.winnerLeads ? [{ ...likeliest, winnerFirst: true }] : []),
  ];
}

/** Marks the echoes, and says what bare numbers mean: in plays, in lists, and in a second guess at both. */
function numberingsIn(sheet: Sheet, all: Print[]): { plays: Numbering; lists: Numbering; other?: Numbering } {
  const slotsOf = (role: Role): Slot[] =>
    all.flatMap((print) => (print.shape.count > 0 ? withRole(print, role) : []));
  const valuesOf = (role: Role): number[] =>
    slotsOf(role)
      .flatMap(({ column }) => column.values)
      .slice(0, 5000);
  const plays = numberingOf(valuesOf('play'));
  markEchoes(sheet, all, plays);
  const listed = valuesOf('list');
  if (!slotsOf('play').some(({ kind }) => kind === NUMBER)) return { plays, lists: numberingOf(listed) };
  // An array may hold ids, though the plays are told by rank.
  const isLikePlays = listed.some(isNumber) && numberingOf(listed) !== 'ids';
  return { plays, lists: isLikePlays ? plays : numberingOf(listed), other: OTHER_NUMBERING[plays] };
}

export function guessesFor(sheet: Sheet, all: Print[], { areNumbered }: Players): Guess[] {
  const prints = all.filter(({ shape }) => shape.count > 0);
  const { plays, lists, other } = numberingsIn(sheet, all);
  const playing = prints.filter((print) => withRole(print, 'play').length > 0);
  const rounds =
    playing.reduce((sum, print) => sum + print.shape.count * withRole(print, 'play').length, 0) / 2;
  const isSum = ({ text }: Print): boolean => /^♠ \+ ♠ (?:=|is) 0$/.test(text);
  if (playing.length > 0 && playing.every(isSum) && !prints.some(({ claim }) => claim)) throw onlySums();
  dropHabits(prints, rounds);
  playing.forEach(nameRankedCards);

  const unnamed = playing.filter((print) =>
    withRole(print, 'play').every(({ owner }) => owner === undefined),
  );
  const winning = prints.filter(
    ({ claim, family }) => claim?.what === 'won' && claim.of !== 'game' && family.count > 1,
  );
  const isByPosition = timesPrinted(unnamed) > timesPrinted(playing) / 2;
  const isRanked =
    timesPrinted(unnamed.filter((print) => print.has(say.BEATS))) > rounds * 0.75 &&
    !unnamed.some((print) => print.has(say.LOSES) || print.text.includes('<'));
  if (isRanked && winning.length === 0 && rounds > 6) throw ownersUnknown();

  const likeliest: Guess = {
    plays,
    lists,
    winnerLeads:
      playing.length > 0 &&
      winning.some((print) => print.family.count > 2 && print.shape.firstRow < firstRowOf(playing)),
    winnerFirst: isRanked && winning.length > 0,
    isSwapped: false,
    isOneGame: false,
  };
  const isHeaded = prints.some(
    ({ slots, claim, named, shape }) =>
      slots.length === 0 && !claim && named !== undefined && shape.count > rounds / 2,
  );
  return [
    likeliest,
    ...(isByPosition && !isHeaded && !isRanked ? otherSeatings(likeliest, unnamed, areNumbered) : []),
    ...(other ? [{ ...likeliest, plays: other, lists: other }] : []),
  ];
}
