// Finds what a log calls its two players.

import { opponent, type Pair, type Player, PLAYERS } from '../../engine/cards';
import { InputError } from '../../input/error';
import { CARD, LIST, type Term } from './lexer';
import { isSlot, says, type Shape } from './sheet';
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
const OF_RULES = say.words('if welcome ?');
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

/** In a run of words such as "Sir Lancelot" or "Human player", the one to know a player by. */
function nameIn(run: Term[]): { at: number; isStock: boolean; isCapital: boolean } {
  const stock = run.findIndex(({ key }) => isStockName(key) && (key !== 'player' || run.length === 1));
  const capital = run.findIndex((term) => isCapital(term) && term.key !== 'player');
  const at = [stock, capital].find((place) => place >= 0) ?? run.length - 1;
  return { at, isStock: stock >= 0, isCapital: capital >= 0 };
}

/** "Ida's", "Ida wins", "the winner is Ida". */
function isSubject(before: Term[], [next]: Term[]): boolean {
  const hasVerb = next?.key === "'s" || VERBS.some((verbs) => verbs.has(next?.key));
  return hasVerb || before.slice(-2).some(({ key }) => key === 'winner' || key === 'goes');
}

/** "Ida:", "Ida 27". */
const isLabel = (after: Term[]): boolean =>
  after[0]?.key === ':' ||
  after
    .filter(({ kind }) => kind !== 'mark')
    .slice(0, 2)
    .some(isSlot);

/** The words of a shape that stand where a name would, and how surely. */
function subjectsIn({ terms, count }: Shape): { at: number; weight: number }[] {
  const subjects = [];
  for (let start = 0, end = 1; start < terms.length; start = end++) {
    if (!mayBeName(terms[start]) && !(count > 2 && laysCard(terms, start))) continue;
    while (mayBeName(terms[end])) end++;
    const [name, after] = [nameIn(terms.slice(start, end)), terms.slice(end)];
    const at = start + name.at;
    if (name.isStock || isSubject(terms.slice(0, start), after)) subjects.push({ at, weight: count * 2 });
    else if (isLabel(after) && (name.isCapital || start === 0) && (count > 1 || terms.includes(CARD)))
      subjects.push({ at, weight: count });
  }
  return subjects;
}

/** Whether the name at `at` is that of a player who lays a card. `names` are the places of all in the sentence. */
function laysAt(shape: Shape, at: number, names: number[]): boolean {
  const rest = shape.terms.slice(at + 1);
  // A prompt with no line end runs into the next player's sentence.
  const isPrompt = rest[0]?.key === ':' && names.some((other) => other > at && other < shape.slots[0]);
  const hasCard = rest.includes(CARD) || (say.PLAYS.has(rest[0]?.key) && rest.some(isSlot));
  return hasCard && !isPrompt && !isRanked(shape);
}

