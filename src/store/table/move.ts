import type { Position } from '../../input/link';
import { samePlace } from '../../replay/replay';
import { replayOf, type Stores } from '../stores';
import { promptAt, questionBetween } from './questions';
import { inspectedIn, isSeeking, PAUSED, type Playback, type TableState } from './state';

/** Shows a position that the game has. The end of the game, or of a Step's round, pauses it. */
export function moveTo(stores: Stores, position: Position, changes: Partial<TableState>): void {
  const { frame, furthest, playback, laps, ask } = stores.table.getState();
  const replay = replayOf(stores);
  const next = samePlace(position, frame.position) ? frame : replay.frameAt(position);
  const stops = replay.isEnd(position) || (playback.kind === 'stepping' && position.round === playback.round);
  stores.table.setState({
    frame: next,
    prompt: ask ? promptAt(replay, position) : undefined,
    inspected: inspectedIn(next, stores.table.getState()),
    linesSeen: next.stepsRound === frame.stepsRound ? frame.steps.length : 0,
    furthest: Math.max(furthest, position.round),
    laps: laps && next.ending !== undefined,
    end: replay.end,
    ...changes,
    ...(stops && { playback: PAUSED }),
  });
}

/** The question that a move forward to `position` would run past or reach, while the table asks first. */
export function questionBefore(stores: Stores, position: Position): Position | undefined {
  const { ask, frame } = stores.table.getState();
  return ask ? questionBetween(replayOf(stores), frame.position, position) : undefined;
}

export function setPlayback({ table }: Stores, playback: Playback): void {
  table.setState({ playback, notice: undefined });
}

/** Pauses on the spot. It runs none of the game, so it is safe after an error. */
export const halt = (stores: Stores): void => setPlayback(stores, PAUSED);

/** Pauses. A round that is in flight lands first, so that a pause by round falls between rounds, or on a question. */
export function pause(stores: Stores): void {
  const { frame, playback, by, prompt } = stores.table.getState();
  const { round, step } = frame.position;
  const inFlight =
    playback.kind === 'stepping' || (playback.kind === 'playing' && by === 'round' && step > 0);
  const position = inFlight ? replayOf(stores).nearest({ round: round + 1, step: 0 }) : frame.position;
  moveTo(stores, questionBefore(stores, position) ?? position, {
    playback: PAUSED,
    notice: undefined,
    ...(!inFlight && { prompt }),
  });
}

/** Pauses for something else's sake, so a game that is playing ahead still gets where it was going. */
export function pauseUnlessSeeking(stores: Stores): void {
  if (!isSeeking(stores.table.getState())) pause(stores);
}
