import { cloneGame } from '../../engine/game';
import { FULL, MEDIUM, recordRound, RING_SETTING, ringGame, search, SMALL } from '../games';
import { binAsk, type Call, callsIn, pointerAsk, type RingFunction } from '../pointerAsks';
import { isHard, type Level, type Maker } from './maker';

const DECKS = [SMALL, MEDIUM, MEDIUM, FULL];

/** A hand in one piece; then one that lies round the end; then a pointer that wraps. */
function suits(level: Level, { before: { top, bottom, count }, returned }: Call): boolean {
  if (count < 2) return false;
  if (isHard(level)) return returned === 0;
  return returned !== 0 && top < bottom === (level === 0);
}

const questionsOn =
  (callee: RingFunction): Maker =>
  ({ level, turn, random }) => {
    const deck = level === 2 && turn % 2 === 0 ? SMALL : DECKS[level];
    const pointer = callee === 'removeTopCard' ? 'top' : 'bottom';
    const call = search(ringGame(deck), random, (game) => {
      const mayWrap = game.hands.some((hand) => {
        const picture = hand.picture();
        return picture.layout === 'ring' && picture[pointer] >= picture.bins.length - 2;
      });
      if (isHard(level) && !mayWrap) return undefined;
      const calls = callsIn(recordRound(cloneGame(game), 'suit-war'));
      const fitting = calls.filter((one) => one.callee === callee && suits(level, one));
      return fitting.at(random.below(fitting.length));
    });
    const asksBin = !isHard(level) && (turn + level) % 2 === 0;
    return { setting: RING_SETTING, asks: [asksBin ? binAsk(call) : pointerAsk(call, false)] };
  };

export const remove = questionsOn('removeTopCard');
export const add = questionsOn('addCardToBottom');
