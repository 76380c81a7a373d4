// Who a sentence says has won, and what.

import { opponent, type Player } from '../../engine/cards';
import { CARD, isValue, type Term } from './lexer';
import { isSlot, says } from './sheet';
import * as say from './vocabulary';

export type Win =
  | { what: 'won'; player: Player; of: 'round' | 'game' | 'war' | 'either' }
  /** The card in this slot won, whoever laid it. */
  | { what: 'card-won'; slot: number };

/** A word of a sentence. `rest` is the words after it, with @ for a player, and `text` all of them. */
interface Word {
  terms: Term[];
  at: number;
  key: string;
  rest: string;
  text: string;
}

type Verb = 'wins' | 'loses' | 'takes' | 'goes' | 'beats';

/** "Ida has the higher card", "KH is better". */
const HAS_BETTER =
  /\b(?:has|have|had) (?:the |a )?(?:higher|better|bigger|stronger|winning)\b|(?:\bcard|♠) (?:is|was) (?:higher|better|bigger|greater|stronger)\b/;
const BETTER = say.words('higher better bigger stronger greater winning');
/** What is taken in "Ida takes the round" or "Ida gets 2 cards". */
const PRIZE =
  /^(?:$|(?:the|this|a) (?:round|hand|battle|trick|point|pot|pile|cards|war|0)|them|it\b|both|all|round|…|♠ (?:, |and )?♠|0 (?:cards|point))/;
/** "Ida takes the top card" wins nothing. */
const NO_PRIZE = /\b(?:down|top|from|turn|out|discard|winnings|lead)\b/;
/** What follows the verb in "wins: 3" or "won 12", but not in "wins 2 cards" or "wins: 9 vs 4". */
const A_TOTAL = /^(?:= 0|: 0(?! vs| beats| >)|0(?! cards?| points?| to 0| [-/:,|] 0| vs| beats| over))/;

function verbOf({ terms, at, key, rest, text }: Word): Verb | undefined {
  if (say.LOSES.has(key)) return key === 'defeated' && rest.startsWith('@') ? 'wins' : 'loses';
  if (say.TAKES.has(key) && !NO_PRIZE.test(text) && PRIZE.test(rest)) return 'takes';
  if (['goes', 'go', 'point'].includes(key) && /^(?:to|for) (?:the )?@/.test(rest)) return 'goes';
  if (say.BEATS.has(key) && (key !== '>' || terms[at - 1] === CARD)) return 'beats';
  return say.WINS.has(key) || (BETTER.has(key) && HAS_BETTER.test(text)) ? 'wins' : undefined;
}

/** "Cards won: 8", "win rate", "wins: 3", and "winner: 1", whose number is read as a slot. */
function isOfNumber({ terms, at, key, rest }: Word, verb: Verb): boolean {
  if (key === 'won' && /^cards?$/.test(terms[at - 1]?.key)) return true;
  if (key !== 'wins' && /^(?:pile|cards|deck|stack|count|streak|rate)\b/.test(rest)) return true;
  return key === 'winner' ? /^(?:[:=]|is) 0(?! \(? ?@)/.test(rest) : verb !== 'beats' && A_TOTAL.test(rest);
}

/** The player that the verb is about: after it in "the winner is Ida", and before it in "Ida is the winner". */
function subjectOf(
  { terms, at, key, rest }: Word,
  verb: Verb,
  seats: Map<string, Player>,
): Player | undefined {
  const lead = `${terms[at - 2]?.key} ${terms[at - 1]?.key}`;
  const isHeading = /^(?:winner|loser|congrat|victory)/.test(key) && !/^(?:is|are|was) the$/.test(lead);
  const after = terms.slice(at).find((term) => seats.has(term.key));
  if (after && (verb === 'goes' || /^by\b/.test(rest) || isHeading)) return seats.get(after.key);
  // In "Max takes Ida's card and wins", Ida is the object.
  const isSubject = (term: Term, place: number): boolean =>
    seats.has(term.key) && !say.TAKES.has(terms[place - 1]?.key) && terms[place - 1]?.key !== 'from';
  return seats.get(terms.slice(0, at).findLast(isSubject)?.key ?? '');
}

function scopeOf({ terms, text, key }: Word): 'round' | 'game' | 'war' | 'either' {
  const has = (group: Set<string>): boolean => says({ terms }, group);
  const isSummary =
    /\b(?:after|in) 0 (?:rounds|turns|hands|battles|moves)(?! of war)|\ball (?:the |0 )?cards/;
  if (isSummary.test(text) && !say.TAKES.has(key)) return 'game';
  if (has(say.GAME) && !/\b(?:the|this) (?:final )?(?:round|hand|battle)/.test(text)) return 'game';
  if (has(say.OF_A_ROUND) || terms.includes(CARD) || say.TAKES.has(key)) return 'round';
  return has(say.WAR) ? 'war' : 'either';
}

/** "KH wins", "4C loses to KH", "Winner: KH". */
function cardWinAt({ terms, at, key }: Word, verb: Verb, isOfCard: boolean): Win | undefined {
  const after = terms.findIndex((term, place) => place > at && isValue(term));
  const card = isOfCard && verb !== 'loses' ? at - 1 : after;
  const isPlain = isOfCard || (key === 'winner' && terms[after] === CARD);
  if (card < 0 || !isPlain || verb === 'takes') return undefined;
  return { what: 'card-won', slot: terms.slice(0, card).filter(isSlot).length };
}

function winAt(word: Word, verb: Verb, seats: Map<string, Player>): Win | undefined {
  const { terms, at, key, rest } = word;
  const isOfCard = at > 0 && isValue(terms[at - 1]) && !say.ROUND.has(terms[at - 2]?.key);
  // In "Ida 4C, Max KH: KH wins", the nearest name need not be the winner's.
  const isOwned = terms.slice(Math.max(at - 4, 0), at).some((term) => seats.has(term.key));
  const named = isOfCard && !isOwned ? undefined : subjectOf(word, verb, seats);
  if (named === undefined) return cardWinAt(word, verb, isOfCard);
  const isPassive = key !== 'won' && /^by\b/.test(rest);
  return {
    what: 'won',
    player: (verb === 'loses') !== isPassive ? opponent(named) : named,
    of: scopeOf(word),
  };
}

/** A player who is named counts for more than a card. */
export function winnerIn(terms: Term[], text: string, seats: Map<string, Player>): Win | undefined {
  const keys = terms.map(({ key }) => (seats.has(key) ? '@' : key));
  const wins = terms.flatMap(({ key }, at) => {
    const word = { terms, at, key, text, rest: keys.slice(at + 1).join(' ') };
    const verb = verbOf(word);
    return (verb && !isOfNumber(word, verb) ? winAt(word, verb, seats) : undefined) ?? [];
  });
  return wins.find(({ what }) => what === 'won') ?? wins[0];
}
