// Going to a place that may lie beyond what has been played ahead.

import { DEAL_ROUND, type Link, type Position, START } from '../../input/link';
import type { Moment } from '../../replay/history';
import { findMoment, MOMENT_KINDS } from '../../replay/moments';
import type { Replay } from '../../replay/replay';
import { moveTo, pause } from './move';
import { lastAnswered } from './questions';
import { PAUSED, replayOf, type TableState, type Target } from './tableState';

const SLICE_MS = 10;
const ROUNDS_BETWEEN_LOOKS = 256;
const ROUNDS_BETWEEN_REPORTS = 10_000;

/** Where to go, or else what is still to be looked for. */
type Look = { position: Position; changes?: Partial<TableState> } | { remaining: Target };

function lookFor(target: Target, replay: Replay, here: Position): Look {
  const { last } = replay;
  switch (target.kind) {
    case 'position': {
      if (!replay.covers(target.position.round) || (target.proof && !last)) return { remaining: target };
      const position = replay.nearest(target.position);
      const question = target.answer ? lastAnswered(replay, position.round, position.step) : undefined;
      if (question?.answeredAt === position.step)
        return { position, changes: { prompt: { question, revealed: true } } };
      const ending = target.proof ? replay.end?.ending : undefined;
      return ending?.loop
        ? { position, changes: { furthest: Math.max(ending.rounds, position.round) } }
        : { position };
    }
    case 'end':
      return last ? { position: last } : { remaining: target };
    case 'preview':
      return last ? { position: here, changes: { furthest: last.round } } : { remaining: target };
    case 'moment': {
      const { place, searchedTo } = findMoment(replay, target);
      if (place) return { position: place };
      if (!replay.covers(Infinity)) return { remaining: { ...target, searchedTo } };
      const notice = `${MOMENT_KINDS[target.moment].none} in the rest of this game.`;
      return { position: here, changes: { notice } };
    }
  }
}

/** Plays ahead for one slice of time, and goes to the target that is being sought if it now can. */
export function playAhead(state: TableState): TableState {
  const { pending, frame, end } = state;
  const replay = replayOf(state);
  const deadline = performance.now() + SLICE_MS;
  const readOn = (): void => replay.reach(replay.recording.known + ROUNDS_BETWEEN_LOOKS);

  if (pending?.kind !== 'seek') {
    while (!replay.recording.complete && performance.now() < deadline) readOn();
    return replay.end === end ? state : { ...state, end: replay.end };
  }
  let look = lookFor(pending.target, replay, frame.position);
  while ('remaining' in look && performance.now() < deadline) {
    readOn();
    look = lookFor(look.remaining, replay, frame.position);
  }
  if ('position' in look) return moveTo(state, look.position, { ...PAUSED, smooth: false, ...look.changes });
  const { known } = replay.recording;
  const reached = known - (known % ROUNDS_BETWEEN_REPORTS);
  if (look.remaining === pending.target && reached === (pending.reached ?? 0)) return state;
  return { ...state, pending: { kind: 'seek', target: look.remaining, reached } };
}

const seekTarget = (state: TableState, target: Target): TableState =>
  playAhead({ ...state, paused: true, pending: { kind: 'seek', target }, notice: undefined });

export const seek = (
  state: TableState,
  position: Position,
  shows?: Pick<Link, 'proof' | 'answer'>,
): TableState => seekTarget(state, { kind: 'position', position, ...shows });

export const seekEnd = (state: TableState): TableState =>
  seekTarget({ ...state, laps: false }, { kind: 'end' });

/** Draws the Timeline to the end, without going there. */
export const showEnding = (state: TableState): TableState => seekTarget(pause(state), { kind: 'preview' });

export function jumpTo(before: TableState, moment: Moment): TableState {
  const state = pause(before);
  const after = state.frame.position;
  return seekTarget(state, {
    kind: 'moment',
    moment,
    after,
    by: state.by,
    searchedTo: Math.max(after.round, 0),
  });
}

export const restart = (state: TableState): TableState => seek({ ...state, furthest: 0 }, START);

export const walkTheDeal = (state: TableState): TableState =>
  seek({ ...state, by: 'line' }, { round: DEAL_ROUND, step: 1 });
