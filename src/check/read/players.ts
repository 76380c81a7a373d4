// Finds what a log calls its two players.

import { opponent, type Pair, type Player } from '../../engine/cards';
import { InputError } from '../../input/error';
import { CARD, LIST, type Term } from './lexer';
import { isSlot, type Shape } from './sheet';
import * as say from './vocabulary';

export interface Players {
  /** The player that each name stands for. */
  seats: Map<string, Player>;
  names?: Pair<string>;
  /** Whether the names say which player is which, as "Player 1" does. */
  areNumbered: boolean;
}

interface Candidate {
  term: Term;
  weight: number;
  /** How often it lays a card. */
  plays: number;
  firstPlay: number;
  /** How often a card is called its own, as in "Ida's KH beats Max's 4C". */
  owns: number;
  /** The word between its name and its first card. */
  verb?: string;
}

const isSeat = (key: string): boolean => /^player \d$/.test(key);
const isStockName = (key: string): boolean => isSeat(key) || say.HUMAN.has(key) || say.MACHINE.has(key);
const isCapital = ({ text }: Term): boolean => text[0] !== text[0].toLowerCase();
const mayBeName = (term: Term | undefined): boolean =>
  term?.kind === 'word' && (isStockName(term.key) || !say.COMMON.has(term.key) || term.text === 'A');
const isRanked = ({ terms }: Shape): boolean =>
  terms.some(
    ({ key }, at) =>
      (key === '>' ? terms[at - 1] === CARD : say.BEATS.has(key)) || say.WINS.has(key) || say.TAKES.has(key),
  );
const VERBS = [say.PLAYS, say.WINS, say.LOSES, say.TAKES, say.HAS, say.BEATS];

/** In "Will plays 6H", any word is a name. */
const laysCard = (terms: Term[], at: number): boolean =>
  terms[at].kind === 'word' &&
  isCapital(terms[at]) &&
  terms[at - 1]?.kind !== 'word' &&
  say.PLAYS.has(terms[at + 1]?.key) &&
  /(?:s|ed|ew)$/.test(terms[at + 1].key) &&
  terms[at + 2] === CARD &&
  !say.PRONOUNS.has(terms[at].key);

/** The words of a shape that stand where a name would, and how surely. */
function subjectsIn({ terms, count }: Shape): { at: number; weight: number }[] {
  const subjects = [];
  for (let start = 0; start < terms.length; start++) {
    if (!mayBeName(terms[start]) && !(count > 2 && laysCard(terms, start))) continue;
    let end = start;
    while (mayBeName(terms[end + 1])) end++;
    const run = terms.slice(start, end + 1);
    const stock = run.findIndex(({ key }) => isStockName(key) && (key !== 'player' || run.length === 1));
    const capital = run.findIndex((term) => isCapital(term) && term.key !== 'player');
    const at = start + (stock >= 0 ? stock : capital >= 0 ? capital : run.length - 1);
    const next = terms[end + 1] as Term | undefined;
    const isSubject =
      next?.key === "'s" ||
      VERBS.some((verbs) => verbs.has(next?.key ?? '')) ||
      terms.slice(Math.max(start - 2, 0), start).some(({ key }) => key === 'winner' || key === 'goes');
    const isLabel =
      terms
        .slice(end + 1)
        .filter(({ kind }) => kind !== 'mark')
        .slice(0, 2)
        .some(isSlot) || next?.key === ':';
    if (isSubject || stock >= 0) subjects.push({ at, weight: count * 2 });
    else if (isLabel && (capital >= 0 || start === 0) && (count > 1 || terms.includes(CARD)))
      subjects.push({ at, weight: count });
    start = end;
  }
  return subjects;
}

function candidatesIn(shapes: Shape[]): Candidate[] {
  const candidates = new Map<string, Candidate>();
  for (const shape of shapes) {
    const { terms, count, firstRow } = shape;
    if (terms.some(({ key }) => key === 'if' || key === 'welcome' || key === '?')) continue;
    const subjects = subjectsIn(shape);
    for (const { at, weight } of subjects) {
      const term = terms[at];
      const candidate: Candidate = candidates.get(term.key) ?? {
        term,
        weight: 0,
        plays: 0,
        owns: 0,
        firstPlay: Infinity,
      };
      candidates.set(term.key, candidate);
      const rest = terms.slice(at + 1);
      // A prompt with no line end runs into the next player's sentence.
      const isPrompt =
        rest[0]?.key === ':' && subjects.some((other) => other.at > at && other.at < terms.findIndex(isSlot));
      if (rest[0]?.key === "'s" && rest.slice(1, 3).some(isSlot)) candidate.owns += count;
      const lays =
        !isRanked(shape) &&
        !isPrompt &&
        (rest.includes(CARD) || (say.PLAYS.has(rest[0]?.key) && rest.some(isSlot)));
      candidate.weight += lays ? weight * 3 : weight;
      if (lays) candidate.plays += count;
      if (lays) candidate.verb ??= rest[0].key;
      if (lays) candidate.firstPlay = Math.min(candidate.firstPlay, firstRow * 100 + at);
    }
  }
  return [...candidates.values()].sort((one, other) => other.weight - one.weight);
}

