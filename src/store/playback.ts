import { DEAL_ROUND, type Position, START, type StepBy } from '../input/link';
import { FASTEST, isAnimated, msPerRound, spend } from './pace';
import { samePlace } from './reel';
import { AT_REST, type TableState, useTable, type Wish } from './state';

const { getState, setState } = useTable;

/** After a longer gap, as when a tab was hidden, the game goes on from where it was. */
const LONGEST_TICK_MS = 100;
const SURVEY_SLICE_MS = 10;
const SURVEY_STRIDE = 256;

/** Time not yet spent, in rounds. It changes on every frame and nothing shows it, so it is kept out of the store. */
let credit = 0;

function moveTo(position: Position, changes: Partial<TableState>): void {
  const { reel, frame, furthest, heading } = getState();
  const next = samePlace(position, frame.position) ? frame : reel.frameAt(position);
  if (!next.ending) reel.laps = false;
  const stops = reel.isEnd(position) || position.round === heading;
  setState({
    frame: next,
    furthest: Math.max(furthest, position.round),
    ...changes,
    ...(stops && { playing: false, heading: undefined }),
  });
}

/** Pauses. A round that is in flight lands first, so that a pause by round falls between rounds. */
export function pause(): void {
  const { reel, frame, playing, heading, by } = getState();
  const { round, step } = frame.position;
  const inFlight = heading !== undefined || (playing && by === 'round' && step > 0);
  moveTo(inFlight ? reel.nearest({ round: round + 1, step: 0 }) : frame.position, AT_REST);
}

export function tick(elapsedMs: number): void {
  const { reel, frame, playing, heading, by, speed } = getState();
  if (!playing && heading === undefined) return;
  // Flat out, a slow frame must not order a larger and so still slower one.
  const longest = speed >= FASTEST ? 20 : LONGEST_TICK_MS;
  const earned = credit + Math.min(elapsedMs, longest) / msPerRound(speed);
  const spent = spend(reel, { position: frame.position, credit: earned }, by, speed, heading);
  credit = spent.credit;
  if (!samePlace(spent.position, frame.position) || reel.isEnd(frame.position))
    moveTo(spent.position, { smooth: true });
}

function setOff(motion: Partial<TableState>): void {
  credit = 0;
  setState({ ...AT_REST, ...motion });
  tick(0);
}

export function play(): void {
  const { reel, frame } = getState();
  if (frame.ending?.loop && !reel.laps) reel.laps = true;
  if (reel.isEnd(frame.position)) seek(START);
  setOff({ playing: true });
}

/** Unlike the Play button, this never starts a finished game again: it was probably meant as a pause. */
export function togglePlay(): void {
  const { playing, reel, frame } = getState();
  if (playing) pause();
  else if (!reel.isEnd(frame.position)) play();
}

function playOneRound(): void {
  const { reel, frame, speed } = getState();
  if (reel.isEnd(frame.position)) return;
  const round = frame.position.round + 1;
  if (!isAnimated(speed) || frame.position.round === DEAL_ROUND) return seek({ round, step: 0 });
  setOff({ heading: round });
}

export function step(): void {
  pause();
  const { reel, frame, by } = getState();
  if (by === 'round') playOneRound();
  else moveTo(reel.nextLine(frame.position), { smooth: true });
}

export function stepBack(): void {
  pause();
  const { reel, frame, by } = getState();
  seek(by === 'line' ? reel.previousLine(frame.position) : reel.previousRound(frame.position));
}

export const canStepBack = ({ frame: { position }, by }: TableState): boolean =>
  by === 'line'
    ? !samePlace(position, { round: DEAL_ROUND, step: 1 })
    : position.round > 0 || (position.round === 0 && position.step > 0);

export function finishBlock(): void {
  pause();
  const { reel, frame } = getState();
  moveTo(reel.endOfBlock(frame.position), { smooth: false });
}

/** Plays ahead for one slice of time, and grants the wish if it now can. */
export function survey(): void {
  const { reel, wish } = getState();
  const deadline = performance.now() + SURVEY_SLICE_MS;
  let wished = wish?.();
  const unfinished = (): boolean => (wish ? wished === undefined : !reel.recording.complete);
  while (unfinished() && performance.now() < deadline) {
    reel.reach(reel.recording.known + SURVEY_STRIDE);
    wished = wish?.();
  }
  if (wished) moveTo(wished, { wish: undefined, smooth: false });
}

export function makeWish(wish: Wish): void {
  setState({ ...AT_REST, wish });
  survey();
}

export function seek(position: Position): void {
  const { reel } = getState();
  makeWish(() => (reel.covers(position.round) ? reel.nearest(position) : undefined));
}

export function seekEnd(): void {
  const { reel } = getState();
  reel.laps = false;
  makeWish(() => reel.end);
}

export function restart(): void {
  setState({ furthest: 0 });
  seek(START);
}

/** Draws the Timeline to the end, without going there. */
export function showEnding(): void {
  pause();
  const { reel, frame } = getState();
  makeWish(() => {
    if (!reel.end) return undefined;
    setState({ furthest: reel.end.round });
    return frame.position;
  });
}

export function walkTheDeal(): void {
  setState({ by: 'line' });
  seek({ round: DEAL_ROUND, step: 1 });
}

export function setBy(by: StepBy): void {
  const { playing } = getState();
  pause();
  setState({ by });
  if (playing && !getState().reel.isEnd(getState().frame.position)) play();
}

export const setSpeed = (speed: number): void => {
  // Time saved up at one speed must not be spent in a burst at another.
  credit = Math.min(credit, 0.5);
  setState({ speed: Math.min(Math.max(speed, 0), FASTEST) });
};
