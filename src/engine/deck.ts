import { type Card, makeCard, NO_CARD } from './cards';
import type { Random } from './random';
import { deckSize, type Rules } from './rules';
import type { Trace } from './steps';

/** Fills `deck` in place, so that a trace can show it filling. */
export function generateDeck(rules: Rules, deck: Card[] = [], trace?: Trace): Card[] {
  deck.length = deckSize(rules);
  deck.fill(NO_CARD);
  trace?.beginLoop();
  for (let bin = 0; bin < deck.length; bin++) {
    deck[bin] = makeCard(bin % rules.ranks, Math.floor(bin / rules.ranks));
    trace?.add({ kind: 'generate', bin, card: deck[bin] });
  }
  trace?.endLoop();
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
    const [here, there] = [bins[index], bins[picked]];
    [array[here], array[there]] = [array[there], array[here]];
    trace?.add({ kind: 'swap', bins: [here, there] });
  };
  trace?.beginLoop();
  if (method === 'fair') {
    for (let index = bins.length - 1; index > 0; index--) swapWithRandom(index, index + 1);
  } else {
    for (let index = 0; index < bins.length; index++) swapWithRandom(index, bins.length);
  }
  trace?.endLoop();
}

export function shuffleDeck(deck: Card[], method: Rules['shuffle'], random: Random, trace?: Trace): void {
  shuffleBins(deck, [...deck.keys()], method, random, trace);
}
