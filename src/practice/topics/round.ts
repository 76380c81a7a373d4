import { cloneGame } from '../../engine/game';
import { layoutOf } from '../../engine/rules';
import { battleAsk, rulesSetting } from '../battleAsk';
import { DECKS, FULL, nearsEnd, recordRound, ringGame, search, type Variant } from '../games';
import { binAsk, type Call, callsIn, pointerAsk } from '../pointerAsks';
import type { Ask } from '../question';
import type { Maker } from './maker';

/** The link's rules if its winner puts two cards under a ring, and else Suit War. */
const onRing = (variant: Variant): Variant =>
  layoutOf(variant.rules) === 'ring' && variant.rules.pickup !== 'aside' ? variant : ringGame(FULL);

const asksOn = (call: Call): Ask[] => [binAsk(call), pointerAsk(call, true)];

export const round: Maker = ({ level, random, variant }) => {
  const { preset, rules } = onRing(variant);
  const hard = level >= 2;
  const asks = search({ preset, rules: { ...rules, ...DECKS[level], loseAt: 0 } }, random, (game) => {
    if (game.hands.some(({ count }) => count < 2) || (hard && !nearsEnd(game))) return undefined;
    const played = recordRound(cloneGame(game), preset);
    const calls = callsIn(played);
    const isPlain = played.steps.every(({ routine }) => routine !== 'doWar' && routine !== 'shuffleHand');
    if (!isPlain || calls.length !== 4 || calls.some(({ returned }) => returned === 0) !== hard)
      return undefined;
    return [...calls.slice(0, 2).flatMap(asksOn), battleAsk(played), ...calls.slice(2).flatMap(asksOn)];
  });
  return {
    setting: `${rulesSetting({ preset, rules })} Each hand is a ring, with top and bottom.`,
    hard,
    asks,
  };
};
