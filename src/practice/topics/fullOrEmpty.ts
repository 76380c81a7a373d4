import type { Player } from '../../engine/cards';
import { cloneGame, finishOf, type Game, pictureOf } from '../../engine/game';
import { playRound } from '../../engine/round';
import { counted } from '../../words/numbers';
import {
  DECKS,
  demonstrate,
  recordRound,
  RING_SETTING,
  ringGame,
  ringOf,
  type RingPicture,
  type Round,
  sceneOf,
  search,
} from '../games';
import { type Call, callsIn, lineOf } from '../pointerAsks';
import type { Answer, Ask } from '../question';
import type { Maker } from './maker';

const wraps = ({ top, bottom }: RingPicture): boolean => bottom > 0 && bottom < top;

function whyNotCount(hand: RingPicture, given: Answer): string {
  const { top, bottom, count } = hand;
  const { length } = hand.bins;
  const run = wraps(hand)
    ? `The hand runs from bin ${top} to bin ${length - 1}, and on from bin 0.`
    : `The hand starts in bin ${top}.`;
  if (given === bottom - top) return `${given} is bottom - top, which is negative once a hand wraps. ${run}`;
  if (given < 0 || given > length) return `${length} bins cannot hold ${given} cards.`;
  if (given === length - count) return `${given} is the number of empty bins. ${run}`;
  if (given === count + 1) return `${given} is one too many. The bin at bottom, ${bottom}, is empty.`;
  if (wraps(hand) && given === length - top) return `${given} stops at the last bin. ${run}`;
  if (wraps(hand) && given === bottom) return `${given} counts only the bins before bottom. ${run}`;
  if (given === count - 1) return `${given} is one too few. The bin at top, ${top}, holds a card too.`;
  return `With ${counted(given, 'card')} from bin ${top} on, bottom would be ${(top + given) % length}, not ${bottom}.`;
}

/** Only the easiest draws the array, in which the cards can simply be counted. */
function countAsk(round: Round, player: Player, drawn: boolean): Ask {
  const picture = ringOf(round.before, player);
  const { top, bottom, count } = picture;
  const { length } = picture.bins;
  const counting = round.steps.findIndex((step) => step.routine === 'countCards' && step.player === player);
  const sum = wraps(picture) ? `(${length} - ${top}) + ${bottom}` : `${bottom} - ${top}`;
  return {
    kind: 'number',
    prompt: `hand${player + 1} has ${length} bins. top is ${top} and bottom is ${bottom}. How many cards does it hold?`,
    scene: sceneOf({ hands: drawn ? [{ player, picture }] : [], code: [`countCards(hand${player + 1})`] }),
    answer: count,
    because: `The cards lie from top up to the bin before bottom: ${sum} = ${count}.`,
    whyNot: (given) => whyNotCount(picture, given),
    demonstration: demonstrate(round, counting - 1, counting, [player]),
  };
}

function meetingAsk(call: Call): Ask {
  const { round, player, before, returned, start, write } = call;
  const full = ringOf(round.steps[write + 2].after, player).count > 0;
  const cause = full
    ? 'A card was just added, and bottom caught up with top'
    : 'A card was just removed, and top caught up with bottom';
  return {
    kind: 'choice',
    choices: ['The hand is empty', 'The hand is full', 'A pointer is wrong'],
    prompt: `Later in that game this line runs, and then top and bottom are both ${returned}. What does that mean?`,
    scene: sceneOf({ hands: [{ player, picture: before, caption: 'Before' }], code: [lineOf(call)] }),
    answer: full ? 1 : 0,
    because: `${cause}. The pointers are equal when ${full ? 'empty' : 'full'} too, so a program counts the cards.`,
    whyNot: (given) =>
      given === 2
        ? 'Both pointers are right: they meet whenever no bin, or every bin, holds a card.'
        : `top == bottom holds for ${full ? 'an empty' : 'a full'} hand too, but this line ${full ? 'adds a card' : 'empties a bin'}.`,
    demonstration: demonstrate(round, start, write + 2, [player]),
  };
}

const LONGEST_GAME = 3000;

/** Plays on to the call that makes this player's pointers meet, if the game goes that way. */
function meetingOf(game: Game, player: Player, full: boolean): Call | undefined {
  const { length } = game.hands[player].bins;
  const [callee, count] = full ? ['addCardToBottom', length - 1] : ['removeTopCard', 1];
  while (!finishOf(game) && game.rounds < LONGEST_GAME) {
    if (game.hands[player].count !== count) {
      playRound(game);
      continue;
    }
    const call = callsIn(recordRound(game, 'suit-war')).find(
      (one) => one.player === player && one.callee === callee && one.before.count === count,
    );
    if (call) return call;
  }
  return undefined;
}

export const fullOrEmpty: Maker = ({ level, turn, random }) => {
  const hard = level >= 2;
  const player = random.coin() ? 1 : 0;
  const full = random.coin();
  const asks = search<Ask[]>(ringGame(DECKS[level]), random, (game) => {
    const hand = ringOf(pictureOf(game), player);
    if (level === 0 ? hand.top >= hand.bottom : !wraps(hand)) return undefined;
    // Here the count of the empty bins, or a pointer itself, would be right by luck.
    if ([hand.bins.length - hand.count, hand.top, hand.bottom].includes(hand.count)) return undefined;
    const count = countAsk(recordRound(cloneGame(game), 'suit-war'), player, level < 2 && turn % 2 === 0);
    if (!hard) return [count];
    const meeting = meetingOf(cloneGame(game), player, full);
    return meeting ? [count, meetingAsk(meeting)] : 'next game';
  });
  return { setting: RING_SETTING, hard, asks };
};
