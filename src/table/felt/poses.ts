import type { Player } from '../../engine/cards';
import type { LaidCard } from '../../replay/felt';

/** In card widths from the middle of the table; cards.css draws the piles and slots from the same figures. */
export const PILE_X = 2.42;
export const DEALING_PILE_X = 4.95;
export const SLOT_X = 0.58;
export const CARD_THICKNESS = 0.0052;

const CARD_HEIGHT = 1.4;
const FAN_WIDTH = 0.72;
const FAN_STEP = 0.2;

const side = (player: Player): number => (player === 0 ? -1 : 1);

/** The whole of a pose is one transform, which the browser can animate off the main thread. */
const pose = (x: number, y: number, turn = 0, scale = 1, flip = 0): string =>
  `translate(${(x * 100).toFixed(1)}%, ${((y / CARD_HEIGHT) * 100).toFixed(1)}%) rotate(${turn.toFixed(1)}deg) ` +
  `scale(${scale}) perspective(480px) rotateY(${flip}deg)`;

/** The newest card lies on the slot, and a war's earlier ones fan out toward their owner's pile. */
export function tablePose({ owner = 0, index }: LaidCard, laid: number): string {
  const fanned = (laid - 1 - index) * Math.min(FAN_STEP, FAN_WIDTH / Math.max(laid - 1, 1));
  return pose(side(owner) * (SLOT_X + fanned), fanned * fanned * 0.14, side(owner) * fanned * 12);
}

/** Where a card comes from: the top of its owner's pile, back up, or else the deck. */
export function startPose({ owner, faceUp }: LaidCard, pile: number): string {
  if (owner === undefined) return pose(0, 0, 0, 0.3);
  return pose(side(owner) * PILE_X, -(pile + 1) * CARD_THICKNESS, 0, 1, faceUp ? side(owner) * 180 : 0);
}

/** The poses that a card passes through on the way to its place, and then the one that it rests in. */
export function pathOf(card: LaidCard, laid: number, pileX: number): string[] {
  const { owner = 0, index, faceUp, place, aside } = card;
  if (place === 0 || place === 1) {
    // Up toward the winner's score, shrinking away.
    if (aside) return [pose(side(place) * pileX, -1, 0, 0)];
    // Down beside the winner's pile, so that the card is seen to slide in beneath it.
    return [pose(side(place) * (pileX - 0.95), 0.12, side(place) * 8), pose(side(place) * pileX, 0)];
  }
  if (place === 'nowhere' || index < laid - 1) return [tablePose(card, laid)];
  // Up toward the viewer, turning over, and down onto the table.
  const lifted = pose(side(owner) * 1.55, -0.2, side(owner) * -7, 1.13, faceUp ? side(owner) * 90 : 0);
  return [lifted, tablePose(card, laid)];
}
