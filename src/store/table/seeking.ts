import { DEAL_ROUND, type Link, type Position, START } from '../../input/link';
import type { Moment } from '../../replay/history';
import { findMoment, MOMENT_KINDS } from '../../replay/moments';
import type { Replay } from '../../replay/replay';
import { replayOf, type Stores } from '../stores';
import { moveTo, pause, setPlayback } from './move';
import { lastAnswered } from './questions';
import { PAUSED, type TableState, type Target } from './state';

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
export function playAhead(stores: Stores): void {
  const { playback, frame, end } = stores.table.getState();
  const replay = replayOf(stores);
  const deadline = performance.now() + SLICE_MS;
  const readOn = (): void => replay.reach(replay.recording.known + ROUNDS_BETWEEN_LOOKS);

  if (playback.kind !== 'seeking') {
    while (!replay.recording.complete && performance.now() < deadline) readOn();
    if (replay.end !== end) stores.table.setState({ end: replay.end });
    return;
  }
  let look = lookFor(playback.target, replay, frame.position);
  while ('remaining' in look && performance.now() < deadline) {
    readOn();
    look = lookFor(look.remaining, replay, frame.position);
  }
  const { known } = replay.recording;
  const reached = known - (known % ROUNDS_BETWEEN_REPORTS);
  if ('position' in look) moveTo(stores, look.position, { playback: PAUSED, smooth: false, ...look.changes });
  else if (look.remaining !== playback.target || reached !== (playback.reached ?? 0))
    setPlayback(stores, { kind: 'seeking', target: look.remaining, reached });
}

function seekTarget(stores: Stores, target: Target): void {
  setPlayback(stores, { kind: 'seeking', target });
  playAhead(stores);
}

export const seek = (stores: Stores, position: Position, shows?: Pick<Link, 'proof' | 'answer'>): void =>
  seekTarget(stores, { kind: 'position', position, ...shows });

export function seekEnd(stores: Stores): void {
  stores.table.setState({
    laps: false,
    playback: { kind: 'seeking', target: { kind: 'end' } },
    notice: undefined,
  });
  playAhead(stores);
}

/** Draws the Timeline to the end, without going there. */
export function showEnding(stores: Stores): void {
  pause(stores);
  seekTarget(stores, { kind: 'preview' });
}

export function jumpTo(stores: Stores, moment: Moment): void {
  pause(stores);
  const { frame, by } = stores.table.getState();
  const after = frame.position;
  seekTarget(stores, { kind: 'moment', moment, after, by, searchedTo: Math.max(after.round, 0) });
}

export function restart(stores: Stores): void {
  stores.table.setState({ furthest: 0 });
  seek(stores, START);
}

export function walkTheDeal(stores: Stores): void {
  stores.table.setState({ by: 'line' });
  seek(stores, { round: DEAL_ROUND, step: 1 });
}
