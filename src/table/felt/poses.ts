import type { Player } from '../../engine/cards';
import type { LaidCard } from '../../replay/felt';

/** In card widths from the middle of the table. The style sheets draw the piles and slots from the same figures. */
export const PILE_X = 2.4;
export const DEALING_PILE_X = 5;
export const SLOT_X = 0.58;
export const CARD_THICKNESS = 0.0034;

const CARD_HEIGHT = 1.4;
const FAN_WIDTH = 0.72;
const FAN_STEP = 0.2;

/** How much of a won card the next one leaves in sight, how wide they may all spread, and how far they stick up. */
const PEEP = { faceUp: 0.7, faceDown: 0.1, widest: 3.3, height: 0.42 };

const side = (player: Player): number => (player === 0 ? -1 : 1);

/** The whole of a pose is one transform, which the browser can animate off the main thread. */
const pose = (x: number, y: number, turn = 0, scale = 1, flip = 0): string =>
  `translate(${(x * 100).toFixed(1)}%, ${((y / CARD_HEIGHT) * 100).toFixed(1)}%) rotate(${turn.toFixed(1)}deg) ` +
  `scale(${scale}) perspective(480px) rotateY(${flip}deg)`;

/** The newest card lies on the slot, and a war's earlier ones fan out toward their owner's pile. */
export function tablePose({ owner = 0, index }: LaidCard, laid: number): string {
  const fanned = (laid - 1 - index) * Math.min(FAN_STEP, FAN_WIDTH / Math.max(laid - 1, 1));
  return pose(side(owner) * (SLOT_X + fanned), fanned * fanned * 0.14, side(owner) * (2 + fanned * 10));
}

/** Off the top of its owner's pile, up toward the viewer, turning over, and down onto the table. */
export function layingPath(card: LaidCard, laid: number, pile: number): string[] {
  const way = side(card.owner ?? 0);
  const flip = card.faceUp ? way * 180 : 0;
  const start = pose(way * PILE_X, -(pile + 1) * CARD_THICKNESS, 0, 1, flip);
  return [start, pose(way * 1.55, -0.2, way * -7, 1.13, flip / 2), tablePose(card, laid)];
}

/** From the deck to beneath a pile. */
export const dealingPath = (player: Player): string[] => [
  pose(0, 0, 0, 0.3),
  pose(side(player) * DEALING_PILE_X, 0),
];

export const tuckedPose = (player: Player): string => pose(side(player) * PILE_X, 0);

/**
 * Down beside the winner's pile, so that the card is seen to slide in beneath it, and then up until its corner peeps
 * out. `fan` has the cards that lie there, left to right. Those that are set aside stay clear of the pile.
 */
export function winningPath(card: LaidCard, winner: Player, fan: LaidCard[], pile: number): string[] {
  const widths = fan.slice(0, -1).map(({ faceUp }) => (faceUp ? PEEP.faceUp : PEEP.faceDown));
  const upTo = (end: number): number => widths.slice(0, end).reduce((sum, width) => sum + width, 0);
  const wanted = Math.max(upTo(widths.length), PEEP.faceUp);
  const span = Math.min(wanted, PEEP.widest - (card.aside ? 1 : 0));
  const share = upTo(fan.indexOf(card)) / wanted;
  const middle = side(winner) * (PILE_X + (card.aside ? -1.15 : 0.2) - span / 2);
  const y = card.aside ? 0 : -PEEP.height - pile * CARD_THICKNESS;
  const rest = pose(middle + (share - 0.5) * span, y, (share - 0.5) * (span > 1 ? 8 : 14), 0.92);
  return card.aside ? [rest] : [pose(side(winner) * (PILE_X - 1), 0.08, side(winner) * 8), rest];
}
