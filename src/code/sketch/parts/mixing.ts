// Whether a shuffle mixes, judged over many calls.

import { type Card, FULL_DECK } from '../../../engine/cards';
import type { Exam } from '../exam';
import { alwaysZero, replacedArray } from '../hints';
import { isCard } from '../standIns';

/** A share that is this near to a half is measured again, over many more calls. */
const DOUBT = 0.15;
const CALLS_IN_DOUBT = 3000;
const FEWEST_CALLS = 12;

export const wholePercent = (share: number): string => `${Math.round(share * 100)}%`;

/** `draw` makes one call, and returns the 52 cards as they then lie. `placeOf` names one of those places. */
export function expectMixing(
  exam: Exam,
  call: string,
  firstCalls: number,
  draw: () => Card[],
  placeOf: (index: number) => string,
): void {
  const counts = new Uint16Array(FULL_DECK * FULL_DECK);
  let [calls, neighbours, commonest] = [0, 0, 0];
  const shares = (): number[] => [counts[commonest] / calls, neighbours / calls / (FULL_DECK - 1)];
  const isInDoubt = (): boolean => calls < CALLS_IN_DOUBT && Math.abs(Math.max(...shares()) - 0.5) < DOUBT;
  while (calls < FEWEST_CALLS || (!exam.isTired && (calls < firstCalls || isInDoubt()))) {
    draw().forEach((card, index, cards) => {
      if (++counts[index * FULL_DECK + card] > counts[commonest]) commonest = index * FULL_DECK + card;
      if (Math.abs(card - cards[index - 1]) === 1) neighbours++;
    });
    calls++;
  }
  const [sameCard, together] = shares();
  const fail = (fault: string): never =>
    exam.fail(
      `${call} does not mix the cards. In ${calls} calls, ${fault}.`,
      undefined,
      alwaysZero(exam) ?? (exam.name === 'shuffleDeck' ? replacedArray(exam) : undefined),
    );
  const place = placeOf(Math.floor(commonest / FULL_DECK));
  if (sameCard >= 0.5)
    fail(
      `${place} got card ${commonest % FULL_DECK} ${sameCard === 1 ? 'every time' : `${wholePercent(sameCard)} of the time`}`,
    );
  if (together >= 0.5) fail(`${wholePercent(together)} of the cards still lay beside their old neighbours`);
}

/** What keeps these from being one whole deck, and the index at which that shows. */
export function flawIn(cards: readonly Card[]): { index: number; flaw: string } | undefined {
  const seen = new Uint8Array(FULL_DECK);
  const index = cards.findIndex((card) => !isCard(card) || ++seen[card] > 1);
  if (index < 0) return undefined;
  const lost = seen.findIndex((_, card) => !cards.includes(card));
  const flaw = isCard(cards[index]) ? `card ${cards[index]} is there twice` : `${cards[index]} is not a card`;
  return { index, flaw: `${flaw}, and card ${lost} is lost` };
}
