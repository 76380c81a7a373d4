import { asLatin } from '../text/tidy';
import type { Token } from '../text/tokens';

/** One letter is wrong, as in KX and XH, or one too many, as in KHH and XKH. */
const ONE_SLIP = /^(?:[akqjt].|.[csdh]|[csdh].|.?[akqjt].?[csdh].?)$/;
const SHORT_WORDS = /^(?:al|am|an|at|dr|ed|id|is|ms|us|and|add|ash|ask|ada|has|the)$/;
const ORDINAL = /^\d+(?:st|nd|rd|th)$/;

/** Whether a word looks more like a mistyped card than like a name. */
export function isNearCard({ kind, text, rank, suit }: Token): boolean {
  if (kind !== 'word') return false;
  const word = asLatin(text);
  if (/[♣♠♦♥]|^joker/.test(word)) return true;
  if (word.length > 4 || ORDINAL.test(word) || /^p[12]$/.test(word)) return false;
  if (/^\d|^.\d+[csdh]?$/.test(word)) return true;
  if (word.length === 1) return rank >= 0 || suit >= 0;
  if (/^[AKQJT]([CSDH])\1$/.test(text)) return true;
  if (word.length > 3 || !ONE_SLIP.test(word) || SHORT_WORDS.test(word)) return false;
  return (word.length === 2 && text === text.toUpperCase()) || !/^.+[aeiouy]|^[eiou]../.test(word);
}

/** Whether a card in words starts here with one word wrong, as in "Kign of Spades". */
export const startsHalfCard = (tokens: Token[], at: number): boolean =>
  tokens[at + 1]?.key === 'of' && (tokens[at].rank >= 0 || tokens[at + 2]?.suit >= 0);

export const startsNearCard = (tokens: Token[], at: number): boolean =>
  isNearCard(tokens[at]) || startsHalfCard(tokens, at);
