// What the text leaves open after each column has its role, and the few ways to take it.

import { markEchoes } from './echoes';
import { NUMBER } from './lexer';
import type { Players } from './players';
import type { Print, Role, Slot } from './prints';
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

const MOST_GUESSES = 4;

const withRole = ({ slots }: Print, role: Role): Slot[] => slots.filter(({ column }) => column.role === role);
const timesPrinted = (prints: Print[]): number => prints.reduce((sum, { shape }) => sum + shape.count, 0);
const firstRowOf = (prints: Print[]): number =>
  prints.reduce((first, { shape }) => Math.min(first, shape.firstRow), Infinity);

/** A heading or a prompt that comes with every round claims nothing, whatever its words. */
function dropHabits(prints: Print[], rounds: number): void {
  const namesWinners =
    timesPrinted(prints.filter(({ claim }) => claim?.what === 'won' && claim.of !== 'game')) > rounds / 3;
  for (const print of prints) {
    const { claim, family, slots } = print;
    // "Ida with 17 wins", once at the end, is a total.
    if (claim && family.count <= 2 && /\b(?:with|has|had) 0 wins$/.test(print.text)) print.claim = undefined;
    if (!claim || rounds < 6 || family.count < rounds * 0.6) continue;
    if (claim.what === 'won' && claim.of === 'game') claim.of = 'round';
    else if (
      claim.what === 'over' ||
      claim.what === 'stopped' ||
      (claim.what === 'tie' && slots.length === 0 && namesWinners)
    )
      print.claim = undefined;
    else if (claim.what === 'war' && slots.length < 2 && (namesWinners || print.shape.firstRow < 2))
      print.claim = undefined;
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

export function guessesFor(sheet: Sheet, all: Print[], { areNumbered }: Players): Guess[] {
  const prints = all.filter(({ shape }) => shape.count > 0);
  const valuesOf = (role: Role): number[] =>
    prints.flatMap((print) => withRole(print, role).flatMap(({ column }) => column.values)).slice(0, 5000);
  const plays = numberingOf(valuesOf('play'));
  markEchoes(sheet, all, plays);
  const listed = valuesOf('list');
  const hasBarePlays = prints.some((print) => withRole(print, 'play').some(({ kind }) => kind === NUMBER));
  // An array may hold ids, though the plays are told by rank.
  const isLikePlays = hasBarePlays && listed.some(isNumber) && numberingOf(listed) !== 'ids';
  const lists = isLikePlays ? plays : numberingOf(listed);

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
    timesPrinted(unnamed.filter((print) => print.has(say.BEATS))) > Math.max(rounds * 0.75, 0) &&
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
  const guesses = [likeliest];
  const isHeaded = prints.some(
    ({ slots, claim, named, shape }) =>
      slots.length === 0 && !claim && named !== undefined && shape.count > rounds / 2,
  );
  if (isByPosition && !isHeaded && !isRanked) {
    if (!areNumbered) guesses.push({ ...likeliest, isSwapped: true });
    const namesWinnerFirst = unnamed.some(
      ({ claim, text }) => claim?.what === 'won' && text.indexOf('@') < text.search(/♠|0 vs/),
    );
    if (namesWinnerFirst || likeliest.winnerLeads) guesses.push({ ...likeliest, winnerFirst: true });
  }
  if (hasBarePlays && plays === 'ids')
    guesses.push({ ...likeliest, plays: 'ids-by-number', lists: 'ids-by-number' });
  if (hasBarePlays && plays === 'from-zero')
    guesses.push({ ...likeliest, plays: 'from-zero-ace-last', lists: 'from-zero-ace-last' });
  return guesses.slice(0, MOST_GUESSES);
}
