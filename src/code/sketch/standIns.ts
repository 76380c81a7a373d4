// The engine's functions, fitted to a sketch, to be called in place of the student's.

import { type Card, getNumber, getSuit, getText, makeCard, NO_CARD } from '../../engine/cards';
import { generateDeck, shuffleDeck } from '../../engine/deck';
import { GuardError } from '../../engine/guards';
import { isBetter } from '../../engine/judge';
import { Random } from '../../engine/random';
import { addCardToBottom, countCards, getTopCard, removeTopCard, resetHand } from '../../engine/ring';
import { PRESETS } from '../../engine/rules';
import { isRealCard } from '../../explain/notation';
import type { Checkpoint, Machine, StandIn } from '../../processing/run/machine';
import { nullCrash, Stop, type Value, zeroOf } from '../../processing/values';
import { FUNCTION_NAMES, type FunctionName, SIGNATURES } from './handout';
import type { Sketch } from './sketch';

export const RULES = PRESETS['suit-war'];

/** For each of the sketch's suits, from card 0 up, which of the engine's it is. */
export type SuitOrder = readonly number[];

export const HANDOUT_SUITS: SuitOrder = [0, 1, 2, 3];

/** What the handout leaves to the student. */
export interface Conventions {
  noCard: number;
  /** Of a hand, in bins. */
  size: number;
  suits: SuitOrder;
}

/** A sketch that is ready to be tested. */
export interface Harness {
  sketch: Sketch;
  machine: Machine;
  conventions: Conventions;
  /** Just after the deal. */
  ready: Checkpoint;
}

export const isCard = (value: Value): value is Card => typeof value === 'number' && isRealCard(value);

export const engineCard = (card: Card, suits: SuitOrder): Card =>
  isCard(card) ? makeCard(getNumber(card), suits[getSuit(card)]) : NO_CARD;

export const beats = (one: Card, other: Card, suits: SuitOrder): boolean =>
  isBetter(RULES, engineCard(one, suits), engineCard(other, suits));

/** A caller has handed a ring function a pointer that the engine's guard refuses. */
export class Misuse extends Stop {
  constructor(
    readonly callee: FunctionName,
    readonly hand: Card[],
    reason: string,
  ) {
    super('crash', reason);
  }
}

function engineVersions(machine: Machine, { noCard, suits }: Conventions): Record<FunctionName, StandIn> {
  /** Trades the sketch's no-card value for the engine's, and back. */
  function swapped(value: Card): Card {
    if (value === noCard) return NO_CARD;
    return value === NO_CARD ? noCard : value;
  }

  /** Lets the engine work on a copy that has its own no-card value, and writes back what it changed. */
  function onBins<Result>(name: FunctionName, hand: Card[] | null, act: (bins: Card[]) => Result): Result {
    if (!hand) throw nullCrash(`The array that is passed to ${name}`);
    machine.spend(hand.length);
    const bins = hand.map(swapped);
    try {
      const result = act(bins);
      for (let bin = 0; bin < bins.length; bin++)
        if (swapped(bins[bin]) !== hand[bin]) machine.store(hand, bin, swapped(bins[bin]));
      return result;
    } catch (error) {
      throw error instanceof GuardError ? new Misuse(name, hand, error.message) : error;
    }
  }
  return {
    generateDeck: () => generateDeck(RULES),
    shuffleDeck(deck: Card[]) {
      // Not from `random`, which the sketch may have seeded.
      const random = Random.forGame(machine.state.mathRandom.float() * 2 ** 24, 0);
      onBins('shuffleDeck', deck, (bins) => shuffleDeck(bins, 'fair', random));
      return deck;
    },
    resetHand(hand: Card[]) {
      onBins('resetHand', hand, resetHand);
      return hand;
    },
    countCards: (hand: Card[]) => onBins('countCards', hand, countCards),
    addCardToBottom: (hand: Card[], bottom: number, card: Card) =>
      onBins('addCardToBottom', hand, (bins) => addCardToBottom(bins, bottom, swapped(card))),
    // Looking at an empty bin is a fair way to see that the game is over.
    getTopCard: (hand: Card[], top: number) =>
      hand?.[top] === noCard ? noCard : swapped(onBins('getTopCard', hand, (bins) => getTopCard(bins, top))),
    removeTopCard: (hand: Card[], top: number) =>
      onBins('removeTopCard', hand, (bins) => removeTopCard(bins, top)),
    getSuit: (card: Card) => (isCard(card) ? getSuit(card) : 0),
    getNumber: (card: Card) => (isCard(card) ? getNumber(card) : 0),
    getText: (card: Card) => machine.text(getText(engineCard(card, suits))),
    isBetter: (one: Card, other: Card) => beats(one, other, suits),
    // No test needs these two. If doRound calls resetDecks at the end of a game, the test ends there.
    resetDecks: () => halt(),
    doRound: () => halt(),
  };
}

export function halt(): never {
  throw new Stop('exit', 'It starts a deal or a round, which is not its job.');
}

/** `forgiving` ones go on after a misuse, as if the pointer had been right. `own` keeps those that the student has written. */
export type StandInMode = 'ours' | 'forgiving' | 'own';

/** What throwing and catching a misuse costs. */
const STEPS_TO_FORGIVE = 2000;

function forgiving(machine: Machine, standIn: StandIn): StandIn {
  return (...values) => {
    try {
      return standIn(...values);
    } catch (error) {
      if (!(error instanceof Misuse)) throw error;
      machine.spend(STEPS_TO_FORGIVE);
      return error.callee === 'getTopCard' ? 0 : (values[1] as number) + 1;
    }
  };
}

/** Puts our versions in the place of all thirteen but `kept`. */
export function installStandIns(
  { sketch, machine, conventions }: Harness,
  mode: StandInMode,
  kept?: FunctionName,
): void {
  const ours = engineVersions(machine, conventions);
  for (const name of FUNCTION_NAMES) {
    const procedure = sketch.callees[name];
    const version = mode === 'forgiving' ? forgiving(machine, ours[name]) : ours[name];
    const isAsked =
      procedure.returns === (/^(shuffleDeck|resetHand)$/.test(name) ? 'int[]' : SIGNATURES[name].returns);
    // If the student declared another return type, ours still runs, and returns that type's zero.
    const fitted: StandIn = isAsked
      ? version
      : (...values) => {
          version(...values);
          return zeroOf(procedure.returns);
        };
    const isOwn =
      name === kept || (mode === 'own' && sketch.isWritten(name) && !/^(resetDecks|doRound)$/.test(name));
    machine.replace(procedure, isOwn ? undefined : fitted);
  }
}
