import { DEAL_ROUND, START, type StepBy } from '../input/link';
import { samePlace } from '../replay/replay';
import { moveTo, pause, setPlayback } from './move';
import { advance, FASTEST, isAnimated, msPerRound, restAt } from './pace';
import { seek } from './seeking';
import { isAtEnd, isMoving, isPlaying, PAUSED, type Playback, stopOf, type TableState } from './state';
import { replayOf, type Stores } from './stores';

/** After a longer gap, as when a tab was hidden, the game goes on from where it was. */
const LONGEST_TICK_MS = 100;

/** The round after which a game that is moving pauses by itself. */
function nextStop({ playback, setup: { logged }, frame }: TableState): number {
  if (playback.kind === 'stepping') return playback.round;
  return logged && frame.position.round < stopOf(logged) ? stopOf(logged) : Infinity;
}

export function tick(stores: Stores, elapsedMs: number): void {
  const state = stores.table.getState();
  if (!isMoving(state)) return;
  const { frame, by, speed } = state;
  const replay = replayOf(stores);
  // Flat out, a slow frame must not order a larger and so still slower one.
  const longest = speed >= FASTEST ? 20 : LONGEST_TICK_MS;
  const spareTime = stores.spareTime + Math.min(elapsedMs, longest) / msPerRound(speed);
  const stopAt = nextStop(state);
  const next = advance(replay, { position: frame.position, spareTime }, by, speed, stopAt);
  stores.spareTime = next.spareTime;
  if (!samePlace(next.position, frame.position) || replay.isEnd(frame.position))
    moveTo(stores, next.position, {
      smooth: true,
      ...(next.position.round === stopAt && { playback: PAUSED }),
    });
}

/** How long a moving game has nothing to do. */
export function msToNextMove(stores: Stores): number {
  const { frame, by, speed } = stores.table.getState();
  if (!isAnimated(speed)) return 0;
  return (restAt(replayOf(stores), frame.position, by) - stores.spareTime) * msPerRound(speed);
}

/** Counts time that went by at this speed while the clock slept. */
export function addSpareTime(stores: Stores, ms: number, speed: number): void {
  stores.spareTime += ms / msPerRound(speed);
}

function setOff(stores: Stores, playback: Playback): void {
  stores.spareTime = 0;
  setPlayback(stores, playback);
  tick(stores, 0);
}

export function play(stores: Stores): void {
  const { table } = stores;
  if (table.getState().frame.ending?.loop) table.setState({ laps: true });
  if (isAtEnd(table.getState())) seek(stores, START);
  setOff(stores, { kind: 'playing' });
}

/** Unlike the Play button, this never starts a finished game again: it was probably meant as a pause. */
export function togglePlay(stores: Stores): void {
  const state = stores.table.getState();
  if (isPlaying(state)) pause(stores);
  else if (!isAtEnd(state)) play(stores);
}

function playOneRound(stores: Stores): void {
  const state = stores.table.getState();
  if (isAtEnd(state)) return;
  const { round } = state.frame.position;
  if (!isAnimated(state.speed) || round === DEAL_ROUND) seek(stores, { round: round + 1, step: 0 });
  else setOff(stores, { kind: 'stepping', round: round + 1 });
}

export function step(stores: Stores): void {
  pause(stores);
  const { frame, by } = stores.table.getState();
  if (by === 'round') playOneRound(stores);
  else moveTo(stores, replayOf(stores).nextLine(frame.position), { smooth: true });
}

export function stepBack(stores: Stores): void {
  pause(stores);
  const { frame, by } = stores.table.getState();
  const replay = replayOf(stores);
  seek(stores, by === 'line' ? replay.previousLine(frame.position) : replay.previousRound(frame.position));
}

export function finishBlock(stores: Stores): void {
  pause(stores);
  const { frame } = stores.table.getState();
  moveTo(stores, replayOf(stores).endOfBlock(frame.position), { smooth: false });
}

export function setBy(stores: Stores, by: StepBy): void {
  const wasPlaying = isPlaying(stores.table.getState());
  pause(stores);
  stores.table.setState({ by });
  if (wasPlaying && !isAtEnd(stores.table.getState())) play(stores);
}

export function setSpeed(stores: Stores, speed: number): void {
  // Time saved up at one speed must not be spent in a burst at another.
  stores.spareTime = Math.min(stores.spareTime, 0.5);
  stores.table.setState(({ frame }) => ({
    speed: Math.min(Math.max(speed, 0), FASTEST),
    linesSeen: frame.steps.length,
  }));
}

export const changeSpeed = (stores: Stores, notches: number): void =>
  setSpeed(stores, stores.table.getState().speed + notches);
