// The words for a line that cannot be. They give no cause but what the line itself shows.

import { type Card, NO_CARD, type Pair, type Player } from '../engine/cards';
import type { Finish } from '../engine/game';
import { phrase } from '../explain/ruleText';
import { explainBattle } from '../explain/sentences';
import { cardLabel } from '../words/cards';
import { counted, grouped } from '../words/numbers';
import { listed } from '../words/text';
import { asCard, type Face, faceLabel, lacksSuit } from './faces';
import type { Objection, SlipName } from './findings';
import type { Misplay, Table } from './table';

const MOST_LISTED = 4;

export const wrong = (expected: string, found: string, slip?: SlipName): Objection => ({
  expected,
  found,
  slip,
});

export const nameOf = (player: Player): string => `Player ${player + 1}`;

export const resultWords = (finish: Finish): string =>
  finish === 'draw' ? 'The game is a draw' : `${nameOf(finish === 'p1' ? 0 : 1)} wins the game`;

export const countsWords = ([first, second]: Pair<number>): string =>
  `Player 1 has ${counted(first, 'card')}, and player 2 has ${grouped(second)}`;

export const oneOf = (cards: readonly Card[], label: (card: Card) => string): string | undefined =>
  cards.length > 0 && cards.length <= MOST_LISTED ? listed(cards.map(label), 'or') : undefined;

/** The latest battle, the rule that decides it, and who takes the cards. */
function roundWords({ battle, rules, winner, wars, deck }: Table): string {
  if (!battle) return `The deck has ${deck.length} cards.`;
  const { faces, judgement } = battle;
  const told = explainBattle({ cards: [asCard(faces[0]), asCard(faces[1])], judgement }, rules);
  const why = faces.some(lacksSuit) ? told.replace(/[♣♠♦♥]/g, '') : told;
  if (winner === undefined) return why;
  const prize = wars > 0 ? `war, in which each lays ${rules.faceDown} face down` : 'round';
  return `${why} ${nameOf(winner)} wins the ${prize}.`;
}

export const wrongWinner = (table: Table, player: Player): Objection =>
  wrong(roundWords(table), `${nameOf(player)} wins the round.`);

/** `extra` is how many more cards the line shows than there are. */
function slipInCounts({ battle, winner }: Table, extra: number): SlipName | undefined {
  if (extra === 0) return undefined;
  if (!battle) return 'bad-deck';
  if (extra < 0) return 'lost';
  return winner === undefined ? undefined : 'added-twice';
}

export const wrongCounts = (table: Table, found: string, extra = 0): Objection =>
  wrong(`${roundWords(table)} ${countsWords(table.counts)}.`, found, slipInCounts(table, extra));

export function wrongCard(
  table: Table,
  { player, waiting }: Misplay,
  face: Face,
  lastRound?: number,
): Objection {
  const name = nameOf(player);
  if (face === NO_CARD) return wrong(`${name} plays a card.`, `${name} plays an empty bin.`, 'empty-bin');
  const label = faceLabel(face);
  const since = lastRound === undefined ? '' : `, which was last played in round ${grouped(lastRound)}`;
  const found = `${name} plays ${label}${since}.`;
  if (waiting !== undefined)
    return wrong(`${name} has held ${cardLabel(waiting)} all that time, and plays it first.`, found);
  if (!lacksSuit(face) && !table.deck.includes(face))
    return wrong('Every card is one of the deck.', found, 'bad-deck');
  if (table.destroyed.has(face))
    return wrong(`${label} is destroyed, so it is never played again.`, found, 'destroyed');
  const next = oneOf(table.hands[player].groups[0].cards, cardLabel);
  if (next) return wrong(`${name}'s next card is ${next}.`, found);
  const left = table.unplayed[player];
  if (left > 0) return wrong(`${name} plays a card from the deal, and has ${left} of those left.`, found);
  return wrong(`${name} plays the next of their own cards, which cannot be ${label}.`, found);
}

/** What decides whether the game is over. */
function standing({ rules, counts, aside, isCutShort, isAtLimit }: Table): string {
  if (rules.pickup === 'aside') return `${countsWords(counts)}. They have set aside ${listed(aside)}.`;
  if (isCutShort) return `${countsWords(counts)}, so the war cannot be fought.`;
  return `${countsWords(counts)}. ${isAtLimit ? 'This is the limit' : `Here ${phrase('loseAt', rules.loseAt)}`}.`;
}

export const playsOn = (table: Table, faces: Pair<Face>): Objection =>
  wrong(
    `The game is over. ${standing(table)}`,
    'Another pair is played.',
    faces.includes(NO_CARD) ? 'empty-bin' : undefined,
  );

export const endsEarly = (table: Table, finish: Finish): Objection =>
  wrong(`The game goes on. ${standing(table)}`, `${resultWords(finish)}.`, 'ends-early');

export const wrongResult = (table: Table, right: Finish, finish: Finish): Objection =>
  wrong(`${resultWords(right)}. ${standing(table)}`, `${resultWords(finish)}.`, 'wrong-announcement');
