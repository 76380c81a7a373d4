// What is outside the rules is refused by name. It is never called a bug.

import { type Pair, SUITS } from '../../engine/cards';
import { CHOICES, deckSize } from '../../engine/rules';
import { InputError } from '../../input/error';
import type { Family } from './families';
import { budgetFor, search } from './follow';
import { numberOf, ONE_PASS, OPENING, type Script, seenIn, showsTie } from './script';
import { printedSizes } from './sizes';
import type { Open, Theory } from './theory';
import type { Failure } from './trial';

/** With no counts to go by, a shorter log could fit almost any start. */
const FEWEST_TO_TELL = 30;

const MOST_IN_SHORT_DECK = 40;
/** A program that is stuck on a few cards seems to have a smaller deck than this. */
const FEWEST_CARDS = 20;

/** Up to any crash, which no rules explain. */
function holds(theory: Theory, open: Open, script: Script, budget = budgetFor(script)): boolean {
  const { failure } = search(theory, open, script, { budget });
  return !failure || script.observations[failure.at]?.kind === 'crash';
}

export function refuseMidGame({ theory, open }: Family, script: Script, failure: Failure): void {
  const cards = deckSize(theory);
  const showsDeal = seenIn(script, 'hand', OPENING).some(([{ faces, top }]) => faces[0] >= 0 && !top);
  if (script.isNumberedFromStart || script.has.has('deck') || showsDeal || theory.deal) return;
  if (failure.battle > cards) return;

  const printed = printedSizes(script);
  if (!printed && script.battles < FEWEST_TO_TELL) return;
  const losesCards = theory.tie === 'destroy' || theory.sumEleven;
  const splits =
    printed ?? Array.from({ length: cards - 1 }, (_, at): Pair<number> => [at + 1, cards - at - 1]);
  const budget = budgetFor(script);
  const sizes = splits.find(([first, second]) => {
    const isPossible = first + second === cards || (losesCards && first + second < cards);
    return (
      isPossible &&
      first !== second &&
      Math.min(first, second) > 0 &&
      holds({ ...theory, sizes: [first, second] }, open, script, budget)
    );
  });
  if (!sizes) return;
  throw new InputError(
    `This log seems to start in the middle of a game, with ${sizes[0]} and ${sizes[1]} cards in the hands. ` +
      'Give it from round 1: a terminal may keep only the last lines, so send the output to a file. ' +
      'If this is round 1, the deal is uneven.',
  );
}

export function refuseSeveralDecks(script: Script, theory: Theory): void {
  const decks = seenIn(script, 'deck', OPENING).map(([{ faces }]) => faces.length);
  const sizes = (printedSizes(script) ?? []).map(([first, second]) => (first === second ? first * 2 : 0));
  const cards = [...decks, ...sizes].find((count) => count > 52 && count % 52 === 0);
  if (cards === undefined || theory.deal) return;
  throw new InputError(
    `This game has ${cards} cards, which is ${cards / 52} decks, and the check knows games of one deck only.`,
  );
}

/** Whether the log is possible if a player may lay any card that they hold. */
export const withAnyOrder = (theory: Theory): Theory => ({
  ...theory,
  pickup: 'reshuffle',
  refills: 'always',
});

/** Whether a card comes straight back from a war, which points to the war and not to a habit of shuffling. */
function replaysWar({ faces }: Script, failure: Failure): boolean {
  const { battle } = failure;
  const followsWar = battle > 1 && showsTie(faces, battle - 2);
  return (
    followsWar && failure.kind === 'card' && faces.slice(battle * 2 - 4, battle * 2).includes(failure.face)
  );
}

/** The size of the deck, by the numbers that the log shows: once it has shown each in all suits, or after some `laps`. */
function sizeByNumbers({ faces, battles }: Script, laps: number): number | undefined {
  const shown = [...new Set(faces)].filter((face) => face >= 0);
  const cards = new Set(shown.map(numberOf)).size * SUITS;
  const isKnown = shown.length === cards || battles >= laps * ONE_PASS;
  return isKnown && cards >= FEWEST_CARDS ? cards : undefined;
}

/** A deck that lacks several of its numbers is short on purpose, and so are small hands in a game of one's own. */
export function refuseShortDeck(script: Script, isAssignment: boolean): void {
  const [sizes] = printedSizes(script) ?? [];
  const cards = sizes ? sizes[0] + sizes[1] : sizeByNumbers(script, 1);
  const areHalves = sizes && !isAssignment && Math.abs(sizes[0] - sizes[1]) <= 3;
  const isShort = areHalves || cards === sizeByNumbers(script, 0);
  if (!cards || !isShort || cards > MOST_IN_SHORT_DECK) return;
  throw new InputError(
    `This game has a short deck of ${cards} cards, and the size of a deck is never worked out. ` +
      'Choose the rules, with the cards in each suit; the check knows decks that start at the ace.',
  );
}

/** A log that stops, or hidden cards and a reshuffle, can excuse a deck that was made with a number too few. */
export function refuseMissingNumbers(script: Script, theory: Theory): void {
  const cards = sizeByNumbers(script, 3) ?? 0;
  if (cards > MOST_IN_SHORT_DECK && cards < deckSize(theory) && !theory.deal)
    throw new InputError(
      `This game shows only ${cards / SUITS} different numbers, so its deck seems to lack some cards. Print the deck, and check again.`,
    );
}

export function refuseOtherRules(
  { theory, open, isWorkedOut }: Family,
  script: Script,
  failure: Failure,
): void {
  const free: Open = { ...open, ace: CHOICES.ace, pickup: [], refills: [] };
  const plain: Theory = { ...theory, compare: 'rank', sumEleven: false, loseAt: 0, pickup: 'random' };
  const returnsTies: Theory = { ...plain, tie: 'destroy', returnsTies: true };
  const rest = 'The check has no such rule, so it gives no verdict; it found nothing else wrong.';
  if (holds(returnsTies, free, script))
    throw new InputError(`In this game, tied cards go back to their owners. ${rest}`);
  if (
    isWorkedOut &&
    theory.pickup !== 'aside' &&
    !replaysWar(script, failure) &&
    holds(
      { ...withAnyOrder(theory), hidesWars: false },
      script.has.has('count') ? free : { ...free, hidesWars: [] },
      script,
    )
  ) {
    throw new InputError(
      `This game can be followed only if cards come from anywhere in a hand, as if it were shuffled again and again. ${rest} ` +
        'If that was not meant, look at where won cards are put.',
    );
  }
}
