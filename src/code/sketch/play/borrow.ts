// War Table's functions in a sketch's own game. Unlike those of a test, they call what the student has written.

import { type Card, forBoth, FULL_DECK, PLAYERS } from '../../../engine/cards';
import type { StandIn } from '../../../processing/run/machine';
import type { Listener } from '../../../processing/run/steps';
import { nullCrash, type Stop, type Value } from '../../../processing/values';
import { POINTER_KINDS } from '../conventions/roles';
import { FUNCTION_NAMES, type FunctionName } from '../handout';
import { halt, type Harness, installStandIns } from '../standIns';
import type { SketchHands } from './hands';

/** One deal or round, with all the calls in it. */
export interface Turn {
  listener: Listener;
  stepsLeft: number;
}

type Call = (name: FunctionName, ...values: Value[]) => Value;

function deal(call: Call, hands: SketchHands): undefined {
  const made = call('generateDeck') as Card[] | null;
  if (!made) throw nullCrash('The deck that generateDeck returns');
  const shuffled = call('shuffleDeck', made);
  const deck = Array.isArray(shuffled) ? shuffled : made;
  for (const player of PLAYERS) {
    call('resetHand', hands.bins(player));
    for (const kind of POINTER_KINDS) hands.setPointer(player, kind, 0);
  }
  deck.slice(0, FULL_DECK).forEach((card, bin) => {
    const player = bin < FULL_DECK / 2 ? 0 : 1;
    const bottom = call('addCardToBottom', hands.bins(player), hands.pointer(player, 'bottom'), card);
    hands.setPointer(player, 'bottom', bottom);
  });
}

function round(call: Call, hands: SketchHands, isHeads: boolean): undefined {
  const cards = forBoth((player) => {
    const ring = [hands.bins(player), hands.pointer(player, 'top')];
    const card = call('getTopCard', ...ring);
    hands.setPointer(player, 'top', call('removeTopCard', ...ring));
    return card;
  });
  for (const card of cards) call('getText', card);
  const winner = call('isBetter', ...cards) ? 0 : 1;
  for (const card of isHeads ? cards : cards.toReversed()) {
    const bottom = call('addCardToBottom', hands.bins(winner), hands.pointer(winner, 'bottom'), card);
    hands.setPointer(winner, 'bottom', bottom);
  }
  call('countCards', hands.bins(winner === 0 ? 1 : 0));
}

/** A student's function may call the borrowed one that called it, which must not go on for ever. */
function unnested(version: StandIn, within: StandIn): StandIn {
  let isRunning = false;
  return (...values) => {
    if (isRunning) return within(...values);
    isRunning = true;
    try {
      return version(...values);
    } finally {
      isRunning = false;
    }
  };
}

/** `broken` has the error of each function that is written and does not compile. Returns how to start a turn. */
export function borrow(
  harness: Harness,
  hands: SketchHands,
  borrowed: readonly FunctionName[],
  broken: Partial<Record<FunctionName, Stop>>,
): (name: 'resetDecks' | 'doRound', turn: Turn) => Stop | undefined {
  const { sketch, machine, conventions } = harness;
  let current: Turn;
  const call: Call = (name, ...values) => {
    // A line that only says so would be noise.
    if (/^(getText|countCards)$/.test(name) && borrowed.includes(name)) return undefined;
    const { value, stop, steps } = machine.call(
      sketch.callees[name],
      values,
      current.stepsLeft,
      current.listener,
    );
    current.stepsLeft = Math.max(current.stepsLeft - steps, 1000);
    if (stop) throw stop;
    return value;
  };
  const strengthOf = (card: Card): number => {
    const number = call('getNumber', card) as number;
    return number * conventions.suits.length + conventions.suits[call('getSuit', card) as number];
  };
  const versions: Partial<Record<FunctionName, StandIn>> = {
    resetDecks: unnested(() => deal(call, hands), halt),
    doRound: unnested(() => round(call, hands, machine.state.mathRandom.float() < 0.5), halt),
  };
  if (!borrowed.includes('getNumber') || !borrowed.includes('getSuit'))
    versions.isBetter = unnested((one: Card, other: Card) => strengthOf(one) > strengthOf(other), halt);

  installStandIns(harness, 'ours');
  const install = (name: FunctionName): void => {
    const stop = broken[name];
    const refuse = (): never => {
      throw stop;
    };
    if (!borrowed.includes(name)) machine.replace(sketch.callees[name], stop && refuse);
    else if (versions[name]) machine.replace(sketch.callees[name], versions[name]);
  };
  FUNCTION_NAMES.forEach(install);
  return (name, turn) => {
    current = turn;
    install(name);
    machine.replace(sketch.callees[name === 'doRound' ? 'resetDecks' : 'doRound'], halt);
    const { stop, steps } = machine.call(sketch.callees[name], [], turn.stepsLeft, turn.listener);
    if (!borrowed.includes(name)) turn.stepsLeft -= steps;
    return stop;
  };
}
