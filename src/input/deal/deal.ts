import { type Card, forBoth, FULL_DECK, getText, makeCard, SUITS } from '../../engine/cards';
import type { Deal } from '../../engine/setup';
import { cardLabel } from '../../words/cards';
import { quoted } from '../../words/text';
import { InputError } from '../error';
import type { FieldValue } from '../schema';
import { checkTextSize, type SizeLimit } from '../text/size';
import { linesOf } from '../text/tidy';
import { unstackColumns } from './columns';
import { emptyHand, findHands } from './hands';
import { type Item, readPieces, where } from './pieces';

export type Numbers = FieldValue<'numbers'>;

export const DEAL_LIMIT: SizeLimit = {
  bytes: 100_000,
  refusal: 'This text is over 100 kB, and a deal is at most 52 cards. Give just the two hands.',
};

const named = ({ token, line }: Item): string => `${quoted(token.text)} ${where(line)}`;

function refuseAddresses(text: string): void {
  const address =
    /\[{1,3}(?:[IBSC]|L[\w.$]{1,99};)@[\da-f]+|\b[A-Z][\w$]{0,99}@[\da-f]{6,8}\b|\b0x[\da-f]{6,16}\b/.exec(
      text,
    );
  if (!address) return;
  throw new InputError(
    `${quoted(address[0])} ${where(linesOf(text.slice(0, address.index)).length)} is an address, not cards. ` +
      'Print the array with printArray(hand) in Processing, Arrays.toString(hand) in Java, or a loop in C++.',
  );
}

/** The JSON of `war-table play` holds the deal among other things. */
function dealWithin(text: string): string {
  try {
    const { deal } = JSON.parse(text) as { deal?: unknown };
    return Array.isArray(deal) ? JSON.stringify(deal) : text;
  } catch {
    return text;
  }
}

function cardReader(items: Item[], numbers: Numbers, notes: string[]): (item: Item) => Card {
  const number = items.find(({ token }) => token.kind === 'number');
  const numbered = items.find(({ token }) => token.spelling === 'numbered');
  if (numbered) {
    throw new InputError(
      `${named(numbered)} is not a card. Numbers run from 2 to 10; write A, J, Q or K for the rest.`,
    );
  }
  if (!number) return ({ token }) => token.value;
  if (items.some(({ token }) => token.kind === 'card')) {
    throw new InputError(
      `${named(number)} is a bare number among cards with suits. Give it a suit; or, if it is a count, ` +
        "make both counts match their hands' lengths.",
    );
  }
  if (numbers === 'ids') {
    const stray = items.find(({ token }) => token.value < 0 || token.value >= FULL_DECK);
    if (stray) {
      throw new InputError(
        `${named(stray)} is not a card id: ids run from 0 to 51. Correct it, or read numbers as strengths.`,
      );
    }
    notes.push('The numbers are read as card ids: suit = id / 13, number = id % 13.');
    return ({ token }) => token.value;
  }
  if (items.length > FULL_DECK)
    throw new InputError(`${named(items[FULL_DECK])} is the 53rd card, and a deck has 52.`);
  const sorted = items.map(({ token }) => token.value).sort((one, other) => one - other);
  notes.push('The numbers are read as strengths: from the weakest up they become A♣ A♠ A♦ A♥ 2♣ and so on.');
  return ({ token }) => {
    const place = sorted.indexOf(token.value);
    return makeCard(Math.floor(place / SUITS), place % SUITS);
  };
}

/** Reads two hands from whatever someone typed. The notes tell all that was left out or taken to be so. */
export function readDeal(
  text: string,
  numbers: Numbers = 'ids',
): { deal: Deal; notes: string[]; asStrengths: boolean } {
  checkTextSize(text, DEAL_LIMIT);
  refuseAddresses(text);
  const notes: string[] = [];
  const lines = linesOf(dealWithin(text)).map((line, index) => ({ number: index + 1, text: line }));
  const hands = findHands(readPieces(unstackColumns(lines), notes), notes);
  const empty = hands.findIndex((hand) => hand.length === 0);
  if (empty >= 0) throw emptyHand(empty);

  const cardOf = cardReader(hands.flat(), numbers, notes);
  const seen = new Map<Card, Item>();
  for (const item of hands.flat()) {
    const card = cardOf(item);
    const earlier = seen.get(card);
    if (earlier) {
      const what =
        item.token.kind === 'number' && numbers === 'strengths'
          ? 'A strength'
          : `${getText(card)} (${cardLabel(card)})`;
      throw new InputError(
        `${what} is there twice: ${named(earlier)} and ${named(item)}. Change one, or take it out.`,
      );
    }
    seen.set(card, item);
  }
  const asStrengths = numbers === 'strengths' && hands[0][0].token.kind === 'number';
  return { deal: forBoth((player) => hands[player].map(cardOf)), notes, asStrengths };
}

export const writeDeal = (deal: Deal, between = '|'): string =>
  deal.map((hand) => hand.map(getText).join(' ')).join(between);
