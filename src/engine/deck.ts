import { type Card, makeCard } from './cards';
import type { Random } from './random';
import { deckSize, type Rules } from './rules';
import type { Trace } from './steps';

export function generateDeck(rules: Rules, deck: Card[] = []): Card[] {
  for (let bin = 0; bin < deckSize(rules); bin++) {
    deck[bin] = makeCard(bin % rules.ranks, Math.floor(bin / rules.ranks));
  }
  return deck;
}

/** Shuffles the cards that lie in `bins` of `array`, and leaves the other bins alone. */
export function shuffleBins(
  array: Card[],
  bins: number[],
  method: Rules['shuffle'],
  random: Random,
  trace?: Trace,
): void {
  const swapWithRandom = (index: number, choices: number): void => {
    const picked = random.below(choices);
    trace?.add({ kind: 'pick', bin: index, choices, picked });
    const here = bins[index];
    const there = bins[picked];
    [array[here], array[there]] = [array[there], array[here]];
    trace?.add({ kind: 'swap', bins: [here, there] });
  };
  if (method === 'fair') {
    for (let index = bins.length - 1; index > 0; index--) swapWithRandom(index, index + 1);
  } else {
    for (let index = 0; index < bins.length; index++) swapWithRandom(index, bins.length);
  }
}

export function shuffleDeck(deck: Card[], method: Rules['shuffle'], random: Random, trace?: Trace): void {
  shuffleBins(deck, [...deck.keys()], method, random, trace);
}
