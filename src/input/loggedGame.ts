// The link parameters of a game that was taken from a log.

import { getText } from '../engine/cards';
import type { Deal, LoggedGame } from '../engine/setup';
import { plainText, quoted, shortened } from '../words/text';
import type { LinkReader, Parameters } from './linkReader';

const DIGITS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_';
const COINS_PER_DIGIT = 6;
const LONGEST_SENTENCE = 400;
/** Servers refuse an address of more than about 8 kB, but they are never sent its fragment. */
const MOST_DIGITS_IN_QUERY = 2000;
const FRAGMENT = '#coins=';

/** Six coins to a digit, the first in its lowest bit. Released links have any number of digits, so `atob` cannot read them. */
function writeCoins(secondFirstIn: ReadonlySet<number>): string {
  const digits: number[] = [];
  for (const round of secondFirstIn) {
    digits[Math.floor((round - 1) / COINS_PER_DIGIT)] |= 1 << ((round - 1) % COINS_PER_DIGIT);
  }
  return Array.from(digits, (digit = 0) => DIGITS[digit]).join('');
}

function readCoins(reader: LinkReader): Set<number> {
  const text = reader.text('coins') ?? '';
  const secondFirstIn = new Set<number>();
  if (/[^\w-]/.test(text)) {
    reader.problems.push(`coins must hold only letters, digits, - and _, not ${quoted(text)}.`);
    return secondFirstIn;
  }
  for (let coin = 0; coin < text.length * COINS_PER_DIGIT; coin++) {
    const digit = DIGITS.indexOf(text[Math.floor(coin / COINS_PER_DIGIT)]);
    if ((digit >> (coin % COINS_PER_DIGIT)) & 1) secondFirstIn.add(coin + 1);
  }
  return secondFirstIn;
}

function readUnknown(reader: LinkReader, deal: Deal): LoggedGame['unknown'] {
  const texts: string[] = reader.text('unknown')?.match(/..?/gs) ?? [];
  const unknown = deal.flat().filter((card) => texts.includes(getText(card)));
  const stranger = texts.find((text) => !unknown.map(getText).includes(text));
  if (stranger) reader.problems.push(`unknown must list cards of the deal, not ${quoted(stranger)}.`);
  return unknown;
}

export const tidySentence = (text: string): string => shortened(plainText(text), LONGEST_SENTENCE);

export function readLoggedGame(reader: LinkReader, deal: Deal | undefined): LoggedGame | undefined {
  const rounds = reader.field('logRounds');
  if (rounds === undefined) return undefined;
  if (!deal) {
    reader.problems.push("logRounds needs the log's deal, so it is left off.");
    return undefined;
  }
  const round = reader.field('logRounds', 'departs');
  const sentence = (name: string): string => tidySentence(reader.text(name) ?? '');
  return {
    rounds,
    secondFirstIn: readCoins(reader),
    unknown: readUnknown(reader, deal),
    departure:
      round === undefined ? undefined : { round, expected: sentence('expected'), found: sentence('found') },
  };
}

/** The address is written often, and a long game's coins are slow to spell. */
const spelled = new WeakMap<LoggedGame, string>();

/** The parameters, and the fragment that takes the coins when they are too many for the query string. */
export function writeLoggedGame(logged?: LoggedGame): { parameters: Parameters; fragment: string } {
  if (!logged) return { parameters: [], fragment: '' };
  const { rounds, secondFirstIn, unknown, departure } = logged;
  const coins = spelled.get(logged) ?? writeCoins(secondFirstIn);
  spelled.set(logged, coins);
  const fits = coins.length <= MOST_DIGITS_IN_QUERY;
  const parameters: Parameters = [
    ['logRounds', String(rounds)],
    ['coins', fits ? coins : ''],
    ['unknown', unknown.map(getText).join('')],
    ['departs', String(departure?.round ?? '')],
    ['expected', departure?.expected ?? ''],
    ['found', departure?.found ?? ''],
  ];
  return { parameters: parameters.filter(([, value]) => value), fragment: fits ? '' : FRAGMENT + coins };
}

/** The part of an address that is a link: its query string, and its fragment if that holds the coins. */
export const linkIn = ({ search, hash }: { search: string; hash: string }): string =>
  search + (hash.startsWith(FRAGMENT) ? hash : '');

export const withCoinsInQuery = (link: string): string => link.replace(FRAGMENT, '&coins=');
