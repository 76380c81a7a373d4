// What a sentence says has happened, from its words alone.

import { opponent, type Player } from '../../engine/cards';
import { CARD, LIST, NUMBER, type Term } from './lexer';
import * as say from './vocabulary';

export type Claim =
  | { what: 'won'; player: Player; of: 'round' | 'game' | 'war' | 'either' }
  /** The card in this slot won, whoever laid it. */
  | { what: 'card-won'; slot: number }
  | { what: 'out'; player: Player }
  | { what: 'shuffle'; player?: Player }
  | { what: 'tie' | 'war' | 'destroyed' | 'drawn-game' | 'guard' | 'stopped' | 'over' };

const SUPPOSING = say.words('if when whoever will each until unless welcome rules ?');
const GUARD =
  /\b(?:error|invalid|warning|oops)\b.*\b(?:bin|top|bottom|empty|full|index|pointer|no card)\b|\bbin\b.*\b(?:(?:not|t|already) empty|occupied|full)|\b(?:hand|array) is full|can ?(?:not|t) (?:add|remove)/;
const STOPPED =
  /\b(?:limit|max (?:rounds|turns|number|of|iterations)|maximum|too long|too many|infinite|endless|timed out|time 's up|time is up|stopping|stopped|quitting|you quit|exiting|giving up|aborted)\b/;
const OUT =
  /\b(?:out of cards|r[au]ns? out|no (?:more )?cards|(?:not|t) have enough|not enough|too few|insufficient)\b/;
const OVER =
  /\bgame (?:is )?over\b|\bplay again\b|\bnew game\b|\bthanks? (?:you )?for playing\b|^(?:~ )?game (?:# )?0(?: ~| :)?$/;
const NO_WAR =
  /\b(?:of|for|for a|for the|during|during the|in|in the|in a|after the|after|play|playing|this is|suit|per|no) war\b|\bthe war (?:is )?(?:still|goes on|rages)|\bwar (?:is over|over|ended|ends|has ended|resolved|count|game|card|cards|pile|pot|chest|winner|result|[:=] (?:0|false|no))\b/;
const A_TALLY =
  /\b(?:rounds|wars|games|hands|battles|times|total|number of|average|percent|losses)\b|%|\b(?:ties?|tied|draws) [:=] 0/;
const HAS_BETTER =
  /\b(?:has|have|had) (?:the |a )?(?:higher|better|bigger|stronger|winning)\b|(?:\bcard|♠) (?:is|was) (?:higher|better|bigger|greater|stronger)\b/;

function scopeOf(terms: Term[], text: string, verb: string): 'round' | 'game' | 'war' | 'either' {
  const has = (group: Set<string>): boolean => terms.some(({ key }) => group.has(key));
  if (
    /\b(?:after|in) 0 (?:rounds|turns|hands|battles|moves)(?! of war)|\ball (?:the |0 )?cards/.test(text) &&
    !say.TAKES.has(verb)
  )
    return 'game';
  if (has(say.GAME) && !/\b(?:the|this) (?:final )?(?:round|hand|battle)/.test(text)) return 'game';
  if (has(say.OF_A_ROUND) || terms.includes(CARD) || say.TAKES.has(verb)) return 'round';
  return has(say.WAR) ? 'war' : 'either';
}

function winnerIn(terms: Term[], text: string, seats: Map<string, Player>): Claim | undefined {
  // In "Max takes Ida's card and wins", Ida is the object.
  const isSubject = ({ key }: Term, at: number): boolean =>
    seats.has(key) && !say.TAKES.has(terms[at - 1]?.key) && terms[at - 1]?.key !== 'from';
  const nameBefore = (at: number): Player | undefined =>
    seats.get(terms.slice(0, at).findLast(isSubject)?.key ?? '');
  const nameAfter = (at: number): Player | undefined =>
    seats.get(terms.slice(at).find(({ key }) => seats.has(key))?.key ?? '');
  const slotAt = (at: number): number =>
    terms.slice(0, at).filter((term) => term === CARD || term === NUMBER || term === LIST).length;
  let byCard: Claim | undefined;
  for (const [at, { key }] of terms.entries()) {
    const rest = terms
      .slice(at + 1)
      .map((term) => (seats.has(term.key) ? '@' : term.key))
      .join(' ');
    const isLoss = say.LOSES.has(key) && !(key === 'defeated' && rest.startsWith('@'));
    const isTaking =
      say.TAKES.has(key) &&
      !/\b(?:down|top|from|turn|out|discard|winnings|lead)\b/.test(text) &&
      /^(?:$|(?:the|this|a) (?:round|hand|battle|trick|point|pot|pile|cards|war|0)|them|it\b|both|all|round|…|♠ (?:, |and )?♠|0 (?:cards|point))/.test(
        rest,
      );
    const isGiven =
      (key === 'goes' || key === 'go' || key === 'point') && /^(?:to|for) (?:the )?@/.test(rest);
    const isBetter = /^(?:higher|better|bigger|stronger|greater|winning)$/.test(key) && HAS_BETTER.test(text);
    const isBeating = say.BEATS.has(key) && (key !== '>' || terms[at - 1] === CARD);
    if (!(say.WINS.has(key) || isLoss || isTaking || isGiven || isBetter || isBeating || key === 'defeated'))
      continue;
    if (/^cards?$/.test(terms[at - 1]?.key) && key === 'won') continue;
    if (/^(?:pile|cards|deck|stack|count|streak|rate)\b/.test(rest) && key !== 'wins') continue;
    if (
      key !== 'winner' &&
      /^(?:[:=] 0|0(?! cards?| points?| to 0| [-/:,|] 0| vs| beats| over))/.test(rest) &&
      !isBeating &&
      !/^: 0 (?:vs|beats|>)/.test(rest)
    )
      continue;
    const lead = `${terms[at - 2]?.key} ${terms[at - 1]?.key}`;
    const looksAhead =
      isGiven ||
      /^by\b/.test(rest) ||
      (/^(?:winner|loser|congrat|victory)/.test(key) && !/^(?:is|are|was) the$/.test(lead));
    // In "p2: 4H, winner: 1", the number says who.
    if (key === 'winner' && /^(?:[:=]|is) 0(?! \(? ?@)/.test(rest)) continue;
    const named = looksAhead ? (nameAfter(at) ?? nameBefore(at)) : nameBefore(at);
    const before = terms.slice(0, at).findLastIndex((term) => term === CARD || term === NUMBER);
    const isOfCard = before >= 0 && before === at - 1 && !say.ROUND.has(terms[before - 1]?.key);
    // In "Ida 4C, Max KH: KH wins", the nearest name need not be the winner's.
    const isOwned = terms
      .slice(Math.max(before - 3, 0), Math.max(before, 0))
      .some((term) => seats.has(term.key));
    if (named !== undefined && (!isOfCard || isOwned) && !(isBeating && isOfCard && !isOwned)) {
      const player = isLoss !== (key !== 'won' && /^by\b/.test(rest)) ? opponent(named) : named;
      return { what: 'won', player, of: scopeOf(terms, text, key) };
    }
    const after = terms.findIndex((term, place) => place > at && (term === CARD || term === NUMBER));
    const card = isLoss || !isOfCard ? after : before;
    const isPlain = isOfCard || (key === 'winner' && terms[after] === CARD);
    if (card >= 0 && isPlain && !isTaking) byCard ??= { what: 'card-won', slot: slotAt(card) };
  }
  return byCard;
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
  const has = (group: Set<string>): boolean => terms.some(({ key }) => group.has(key));
  const named = [...new Set(terms.flatMap(({ key }) => seats.get(key) ?? []))];
  const only = named.length === 1 ? named[0] : undefined;
  if (GUARD.test(text)) return { what: 'guard' };
  // Card Wars ends with a word on whose the country is.
  const isCrowning =
    text.includes('country') &&
    !has(say.LOSES) &&
    !/defend|attack|name|\?/.test(text.replace(/defender|attacker/, ''));
  if (isCrowning && only !== undefined) return { what: 'won', player: only, of: 'game' };
  const isSupposed = terms.some(({ key }) => SUPPOSING.has(key) && !seats.has(key));
  const isTally =
    A_TALLY.test(text) &&
    !/\b(?:after|in|with) 0 /.test(text) &&
    (!has(say.GAME) || /0 times|[:=] 0$/.test(text));
  const won =
    isSupposed || isTally || /\b(?:not|t) win|\bto win\b|\bgames\b/.test(text)
      ? undefined
      : winnerIn(terms, text, seats);
  if (STOPPED.test(text) && !isSupposed && !has(say.PROMPT)) return { what: 'stopped' };
  if (won) return won;
  if (OUT.test(text) && !isSupposed && !/shuffl/.test(text))
    return only === undefined ? undefined : { what: 'out', player: only };
  const isDraw =
    has(say.TIE) ||
    /\b(?:a draw|^(?:~ )?draw(?: ~)?$|same (?:rank|value|number|card))|^draw$|[→:] draw$/.test(text);
  if (isDraw && !isSupposed && !isTally && /\bgame\b/.test(text)) return { what: 'drawn-game' };
  if (OVER.test(text)) return { what: 'over' };
  if (/shuffl/.test(text) && !isSupposed && !isTally) return { what: 'shuffle', player: only };
  if (isSupposed || isTally || has(say.PROMPT)) return undefined;
  if (has(say.DESTROYED) && !/destroyed (?:cards )?[:=] 0|0 (?:cards )?destroyed/.test(text))
    return { what: 'destroyed' };
  if (
    (has(say.WAR) || /\bwar\b/.test(text)) &&
    (!NO_WAR.test(text) || /\b(?:time|prepare|ready) for|this is war/.test(text))
  )
    return { what: 'war' };
  return isDraw && !/\btie [:=] 0/.test(text) ? { what: 'tie' } : undefined;
}
