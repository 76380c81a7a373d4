// What is outside the rules is refused by name. It is never called a bug.

import type { Pair } from '../../engine/cards';
import { CHOICES, deckSize } from '../../engine/rules';
import { InputError } from '../../input/error';
import type { Family } from './families';
import { search } from './follow';
import { OPENING, type Script, seenIn } from './script';
import { printedSizes } from './sizes';
import type { Open, Theory } from './theory';
import type { Failure } from './trial';

/** With no counts to go by, a shorter log could fit almost any start. */
const FEWEST_TO_TELL = 30;

const BUDGET = 300_000;

const holds = (theory: Theory, open: Open, script: Script): boolean =>
  !search(theory, open, script, { budget: { left: BUDGET } }).failure;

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
  const sizes = splits.find(([first, second]) => {
    const isPossible = first + second === cards || (losesCards && first + second < cards);
    return (
      isPossible &&
      first !== second &&
      Math.min(first, second) > 0 &&
      holds({ ...theory, sizes: [first, second] }, open, script)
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

export function refuseOtherRules({ theory, open, isWorkedOut }: Family, script: Script): void {
  const free: Open = { ...open, ace: CHOICES.ace, pickup: [], refills: [] };
  const plain: Theory = { ...theory, compare: 'rank', sumEleven: false, loseAt: 0, pickup: 'random' };
  const returnsTies: Theory = { ...plain, tie: 'destroy', returnsTies: true };
  const rest = 'The check has no such rule, so it gives no verdict; it found nothing else wrong.';
  if (holds(returnsTies, free, script))
    throw new InputError(`In this game, tied cards go back to their owners. ${rest}`);
  if (isWorkedOut && theory.pickup !== 'aside' && holds(withAnyOrder(theory), free, script)) {
    throw new InputError(
      `In this game, cards come from anywhere in a hand, as if it were shuffled again and again. ${rest} ` +
        'If that was not meant, look at where won cards are put.',
    );
  }
}
