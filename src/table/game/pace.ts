import type { Step } from '../../engine/steps';
import type { Position, StepBy } from '../../input/link';
import type { Felt, LaidCard } from '../../replay/felt';
import type { Replay } from '../../replay/replay';

export const FASTEST = 100;
export const DEFAULT_SPEED = 8;

const SLOWEST_MS = 3000;
const FASTEST_PACED_MS = 1;
/** Flat out: about what the readable engine can play ahead while the page stays live. */
const FLAT_OUT_MS = 1 / 150;
const SHORTEST_ANIMATED_MS = 140;
const LINES_PER_ROUND_TIME = 3;
const FLIGHT_SHARE = 0.32;
const PICKUP_SHARE = 0.1;

/** Each notch of the slider is faster than the last by the same factor. */
export const msPerRound = (speed: number): number =>
  speed >= FASTEST ? FLAT_OUT_MS : SLOWEST_MS * (FASTEST_PACED_MS / SLOWEST_MS) ** (speed / (FASTEST - 1));

export const msPerLine = (speed: number): number => msPerRound(speed) / LINES_PER_ROUND_TIME;

export const isAnimated = (speed: number): boolean => msPerRound(speed) >= SHORTEST_ANIMATED_MS;

export const flightMs = (speed: number): number => (isAnimated(speed) ? msPerRound(speed) * FLIGHT_SHARE : 0);

/** How long the latest move takes to show. A jump takes no time. */
export const moveMs = ({ smooth, speed }: { smooth: boolean; speed: number }): number =>
  smooth ? flightMs(speed) : 0;

/** Cards that are picked up in one move set off one after another. This is how long one of them waits. */
export function waitMs({ movedAt }: LaidCard, { cards }: Felt, linesSeen: number, flight: number): number {
  const earlier = cards.filter(
    (other) => other.place !== 'table' && other.movedAt >= linesSeen && other.movedAt < movedAt,
  );
  return new Set(earlier.map((other) => other.movedAt)).size * (flight / FLIGHT_SHARE) * PICKUP_SHARE;
}

const clearsCard = ({ move }: Step): boolean => move !== undefined && move.to !== 'table';

const laysCard = (step: Step): boolean =>
  step.kind === 'assign' && (step.callee === 'removeTopCard' || step.callee === 'getCard');

/** How long the table rests after a line when it plays by round, as a share of a plain round's time. */
function restAfter(steps: Step[], index: number): number {
  const step = steps[index];
  if (laysCard(step)) {
    // The players lay together, and a face-up card turns as it flies.
    const next = steps.slice(index + 1).find((later) => laysCard(later) || later.kind === 'show');
    return next && laysCard(next) && next.player <= step.player ? 0.14 : 0;
  }
  if (step.kind === 'judge') return step.judgement.verdict === 'war' ? 0.83 : 0.56;
  // The whole pickup is one move, since each move redraws the page.
  return steps[index + 1]?.kind === 'count' ? 0.24 + PICKUP_SHARE * steps.filter(clearsCard).length : 0;
}

/** How long an animated game rests at a position, in rounds. */
export function restAt(replay: Replay, { round, step }: Position, by: StepBy): number {
  if (by === 'line') return 1 / LINES_PER_ROUND_TIME;
  return step === 0 ? 0 : restAfter(replay.stepsAfter(round), step - 1);
}

export interface Progress {
  position: Position;
  /** Time not yet spent, in rounds, so that a change of speed applies to it at once. */
  spareTime: number;
}

/** Moves as far as the spare time allows, but not past the round `stopAt`. */
export function advance(
  replay: Replay,
  from: Progress,
  by: StepBy,
  speed: number,
  stopAt = Infinity,
): Progress {
  let { position, spareTime } = from;
  if (speed >= FASTEST || (by === 'round' && !isAnimated(speed))) {
    const rounds = Math.floor(spareTime);
    if (rounds > 0) position = replay.nearest({ round: Math.min(position.round + rounds, stopAt), step: 0 });
    return { position, spareTime: spareTime - rounds };
  }
  while (position.round < stopAt && !replay.isEnd(position)) {
    const cost = restAt(replay, position, by);
    if (spareTime < cost) break;
    spareTime -= cost;
    position = replay.nextLine(position);
  }
  return { position, spareTime };
}
