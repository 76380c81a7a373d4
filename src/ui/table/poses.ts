import type { Player } from '../../engine/cards';
import type { LaidCard } from '../../replay/felt';

/** In card widths from the middle of the table; table.css draws the piles and slots from the same figures. */
export const PILE_X = 2.42;
export const SLOT_X = 0.56;
export const CARD_THICKNESS = 0.0052;

const CARD_HEIGHT = 1.4;
const FAN_WIDTH = 0.72;
const FAN_STEP = 0.2;

const side = (player: Player): number => (player === 0 ? -1 : 1);

const pose = (x: number, y: number, turn = 0, scale = 1): string =>
  `translate(${(x * 100).toFixed(1)}%, ${((y / CARD_HEIGHT) * 100).toFixed(1)}%) rotate(${turn.toFixed(1)}deg) scale(${scale})`;

/** The newest card lies on the slot, and a war's earlier ones fan out toward their owner's pile. */
function onTable(owner: Player, index: number, laid: number): string {
  const fanned = (laid - 1 - index) * Math.min(FAN_STEP, FAN_WIDTH / Math.max(laid - 1, 1));
  return pose(side(owner) * (SLOT_X + fanned), fanned * fanned * 0.14, side(owner) * fanned * 12);
}

/** Up toward the winner's score, shrinking away. */
const asidePose = (winner: Player): string => pose(side(winner) * PILE_X, -1, 0, 0);

export function restingPose({ owner, index, place, aside }: LaidCard, laid: number): string {
  if (place === 0 || place === 1) return aside ? asidePose(place) : pose(side(place) * PILE_X, 0);
  return onTable(owner ?? 0, index, laid);
}

/** Off the top of the pile, up toward the viewer, and down onto the table. */
export function liftPath(owner: Player, pile: number): string[] {
  const top = -(pile + 1) * CARD_THICKNESS;
  return [pose(side(owner) * PILE_X, top), pose(side(owner) * 1.55, -0.2, side(owner) * -7, 1.13)];
}

/** Down beside the winner's pile, so that the card is seen to slide in beneath it. */
export const tuckPose = (winner: Player): string =>
  pose(side(winner) * (PILE_X - 0.95), 0.12, side(winner) * 8);

export const DECK_POSE = pose(0, 0, 0, 0.3);
