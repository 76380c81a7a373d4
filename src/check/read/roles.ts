// Gives each column one role for the whole log, by its words and by how its values move.

import { FULL_DECK } from '../../engine/cards';
import { functionIn } from './functions';
import { CARD, LIST, NUMBER } from './lexer';
import { type Column, type Print, type Role, type Slot, withRole } from './prints';
import { EMPTY, isNumber } from './values';
import * as say from './vocabulary';

const ENOUGH = 6;
const HALF_DECK = FULL_DECK / 2;
const UNITS = say.words('cards rounds wars games points point times turns seconds ms % down face more');

const SHORT_POINTERS = new Map<string, Role>([
  ['t', 'top'],
  ['b', 'bottom'],
  ['bot', 'bottom'],
]);

const isWord = (key: string): boolean => /^[\p{L}#]/u.test(key);
const lastWord = ({ before }: Slot): string => before.findLast(isWord) ?? '';
const among = (keys: string[], group: Set<string>): boolean => keys.some((key) => group.has(key));
const stepsOf = (values: number[]): number[] => values.slice(1).map((value, at) => value - values[at]);
const share = (values: number[], test: (value: number) => boolean): number =>
  values.filter(test).length / Math.max(values.length, 1);

const isRule = ({ text, family }: Print): boolean =>
  /\b(?:if|whoever|will|each|welcome|rules|example|highest|lowest)\b/.test(text) && family.count < ENOUGH;

/** "Ida lays 4C face down", "Face down: 4C". */
function isFaceDown(slot: Slot, print: Print): boolean {
  const { text } = print;
  if (/^(?:\( )?(?:face (?:- )?)?down\b|^facedown/.test(slot.after.join(' ')) && !among(slot.before, say.UP))
    return true;
  const turned = leadOf(slot, print).findLast((key) => say.DOWN.has(key) || say.UP.has(key));
  // To put down a card is only to play it.
  return (
    say.DOWN.has(turned ?? '') &&
    !(/\b(?:puts?|lays?|laid|throws|places?|sets) down/.test(text) && !text.includes('face'))
  );
}

const facesAnother = ({ before, after }: Slot): boolean =>
  [before.at(-1), before[0], after[0]].some(
    (key = '') => say.VERSUS.has(key) || say.BEATS.has(key) || key === 'ties',
  );

/** All the words of a sentence up to a slot. */
const leadOf = ({ index }: Slot, { slots }: Print): string[] =>
  slots.slice(0, index + 1).flatMap(({ before }) => before);

/** "Ida takes KH", "Pot: KH", "Ida's hand: KH" and "Next: KH" only mention a card. */
function isMentioned(slot: Slot, print: Print): boolean {
  const lead = leadOf(slot, print).join(' ');
  const isPlayed = among(slot.before, say.PLAYS);
  const isMoved = print.has(say.SPOILS) && !isPlayed && !/\bwon (?:the|this|round)/.test(lead);
  const isTaken =
    /\b(?:takes?|took|collects?|captures|wins|gains|keeps|gets) (?:the |cards |: |\[ )*$/.test(
      `${lead.replace(/(?: [,]| and)+$/, '')} `,
    ) &&
    (print.claim?.what === 'won' || lastWord(slot) !== 'gets');
  const isInHand =
    /\b(?:hand|deck|holds|remaining|left|bottom|cards)\b/.test(lead) && slot.owner !== undefined && !isPlayed;
  return isMoved || isTaken || isInHand || /\bnext\b/.test(lead);
}

function cardRole(slot: Slot, print: Print): Role {
  const isLaid = facesAnother(slot) || among(slot.before, say.PLAYS);
  if (isRule(print) || (!isLaid && slot.column.values.every((value) => value === EMPTY))) return 'nothing';
  if (isFaceDown(slot, print)) return 'face-down';
  if (facesAnother(slot) || /^(?:loses|lost) to/.test(slot.after.join(' '))) return 'play';
  return isMentioned(slot, print) ? 'echo' : 'play';
}

/** "Battle 8", or a bare "8:" that starts a line, numbers the rounds only if it rises by one. */
function isCounter(slot: Slot, print: Print, word: string, isWorded: boolean): boolean {
  const { owner, index, column } = slot;
  const isScore = print.has(say.SCORE) && !isWorded && index > 0;
  if (owner !== undefined || word === 'game' || print.has(say.WAR) || isScore) return false;
  const startsLine = index === 0 && word === '' && column.values[0] <= 1;
  return (isWorded || startsLine) && share(stepsOf(column.values), (step) => step === 1) > 0.8;
}

/** "Round 8" and "Turn 8" number the rounds unless they often go back, or never change. */
function isRoundNumber(slot: Slot, print: Print): boolean {
  const { values } = slot.column;
  const steps = stepsOf(values);
  if (!values.every(isNumber) || isRule(print) || UNITS.has(slot.after[0])) return false;
  if (steps.length >= ENOUGH && steps.every((step) => step === 0)) return false;
  const word = slot.before.findLast((key) => isWord(key) && key !== 'number' && key !== 'no') ?? '';
  const isWorded =
    say.ROUND.has(word) &&
    !/\b(?:war|@(?: 's)?) (?:round|battle|hand|play|flip|turn)(?: [:=])?$/.test(slot.before.join(' '));
  if (isWorded && (word === 'round' || word === 'turn') && !print.has(say.GAME))
    return steps.filter((step, at) => step < 0 && values[at + 1] > 1).length <= steps.length * 0.3;
  return isCounter(slot, print, word, isWorded);
}

/** Bare pairs that often add up to a deck are counts, which cannot be told from any cards among them. */
function isMixedWithCounts({ slots }: Print): boolean {
  if (slots.length !== 2 || slots[0].column.values.length < ENOUGH) return false;
  const sums = slots[0].column.values.map((value, at) => value + slots[1].column.values[at]);
  return share(sums, (sum) => sum === FULL_DECK) > 1 / 3;
}

/** "8 cards", "Score: 8" and "Round 100" show none. */
function isNoCard(slot: Slot, print: Print): boolean {
  const { before, after, column } = slot;
  if (UNITS.has(after[0]) || after[0] === 'card' || isRule(print) || isMixedWithCounts(print)) return true;
  return (
    share(column.values, (value) => value <= FULL_DECK) < 0.8 ||
    (among(before, say.SCORE) && !facesAnother(slot))
  );
}

/** "Ida plays a 9", "9 vs 4", "9 4", or "Ida: K" with a letter among its values. */
function standsAsCard(slot: Slot, { text, family }: Print): boolean {
  const { before, owner, column } = slot;
  const verb = before.findLast((key) => isWord(key) && !/^(?:an?|the|is|up|over)$/.test(key)) ?? '';
  const isBarePair = /^(?:0 ,? ?)?0 ,? ?0$/.test(text) && family.count > 1;
  const hasRanks = column.values.length > 1 && !column.values.every(isNumber) && owner !== undefined;
  return say.PLAYS.has(verb) || facesAnother(slot) || isBarePair || hasRanks;
}

/** Cards jump about, where counts and pointers creep. A program that is stuck does neither, so words decide. */
function isBareCard(slot: Slot, print: Print): boolean {
  const { values } = slot.column;
  if (isNoCard(slot, print)) return false;
  const isWorded = facesAnother(slot) || say.PLAYS.has(slot.before.at(-1) ?? '');
  if (isWorded && !values.every(isNumber)) return true;
  if (among(slot.before, say.LEFT) && !among(slot.before, say.PLAYS)) return false;
  const moves = stepsOf(values).filter((step) => step !== 0);
  if (moves.length < ENOUGH) return standsAsCard(slot, print);
  return share(moves, (step) => Math.abs(step) > 2) > 0.4 && share(moves, (step) => step < 0) > 0.15;
}

/** "Ida takes 8 cards", "Pot: 8" and "Ida wins round 8" are nobody's count or score. */
function isOtherNumber({ before, after }: Slot, { claim }: Print): boolean {
  const lead = before.join(' ');
  if (claim?.what === 'won' && say.ROUND.has(before.at(-1) ?? '')) return true;
  const isMoved =
    /\b(?:takes?|wins|gets|puts?|places?|draws?|plays|adds?|collects|gains|loses|lays|deals|dealt)$/.test(
      lead,
    );
  if (isMoved && after.length > 0 && !/^[-:,)/|]/.test(after[0])) return true;
  return /\b(?:pot|table|wars?|ties|destroyed|stake|down|games?|seed|value|worth)\b/.test(
    lead.replace(/.*@/, ''),
  );
}

const nearWords = ({ before, after }: Slot): string[] => [...before, ...after.slice(0, 2)];
/** "Ida has 27", "27 cards left". */
const isHeld = (slot: Slot): boolean => among(nearWords(slot), say.LEFT) || among(slot.before, say.HAS);
/** "Score: 3 - 2", "Ida has 3 points". */
const isScored = (slot: Slot, print: Print): boolean =>
  print.has(say.SCORE) && (among(nearWords(slot), say.SCORE) || print.claim?.what !== 'won');
const creeps = ({ column }: Slot): boolean =>
  share(stepsOf(column.values), (step) => Math.abs(step) <= 2) >= 0.5;

/** A number that is printed from the start is known by where it starts. */
function roleFromStart(slot: Slot, print: Print): Role | undefined {
  const { owner, column } = slot;
  const [[first], steps] = [column.values, stepsOf(column.values)];
  if (Math.abs(first - HALF_DECK) <= 6 && (creeps(slot) || isHeld(slot))) return 'count';
  // Each player may have a whole deck, or an array that was never reset.
  const isOfPlayer =
    print.slots.length > 1 ? isHeld(slot) || print.has(say.LEFT) : isHeld(slot) && owner !== undefined;
  if (Math.abs(first - FULL_DECK) <= 1 && isOfPlayer) return 'count';
  if (first > 2) return undefined;
  const rises = share(steps, (step) => step < 0) < 0.05;
  const risesAtTimes = owner !== undefined && steps.includes(0) && share(steps, (step) => step > 0) > 0.2;
  // Any other pile that starts from nothing is of won cards, and is only a part of what its player holds.
  return rises && (isScored(slot, print) || risesAtTimes) ? 'score' : 'nothing';
}

/** "winner: 2", with 0 for a round that nobody wins. A table's bare column of ones and twos could be a coin. */
function isWinnersSeat(slot: Slot): boolean {
  const { values } = slot.column;
  const areSeats = values.includes(2) && values.every((value) => value >= 0 && value <= 2);
  return areSeats && values.length >= ENOUGH && lastWord(slot) === 'winner';
}

/** "Ida has 40", or "Ida has 6 cards" from the start of a game with a small deck. */
function isOwnPile(slot: Slot, print: Print, isEarly: boolean): boolean {
  const { values } = slot.column;
  const isOfSmallDeck = isEarly && creeps(slot) && values[0] > 3 && slot.after[0] === 'cards';
  const isOwned = isHeld(slot) && !isScored(slot, print) && slot.owner !== undefined;
  return isOwned && (isOfSmallDeck || values.some((value) => value > 15));
}

function tallyRole(slot: Slot, print: Print, isEarly: boolean): Role {
  const { values } = slot.column;
  if (!values.every(isNumber) || isRule(print) || values.length < 2 || isOtherNumber(slot, print))
    return 'nothing';
  if (isWinnersSeat(slot)) return 'winner';
  const role = isEarly ? roleFromStart(slot, print) : undefined;
  if (role) return role;
  return isOwnPile(slot, print, isEarly) ? 'count' : 'nothing';
}

/** "Final score: Ida 14, Max 11", printed once. "Ida wins by 3 points" is none. */
function isFinalScore({ column, before }: Slot, print: Print): boolean {
  const isOnce = column.values.length === 1 && isNumber(column.values[0]);
  return (
    isOnce && before.includes('@') && before.at(-1) !== 'by' && /\b(?:scores?|points)\b/.test(print.text)
  );
}

function pointerRole(slot: Slot, { slots }: Print): Role | undefined {
  const word = slot.before.findLast((key) => isWord(key) && !/^(?:is|index|at|pointer|of)$/.test(key)) ?? '';
  // Beside an array, a first letter is enough.
  const short = slots.some(({ kind }) => kind === LIST) ? SHORT_POINTERS.get(word) : undefined;
  if (short) return short;
  return say.TOP.has(word) ? 'top' : say.BOTTOM.has(word) ? 'bottom' : undefined;
}

/** Before the game, a card that nobody plays and that meets no other is an example, or the end of a list. */
function dropPrelude(prints: Print[]): void {
  const playing = prints.filter((print) => withRole(print, 'play').length > 0);
  const most = playing.reduce((count, { family }) => Math.max(count, family.count), 0);
  const usual =
    most >= ENOUGH
      ? playing.filter(({ family }) => family.count === most)
      : prints.filter(({ shape, family }) => family.count >= ENOUGH && shape.terms.includes(LIST));
  const start = usual.reduce((first, { shape }) => Math.min(first, shape.firstRow), Infinity);
  for (const print of usual.length > 0 ? playing : []) {
    const isPair = /♠.*♠|0.*0/.test(print.text);
    const isLaid = print.text.includes('@')
      ? isPair || print.has(say.PLAYS)
      : isPair && (print.slots.some(facesAnother) || /♠\P{L}*♠/u.test(print.text));
    if (print.shape.lastRow >= start || isLaid) continue;
    for (const { column } of withRole(print, 'play')) column.role = 'nothing';
  }
}

interface Placed {
  slot: Slot;
  print: Print;
  column: Column;
}

const timesPrinted = (slots: Placed[]): number =>
  slots.reduce((sum, { print }) => sum + print.shape.count, 0);

/** In a log with hardly any other cards, numbers are its cards, as in "9 vs 4". */
function findBareCards(slots: Placed[], numbers: Placed[]): void {
  const bare = numbers.filter(({ slot, print }) => isBareCard(slot, print));
  if (timesPrinted(bare) > timesPrinted(slots.filter(({ column }) => column.role === 'play')) * 3)
    for (const { slot, print, column } of bare) column.role = cardRole(slot, print);

  // What a card meets is a card too, though the losers' numbers may all be low.
  const meets = ({ before }: Slot): boolean => say.VERSUS.has(before[0]) || say.BEATS.has(before[0]);
  for (const { slot, print, column } of numbers) {
    const [left, right] = [print.slots[slot.index - 1], print.slots[slot.index + 1]] as (Slot | undefined)[];
    if ((left?.column.role === 'play' && meets(slot)) || (right?.column.role === 'play' && meets(right)))
      column.role = 'play';
  }
}

/** A game of one pass may print its scores only after its last card. */
function findFinalScores(slots: Placed[], numbers: Placed[]): void {
  const plays = slots.filter(({ column }) => column.role === 'play');
  const end = plays.reduce((last, { print }) => Math.max(last, print.shape.lastRow), 0);
  const finals = numbers.filter(
    ({ slot, print, column }) =>
      column.role === 'nothing' && column.firstRow > end && isFinalScore(slot, print),
  );
  if (finals.length === 2 && plays.length > 0 && timesPrinted(plays) <= FULL_DECK)
    for (const { column } of finals) column.role = 'score';
}

/** Of two counters, such as rounds and battles, the commoner numbers the rounds. */
function keepOneCounter(slots: Placed[]): void {
  const counters = slots.filter(({ column }) => column.role === 'round');
  const uses = new Map<string, number>();
  for (const { slot, print } of counters)
    uses.set(lastWord(slot), (uses.get(lastWord(slot)) ?? 0) + print.shape.count);
  const [commonest] = [...uses].sort((one, other) => other[1] - one[1]);
  for (const { slot, column } of counters) if (lastWord(slot) !== commonest[0]) column.role = 'nothing';
}

/** "Cards left: 27 - 25" has player 1's first, but "Ida wins, 27 to 25" may have the winner's. */
function seatTallies({ slots, claim, text }: Print): void {
  if (claim?.what === 'won' && text.includes('0 to 0')) return;
  for (const role of ['count', 'score']) {
    const unowned = slots.filter(({ column, owner }) => column.role === role && owner === undefined);
    if (unowned.length === 2) [unowned[0].owner, unowned[1].owner] = [0, 1];
  }
}

function plainRole(slot: Slot, print: Print): Role {
  if (slot.kind === LIST) return isFaceDown(slot, print) && !print.has(say.UP) ? 'face-down' : 'list';
  if (slot.kind === CARD) return cardRole(slot, print);
  return pointerRole(slot, print) ?? (isRoundNumber(slot, print) ? 'round' : 'nothing');
}

export function assignRoles(all: Print[]): void {
  const prints = all.filter((print) => print.shape.count > 0 && !functionIn(print));
  const slots = prints.flatMap((print) => print.slots.map((slot) => ({ slot, print, column: slot.column })));
  for (const { slot, print, column } of slots) column.role = plainRole(slot, print);
  const numbers = slots.filter(({ slot, column }) => slot.kind === NUMBER && column.role === 'nothing');
  findBareCards(slots, numbers);
  dropPrelude(prints);

  const regular = slots.filter(({ column }) => column.role === 'play' || column.role === 'round');
  const start = regular.reduce((first, { column }) => Math.min(first, column.firstRow), Infinity);
  for (const { slot, print, column } of numbers)
    if (column.role === 'nothing')
      column.role = tallyRole(slot, print, start === Infinity || column.firstRow < start + 80);
  findFinalScores(slots, numbers);
  keepOneCounter(slots);
  prints.forEach(seatTallies);
}
