// What a sentence says has happened, from its words alone.

import type { Player } from '../../engine/cards';
import type { Term } from './lexer';
import { says } from './sheet';
import * as say from './vocabulary';
import { type Win, winnerIn } from './winners';

export type Claim =
  | Win
  | { what: 'out'; player: Player }
  | { what: 'shuffle'; player?: Player }
  | { what: 'tie' | 'war' | 'destroyed' | 'drawn-game' | 'guard' | 'stopped' | 'over' };

const SUPPOSING = say.words('if when whoever will each until unless welcome rules ?');
/** "Error: bin 3 is not empty". */
const GUARD =
  /\b(?:error|invalid|warning|oops)\b.*\b(?:bin|top|bottom|empty|full|index|pointer|no card)\b|\bbin\b.*\b(?:(?:not|t|already) empty|occupied|full)|\b(?:hand|array) is full|can ?(?:not|t) (?:add|remove)/;
const STOPPED =
  /\b(?:limit|max (?:rounds|turns|number|of|iterations)|maximum|too long|too many|infinite|endless|timed out|time 's up|time is up|stopping|stopped|quitting|you quit|exiting|giving up|aborted)\b/;
const OUT =
  /\b(?:out of cards|r[au]ns? out|no (?:more )?cards|(?:not|t) have enough|not enough|too few|insufficient)\b/;
const OVER =
  /\bgame (?:is )?over\b|\bfinal scores?\b|\bplay again\b|\bnew game\b|\bthanks? (?:you )?for playing\b|^(?:~ )?game (?:# )?0(?: ~| :)?$/;
/** "Welcome to the game of War" and "the war is over" start none. */
const NO_WAR =
  /\b(?:of|for|for a|for the|during|during the|in|in the|in a|after the|after|play|playing|this is|suit|per|no) war\b|\bthe war (?:is )?(?:still|goes on|rages)|\bwar (?:is over|over|ended|ends|has ended|resolved|count|game|card|cards|pile|pot|chest|winner|result|[:=] (?:0|false|no))\b/;
/** "Ida won 12 rounds", "Ties: 3". */
const A_TALLY =
  /\b(?:rounds|wars|games|hands|battles|times|total|number of|average|percent|losses)\b|%|\b(?:ties?|tied|draws) [:=] 0/;
const DRAW = /\b(?:a draw|^(?:~ )?draw(?: ~)?$|same (?:rank|value|number|card))|^draw$|[→:] draw$/;

/** A sentence: its words, whether it has one of a group, and the one player that it names. */
interface Sentence {
  text: string;
  has: (group: Set<string>) => boolean;
  only?: Player;
}

/** Card Wars ends with a word on whose the country is. */
const isCrowning = ({ text, has }: Sentence): boolean =>
  text.includes('country') &&
  !has(say.LOSES) &&
  !/defend|attack|name|\?/.test(text.replace(/defender|attacker/, ''));

/** "Ida wins after 90 rounds" is a result, though it has a number of rounds. */
const isTally = ({ text, has }: Sentence): boolean =>
  A_TALLY.test(text) &&
  !/\b(?:after|in|with) 0 /.test(text) &&
  (!has(say.GAME) || /0 times|[:=] 0$/.test(text));

/** What a plain statement that names no winner says. */
function eventIn({ text, has, only }: Sentence): Claim | undefined {
  const isDraw = has(say.TIE) || DRAW.test(text);
  if (isDraw && /\bgame\b/.test(text)) return { what: 'drawn-game' };
  if (OVER.test(text)) return { what: 'over' };
  if (text.includes('shuffl')) return { what: 'shuffle', player: only };
  if (has(say.PROMPT)) return undefined;
  if (has(say.DESTROYED) && !/destroyed (?:cards )?[:=] 0|0 (?:cards )?destroyed/.test(text))
    return { what: 'destroyed' };
  const isCry = !NO_WAR.test(text) || /\b(?:time|prepare|ready) for|this is war/.test(text);
  if ((has(say.WAR) || /\bwar\b/.test(text)) && isCry) return { what: 'war' };
  return isDraw && !/\btie [:=] 0/.test(text) ? { what: 'tie' } : undefined;
}

/** "The limit is reached", but not "Press Q for quitting". */
const isStop = ({ text, has }: Sentence): boolean =>
  STOPPED.test(text) && (!has(say.PROMPT) || /\b(?:exceeded|reached)\b/.test(text));

/** "Ida did not win", "Ida has won 3 games". */
const deniesWin = (said: Sentence): boolean =>
  isTally(said) || /\b(?:not|t) win|\bto win\b|\bgames\b/.test(said.text);

const endIn = ({ text }: Sentence): Claim | undefined => (OVER.test(text) ? { what: 'over' } : undefined);

/** What a sentence that names no winner says. */
function otherClaimIn(said: Sentence): Claim | undefined {
  const { text, only } = said;
  if (OUT.test(text) && !text.includes('shuffl'))
    return only === undefined ? undefined : { what: 'out', player: only };
  return isTally(said) ? endIn(said) : eventIn(said);
}

export function claimIn(sentence: Term[], seats: Map<string, Player>): Claim | undefined {
  // In "Max, you lost", the one addressed is the subject.
  const terms = sentence.filter(
    ({ key }, at) => !(key === 'you' && sentence[at - 1]?.key === ',' && seats.has(sentence[at - 2]?.key)),
  );
  const text = terms
    .map(({ key }) => key)
    .join(' ')
    .replace(/\bw a r\b|\bw 0 r\b/, 'war');
  const named = [...new Set(terms.flatMap(({ key }) => seats.get(key) ?? []))];
  const only = named.length === 1 ? named[0] : undefined;
  const said: Sentence = { text, has: (group) => says({ terms }, group), only };
  if (GUARD.test(text)) return { what: 'guard' };
  if (isCrowning(said) && only !== undefined) return { what: 'won', player: only, of: 'game' };
  if (terms.some(({ key }) => SUPPOSING.has(key) && !seats.has(key))) return endIn(said);
  if (isStop(said)) return { what: 'stopped' };
  if (named.length === 2 && /^both\b.* win\b/.test(text)) return { what: 'tie' };
  return (deniesWin(said) ? undefined : winnerIn(terms, text, seats)) ?? otherClaimIn(said);
}
