import { cloneGame } from '../../engine/game';
import { DECKS, nearsEnd, recordRound, RING_SETTING, ringGame, search } from '../games';
import { binAsk, type Call, callsIn, pointerAsk, type RingFunction } from '../pointerAsks';
import { type Draw, isHardTurn, type Maker } from './maker';

/** A hand in one piece; one that lies round the end; then the wrap, in turn with the bins on either side of it. */
function suits(draw: Draw, { before: { top, bottom, count, bins }, bin, returned }: Call): boolean {
  if (count < 2) return false;
  if (isHardTurn(draw)) return returned === 0;
  if (draw.level >= 2) return bin === 0 || returned === bins.length - 1;
  return returned !== 0 && (draw.level === 0 ? top < bottom : bottom < top);
}

const questionsOn =
  (callee: RingFunction): Maker =>
  (draw) => {
    const { level, turn, random } = draw;
    const call = search(ringGame(DECKS[level]), random, (game) => {
      if (level >= 2 && !nearsEnd(game)) return undefined;
      const calls = callsIn(recordRound(cloneGame(game), 'suit-war'));
      const fitting = calls.filter((one) => one.callee === callee && suits(draw, one));
      return fitting.at(random.below(fitting.length));
    });
    const asksBin = level >= 2 ? call.bin === 0 : turn % 2 === 0;
    return {
      setting: RING_SETTING,
      hard: isHardTurn(draw),
      asks: [asksBin ? binAsk(call) : pointerAsk(call, false)],
    };
  };

export const remove = questionsOn('removeTopCard');
export const add = questionsOn('addCardToBottom');
