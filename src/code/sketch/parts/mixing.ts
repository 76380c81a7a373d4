// Whether a shuffle mixes, judged over many calls.

import { type Card, FULL_DECK } from '../../../engine/cards';
import { alwaysZero, replacedArray } from '../hints';
import { isCard } from '../standIns';
import type { TestRun } from '../testRun';

/** A share that is this near to a half is measured again, over many more calls. */
const DOUBT = 0.15;
const CALLS_IN_DOUBT = 3000;
const FEWEST_CALLS = 12;
const LEAST_MOVE = 10;

export const wholePercent = (share: number): string => `${Math.round(share * 100)}%`;

/** `draw` makes one call, and returns the 52 cards as they then lie. `placeOf` names one of those places. */
export function expectMixing(
  run: TestRun,
  call: string,
  firstCalls: number,
  draw: () => Card[],
  placeOf: (index: number) => string,
): void {
  const counts = new Uint16Array(FULL_DECK * FULL_DECK);
  let calls = 0;
  let neighbours = 0;
  let commonest = 0;
  let distance = 0;
  const shares = (): number[] => [counts[commonest] / calls, neighbours / calls / (FULL_DECK - 1)];
  const isInDoubt = (): boolean => calls < CALLS_IN_DOUBT && Math.abs(Math.max(...shares()) - 0.5) < DOUBT;
  while (calls < FEWEST_CALLS || (!run.isLowOnSteps && (calls < firstCalls || isInDoubt()))) {
    draw().forEach((card, index, cards) => {
      if (++counts[index * FULL_DECK + card] > counts[commonest]) commonest = index * FULL_DECK + card;
      distance += Math.abs(card - index);
      if (Math.abs(card - cards[index - 1]) === 1) neighbours++;
    });
    calls++;
  }
  const [sameCard, together] = shares();
  const fail = (fault: string): never =>
    run.fail(
      `${call} does not mix the cards. In ${calls} calls, ${fault}.`,
      undefined,
      alwaysZero(run) ?? (run.name === 'shuffleDeck' ? replacedArray(run) : undefined),
    );
  const place = placeOf(Math.floor(commonest / FULL_DECK));
  if (sameCard >= 0.5)
    fail(
      `${place} got card ${commonest % FULL_DECK} ${sameCard === 1 ? 'every time' : `${wholePercent(sameCard)} of the time`}`,
    );
  if (together >= 0.5) fail(`${wholePercent(together)} of the cards still lay beside their old neighbours`);
  // A deal may put the deck into the hands in any order, so only a shuffle's bins can be compared.
  const moved = distance / calls / FULL_DECK;
  if (run.name === 'shuffleDeck' && moved < LEAST_MOVE)
    fail(`a card moved ${moved.toFixed(1)} bins on average. In a fair shuffle it moves 17`);
}

/** Why these cards are not one whole deck, and the index of the first that is wrong. */
export function flawIn(cards: readonly Card[]): { index: number; flaw: string } | undefined {
  const seen = new Uint8Array(FULL_DECK);
  const index = cards.findIndex((card) => !isCard(card) || ++seen[card] > 1);
  if (index < 0) return undefined;
  const lost = seen.findIndex((_, card) => !cards.includes(card));
  const flaw = isCard(cards[index]) ? `card ${cards[index]} is there twice` : `${cards[index]} is not a card`;
  return { index, flaw: `${flaw}, and card ${lost} is lost` };
}