function candidatesIn(shapes: Shape[]): Candidate[] {
  const candidates = new Map<string, Candidate>();
  for (const shape of shapes.filter((one) => !says(one, OF_RULES))) {
    const { terms, count, firstRow } = shape;
    const subjects = subjectsIn(shape);
    for (const { at, weight } of subjects) {
      const [term, next] = [terms[at], terms[at + 1]?.key];
      const candidate: Candidate = candidates.get(term.key) ?? {
        term,
        weight: 0,
        plays: 0,
        owns: 0,
        firstPlay: Infinity,
      };
      candidates.set(term.key, candidate);
      if (next === "'s" && terms.slice(at + 2, at + 4).some(isSlot)) candidate.owns += count;
      const lays = laysAt(
        shape,
        at,
        subjects.map((subject) => subject.at),
      );
      candidate.weight += lays ? weight * 3 : weight;
      if (!lays) continue;
      candidate.plays += count;
      candidate.verb ??= next;
      candidate.firstPlay = Math.min(candidate.firstPlay, firstRow * 100 + at);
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

const mentionIn = (shapes: Shape[], { term }: Candidate): Shape | undefined =>
  shapes.find(({ terms }) => terms.some(({ key }) => key === term.key));

/** Where the winner is named first, only another sentence can say who sits where. */
const inSeatOrder = (shapes: Shape[]): Shape[] => shapes.filter((shape) => !isRanked(shape));

/** The two who own cards, as in "Ida's KH" or "You", in a log that also says "Player 1" or only `hand1`. */
function ownersAmong(named: Candidate[], shapes: Shape[]): Candidate[] {
  const seatsOnlyHold = shapes.every(
    (shape) =>
      !shape.terms.some(({ key }) => isSeat(key)) ||
      shape.terms.includes(LIST) ||
      says(shape, say.TOP) ||
      says(shape, say.BOTTOM),
  );
  const ordered = inSeatOrder(shapes);
  return named.filter(
    (one) =>
      (one.term.key === 'you' || one.owns > 2 || (seatsOnlyHold && one.weight > 8)) &&
      (isStockName(one.term.key) || mentionIn(ordered, one)),
  );
}

/** "Computer" and "Dealer" are one player. "You" may be the other of any. */
const areOne = ({ term: one }: Candidate, { term: other }: Candidate): boolean =>
  one.key === other.key ||
  [say.HUMAN, say.MACHINE].some((group) => [one, other].every(({ key }) => group.has(key) && key !== 'you'));

/** The one or two likeliest names. There are none if "Player 1" and "Player 2" are all that the log needs. */
function chosenAmong(candidates: Candidate[], seated: Candidate[], shapes: Shape[]): Candidate[] {
  const named = candidates.filter(({ term }) => !isSeat(term.key));
  const areSeatsEnough = seated.length === 2 && !named.some(({ plays }) => plays > 2);
  const owners = areSeatsEnough ? ownersAmong(named, shapes) : [];
  const ranked = owners.length === 2 ? owners : areSeatsEnough ? seated : candidates;
  const [first] = ranked;
  if (!first) return [];
  const second = [...ranked, ...candidates].find((other) => !areOne(first, other));
  const isSecondNamed = second && !isSeat(second.term.key) && second.weight >= first.weight / 3;
  if (isSeat(first.term.key) && !isSecondNamed) return [];
  return second ? [first, second] : [first];
}

/** Player 1 is whoever lays a card first, or else is named first. */
function seat(chosen: Candidate[], seats: Map<string, Player>, shapes: Shape[], hasSeats: boolean): void {
  const firstMention = (one: Candidate): number => {
    const shape = mentionIn(
      one.owns > 2 || hasSeats ? [...inSeatOrder(shapes), ...shapes] : shapes,
      one,
    ) as Shape;
    return shape.firstRow * 100 + shape.terms.findIndex(({ key }) => key === one.term.key);
  };
  const bothPlay = chosen.every(({ plays }) => plays > 0);
  chosen.sort((one, other) =>
    bothPlay ? one.firstPlay - other.firstPlay : firstMention(one) - firstMention(other),
  );
  const isBackward = ({ term }: Candidate, place: number): boolean =>
    (seats.get(term.key) ?? place) !== place || (!bothPlay && place === 1 && say.HUMAN.has(term.key));
  if (chosen.some(isBackward)) chosen.reverse();
  chosen.forEach(({ term }, place) => seats.set(term.key, place as Player));
}

/** In a game against the computer, "you" is the other player, whatever their name. */
function addStockNames(chosen: Candidate[], seats: Map<string, Player>): void {
  const machine = chosen.findIndex(({ term }) => say.MACHINE.has(term.key));
  const human = machine >= 0 ? 1 - machine : chosen.findIndex(({ term }) => say.HUMAN.has(term.key));
  if (human < 0) return;
  if (machine >= 0 || chosen.length === 1)
    for (const key of say.HUMAN) if (!seats.has(key)) seats.set(key, human as Player);
  for (const key of say.MACHINE) if (!seats.has(key)) seats.set(key, opponent(human as Player));
}

export function playersOf(shapes: Shape[]): Players {
  const candidates = candidatesIn(shapes);
  refuseThird(candidates);
  const keys = new Set(shapes.flatMap(({ terms }) => terms.map(({ key }) => key)));
  const lowest = keys.has('player 0') && !keys.has('player 2') ? 0 : 1;
  const seats = new Map(PLAYERS.map((player) => [`player ${lowest + player}`, player]));
  const seated = candidates.filter(
    ({ term, weight }) => isSeat(term.key) && weight > candidates[0].weight / 4,
  );
  const chosen = chosenAmong(candidates, seated, shapes);
  if (chosen.length === 0)
    return { seats, names: lowest === 0 ? ['Player 0', 'Player 1'] : undefined, areNumbered: true };
  seat(chosen, seats, shapes, seated.length === 2);
  addStockNames(chosen, seats);
  const names = chosen.length === 2 ? (chosen.map(({ term }) => term.text) as Pair<string>) : undefined;
  return { seats, names, areNumbered: false };
}
