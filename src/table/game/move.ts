// Going to a position, and pausing. Like all of this folder, each function takes the state and returns the next.

import type { Position } from '../../input/link';
import { samePlace } from '../../replay/replay';
import { promptAt, questionBetween } from './questions';
import { inspectedIn, isSeeking, PAUSED, replayOf, type TableState } from './tableState';

/** Shows a position that the game has. The end of the game, or of a Step's round, pauses it. */
export function moveTo(state: TableState, position: Position, changes?: Partial<TableState>): TableState {
  const { frame, furthest, pending, laps, ask } = state;
  const replay = replayOf(state);
  const next = samePlace(position, frame.position) ? frame : replay.frameAt(position);
  const stops = replay.isEnd(position) || (pending?.kind === 'step' && position.round === pending.round);
  return {
    ...state,
    frame: next,
    prompt: ask ? promptAt(replay, position) : undefined,
    inspected: inspectedIn(next, state),
    linesSeen: next.stepsRound === frame.stepsRound ? frame.steps.length : 0,
    furthest: Math.max(furthest, position.round),
    laps: laps && next.ending !== undefined,
    end: replay.end,
    ...changes,
    ...(stops && PAUSED),
  };
}

/** The question that a move forward to `position` would run past or reach, while the table asks first. */
export const questionBefore = (state: TableState, position: Position): Position | undefined =>
  state.ask ? questionBetween(replayOf(state), state.frame.position, position) : undefined;

/** A round that is in flight lands first, so that a pause by round falls between rounds, or on a question. */
export function pause(state: TableState): TableState {
  const { frame, paused, pending, by, prompt } = state;
  const { round, step } = frame.position;
  const inFlight = pending?.kind === 'step' || (!paused && by === 'round' && step > 0);
  const position = inFlight ? replayOf(state).nearest({ round: round + 1, step: 0 }) : frame.position;
  return moveTo(state, questionBefore(state, position) ?? position, {
    ...PAUSED,
    notice: undefined,
    ...(!inFlight && { prompt }),
  });
}

/** Pauses for something else's sake, so a game that is playing ahead still gets where it was going. */
export const pauseUnlessSeeking = (state: TableState): TableState =>
  isSeeking(state) ? state : pause(state);
