import type { Position } from '../input/link';
import { samePlace } from '../replay/replay';
import { inspectedIn, PAUSED, type Playback, type TableState } from './state';
import { replayOf, type Stores } from './stores';

/** Shows a position that the game has. The end of the game, or of a Step's round, pauses it. */
export function moveTo(stores: Stores, position: Position, changes: Partial<TableState>): void {
  const { frame, furthest, playback, laps } = stores.table.getState();
  const replay = replayOf(stores);
  const next = samePlace(position, frame.position) ? frame : replay.frameAt(position);
  const stops = replay.isEnd(position) || (playback.kind === 'stepping' && position.round === playback.round);
  stores.table.setState({
    frame: next,
    inspected: inspectedIn(next, stores.table.getState()),
    linesSeen: next.stepsRound === frame.stepsRound ? frame.steps.length : 0,
    furthest: Math.max(furthest, position.round),
    laps: laps && next.ending !== undefined,
    end: replay.end,
    ...changes,
    ...(stops && { playback: PAUSED }),
  });
}

export function setPlayback({ table }: Stores, playback: Playback): void {
  table.setState({ playback, notice: undefined });
}

/** Pauses on the spot. It runs none of the game, so it is safe after an error. */
export const halt = (stores: Stores): void => setPlayback(stores, PAUSED);

/** Pauses. A round that is in flight lands first, so that a pause by round falls between rounds. */
export function pause(stores: Stores): void {
  const { frame, playback, by } = stores.table.getState();
  const { round, step } = frame.position;
  const inFlight =
    playback.kind === 'stepping' || (playback.kind === 'playing' && by === 'round' && step > 0);
  const position = inFlight ? replayOf(stores).nearest({ round: round + 1, step: 0 }) : frame.position;
  moveTo(stores, position, { playback: PAUSED, notice: undefined });
}
