import { NO_CARD, type Player, PLAYERS } from '../../engine/cards';
import { shuffleDeck } from '../../engine/deck';
import { cloneGame, type Game, type Picture } from '../../engine/game';
import { Random } from '../../engine/random';
import type { Slip } from '../../engine/setup';
import { withSlip } from '../../engine/slips';
import type { Step } from '../../engine/steps';
import { cardLabel } from '../../words/cards';
import {
  DECKS,
  demonstrate,
  nearsEnd,
  recordRound,
  RING_SETTING,
  ringGame,
  ringOf,
  type RingPicture,
  type Round,
  sceneOf,
  search,
} from '../games';
import type { Ask, Question } from '../question';
import { isHardTurn, type Maker, oneOf } from './maker';

interface Fault {
  slip: Slip;
  /** The line and what is wrong with it: a line alone could go wrong in two ways that look the same. */
  title: string;
  /** Whether this is the step at which it goes wrong. */
  shows: (step: Step<Picture>) => boolean;
  evidence: (before: RingPicture, after: RingPicture) => string;
  /** What clears this line: `would` is the hand as its fault would have left it, in the same round. */
  alibi: (hands: { before: RingPicture; after: RingPicture; would: RingPicture }) => string;
  /** Whether the line runs only for the round's winner. */
  isInPickup: boolean;
}

const NOT_CALLED = 'This player lost the round, so addCardToBottom was not called on this hand.';

const withoutMod = (routine: 'removeTopCard' | 'addCardToBottom', pointer: 'top' | 'bottom'): Fault => ({
  slip: 'no-mod',
  title: `${routine}: "return (${pointer} + 1) mod length" has lost its mod`,
  shows: (step) =>
    step.kind === 'return' && step.routine === routine && step.value === step.after.hands[0].bins.length,
  evidence: (_, { bins }) =>
    `${pointer} is ${bins.length}, past the last bin. With mod it would have wrapped to 0.`,
  alibi: ({ before, after, would }) =>
    would[pointer] === after[pointer]
      ? `That would do no harm here: ${pointer} goes from ${before[pointer]} to ${would[pointer]}, which needs no mod.`
      : `That would leave ${pointer} at ${would[pointer]}, but it is ${after[pointer]}.`,
  isInPickup: pointer === 'bottom',
});

const NOT_CLEARED: Fault = {
  slip: 'bin-not-cleared',
  title: 'removeTopCard: "hand[top] ← NO_CARD" is missing',
  shows: (step) => step.kind === 'omit' && step.value === NO_CARD,
  evidence: ({ top }) => `top has moved on, but the card that was played is still in bin ${top}.`,
  alibi: ({ before: { top }, would }) =>
    `That would leave ${cardLabel(would.bins[top])} in bin ${top}, but that bin is empty.`,
  isInPickup: false,
};

const NOT_STORED: Fault = {
  slip: 'pointer-not-stored',
  title: 'doRound: "bottom ← addCardToBottom(…)" has lost its "bottom ←"',
  shows: (step) => step.kind === 'omit' && step.callee === 'addCardToBottom',
  evidence: ({ bottom }) =>
    `A card went into bin ${bottom}, but bottom is still ${bottom}, so the next had nowhere to go.`,
  alibi: ({ after, would }) =>
    `That would leave bottom at ${would.bottom}, but it has moved to ${after.bottom}.`,
  isInPickup: true,
};

const AT_THE_WRAP = [withoutMod('removeTopCard', 'top'), withoutMod('addCardToBottom', 'bottom')];
const FAULTS = [NOT_CLEARED, ...AT_THE_WRAP, NOT_STORED];

/** The set's own generator is left alone, since one more number from it would change every later question. */
function orderFor({ bins, top }: RingPicture): number[] {
  const order = [...FAULTS.keys()];
  const seed = bins.reduce((hash, card) => Math.imul(hash, 53) + card, 1) >>> 0;
  shuffleDeck(order, 'fair', Random.forGame(seed, top));
  return order;
}

const roundWith = ({ slip }: Fault, game: Game): Round =>
  recordRound(withSlip(cloneGame(game), slip), 'suit-war', slip);

const handAfter = ({ steps }: Round, player: Player): RingPicture =>
  ringOf(steps[steps.length - 1].after, player);

/** `game` is as it was before the round. */
function bugQuestion(
  game: Game,
  round: Round,
  fault: Fault,
  player: Player,
): Pick<Question, 'asks' | 'identity'> {
  const { steps, crashed } = round;
  const before = ringOf(round.before, player);
  const after = handAfter(round, player);
  const won = steps.some((step) => step.kind === 'coin' && step.player === player);
  const wrong = steps.findIndex((step) => step.player === player && fault.shows(step));
  const call = steps.findLastIndex((step, index) => index < wrong && step.kind === 'call');
  const alibis = FAULTS.map((other) =>
    other.isInPickup && !won
      ? NOT_CALLED
      : other.alibi({ before, after, would: handAfter(roundWith(other, game), player) }),
  );
  const ask: Ask = {
    kind: 'choice',
    order: orderFor(before),
    choices: FAULTS.map(({ title }) => title),
    prompt: `This is Player ${player + 1}'s hand before and after a faulty round. Which line is at fault?`,
    scene: sceneOf({
      hands: [
        { player, picture: before, caption: 'Before' },
        { player, picture: after, caption: 'After' },
      ],
      // A pointer past the last bin has no place for a marker.
      pointers: 'numbers',
    }),
    answer: FAULTS.indexOf(fault),
    because: fault.evidence(before, after),
    whyNot: (given) => alibis[given],
    demonstration: demonstrate(round, call, fault.slip === 'no-mod' ? wrong + 1 : wrong, [player]),
  };
  return { asks: [ask], identity: [won, crashed, ask.scene] };
}

export const findTheBug: Maker = (draw) => {
  const { level, random } = draw;
  const hard = isHardTurn(draw);
  const fault = oneOf(hard ? AT_THE_WRAP : [NOT_CLEARED, NOT_STORED], random);
  const player = oneOf(PLAYERS, random);
  const question = search(ringGame(DECKS[level]), random, (game) => {
    if (game.hands.some(({ count }) => count < 2) || (level >= 2 && !nearsEnd(game))) return undefined;
    const round = roundWith(fault, game);
    const seen = FAULTS.filter(({ shows }) => round.steps.some(shows));
    const showsHere = round.steps.some((step) => step.player === player && fault.shows(step));
    return seen.length === 1 && showsHere ? bugQuestion(game, round, fault, player) : undefined;
  });
  return { setting: RING_SETTING, hard, ...question };
};