function refuseThird(candidates: Candidate[]): void {
  const laying = candidates.filter(({ plays }) => plays > 0);
  const seated = laying.filter(({ term }) => isSeat(term.key));
  const named = laying.filter(
    ({ term, plays }) => !isSeat(term.key) && plays > 2 && plays > laying[0].plays / 4,
  );
  const isAlike = new Set(named.map(({ verb }) => verb)).size < named.length - 1;
  const firsts = new Set(named.map(({ firstPlay }) => Math.floor(firstPlay / 100)));
  if (seated.length > 2 || (named.length > 2 && isAlike && Math.max(...firsts) - Math.min(...firsts) < 6))
    throw new InputError(
      'This log has three or more players, and the check knows War for two. Give a game of two.',
    );
}

export function playersOf(shapes: Shape[]): Players {
  const candidates = candidatesIn(shapes);
  refuseThird(candidates);
  const keys = new Set(shapes.flatMap(({ terms }) => terms.map(({ key }) => key)));
  const lowest = keys.has('player 0') && !keys.has('player 2') ? 0 : 1;
  const seats = new Map<string, Player>([
    [`player ${lowest}`, 0],
    [`player ${lowest + 1}`, 1],
  ]);
  // A log that names both seats at every turn needs no other names.
  const seated = candidates.filter(
    ({ term, weight }) => isSeat(term.key) && weight > candidates[0].weight / 4,
  );
  // Where the winner is named first, only another sentence can say who sits where.
  const inSeatOrder = shapes.filter((shape) => !isRanked(shape));
  const mentionIn = (among: Shape[], { term }: Candidate): Shape | undefined =>
    among.find(({ terms }) => terms.some(({ key }) => key === term.key));
  const named = candidates.filter(({ term }) => !isSeat(term.key));
  const seatsOnlyHold = shapes.every(
    ({ terms }) =>
      !terms.some(({ key }) => isSeat(key)) ||
      terms.some((term) => term === LIST || say.TOP.has(term.key) || say.BOTTOM.has(term.key)),
  );
  const owners = named.filter(
    (one) =>
      (one.term.key === 'you' || one.owns > 2 || (seatsOnlyHold && one.weight > 8)) &&
      (isStockName(one.term.key) || mentionIn(inSeatOrder, one)),
  );
  if (seated.length === 2 && !named.some(({ plays }) => plays > 2))
    candidates.unshift(...(owners.length === 2 ? owners : seated));
  const [first] = candidates;
  const areOne = (one: string, other: string): boolean =>
    [say.HUMAN, say.MACHINE].some((group) => group.has(one) && group.has(other)) &&
    one !== 'you' &&
    other !== 'you';
  const second = candidates.find((other) => other !== first && !areOne(first.term.key, other.term.key));
  if (
    !first ||
    (isSeat(first.term.key) && (!second || isSeat(second.term.key) || second.weight < first.weight / 3))
  ) {
    const names: Pair<string> | undefined = lowest === 0 ? ['Player 0', 'Player 1'] : undefined;
    return { seats, names, areNumbered: true };
  }

  const chosen = second ? [first, second] : [first];
  const firstMention = (one: Candidate): number => {
    const { term, owns } = one;
    const shape = mentionIn(
      owns > 2 || seated.length === 2 ? [...inSeatOrder, ...shapes] : shapes,
      one,
    ) as Shape;
    return shape.firstRow * 100 + shape.terms.findIndex(({ key }) => key === term.key);
  };
  const bothPlay = chosen.every(({ plays }) => plays > 0);
  chosen.sort((one, other) =>
    bothPlay ? one.firstPlay - other.firstPlay : firstMention(one) - firstMention(other),
  );
  const isBackward = ({ term }: Candidate, place: number): boolean =>
    (seats.get(term.key) ?? place) !== place || (!bothPlay && place === 1 && say.HUMAN.has(term.key));
  if (chosen.some(isBackward)) chosen.reverse();
  chosen.forEach(({ term }, place) => seats.set(term.key, place as Player));

  const machine = chosen.findIndex(({ term }) => say.MACHINE.has(term.key));
  const human = machine >= 0 ? 1 - machine : chosen.findIndex(({ term }) => say.HUMAN.has(term.key));
  const isAgainstMachine = machine >= 0 || chosen.length === 1;
  if (human >= 0) {
    if (isAgainstMachine) for (const key of say.HUMAN) if (!seats.has(key)) seats.set(key, human as Player);
    for (const key of say.MACHINE) if (!seats.has(key)) seats.set(key, opponent(human as Player));
  }
  const names = second ? (chosen.map(({ term }) => term.text) as Pair<string>) : undefined;
  return { seats, names, areNumbered: false };
}
