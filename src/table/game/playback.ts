// Play, Step and Step back.

import type { WriteQuestion } from '../../explain/askFirst';
import { DEAL_ROUND, type Position, START, type StepBy } from '../../input/link';
import { samePlace } from '../../replay/replay';
import { moveTo, pause, pauseUnlessSeeking, questionBefore } from './move';
import { advance, FASTEST, isAnimated, msPerRound, type Progress } from './pace';
import { lastAnswered, promptAt } from './questions';
import { seek } from './seeking';
import {
  isAtEnd,
  isMoving,
  openQuestion,
  PAUSED,
  type Playback,
  PLAYING,
  replayOf,
  stopOf,
  type TableState,
} from './tableState';

/** After a longer gap, as when a tab was hidden, the game goes on from where it was. */
const LONGEST_TICK_MS = 100;
/** Flat out, a slow frame must not order a larger and so still slower one. */
const LONGEST_TICK_FLAT_OUT_MS = 20;

/** The round after which a game that is moving pauses by itself. */
function nextStop({ pending, setup: { logged }, frame }: TableState): number {
  if (pending?.kind === 'step') return pending.round;
  return logged && frame.position.round < stopOf(logged) ? stopOf(logged) : Infinity;
}

/** How far a moving game gets in this time, and in what was left over from the last tick. */
export function progressAfter(state: TableState, elapsedMs: number, leftOver: number): Progress {
  const { frame, by, speed } = state;
  const longest = speed >= FASTEST ? LONGEST_TICK_FLAT_OUT_MS : LONGEST_TICK_MS;
  const spareTime = leftOver + Math.min(elapsedMs, longest) / msPerRound(speed);
  return advance(replayOf(state), { position: frame.position, spareTime }, by, speed, nextStop(state));
}

/** Plays forward to a position, or to a question on the way. */
export function playTo(state: TableState, position: Position): TableState {
  const question = questionBefore(state, position);
  if (question) return moveTo(state, question, { smooth: true, ...PAUSED });
  if (samePlace(position, state.frame.position) && !replayOf(state).isEnd(position)) return state;
  return moveTo(state, position, { smooth: true, ...(position.round === nextStop(state) && PAUSED) });
}

function setOff(state: TableState, playback: Playback): TableState {
  const moving = { ...state, ...playback, notice: undefined };
  return playTo(moving, progressAfter(moving, 0, 0).position);
}

function showAnswer(state: TableState, round: number, question: WriteQuestion, smooth: boolean): TableState {
  const prompt = { question, revealed: true };
  return moveTo(
    state,
    { round, step: question.answeredAt },
    { prompt, smooth, ...PAUSED, notice: undefined },
  );
}

/** Reveals an answer, or asks a question that starts on the last answer's line, if there is either. */
function nextPrompt(state: TableState): TableState | undefined {
  const { prompt, frame } = state;
  if (!prompt) return undefined;
  if (!prompt.revealed) return showAnswer(state, frame.position.round, prompt.question, true);
  if (promptAt(replayOf(state), frame.position)?.revealed) return undefined;
  return moveTo(state, frame.position, { ...PAUSED, notice: undefined });
}

export function play(state: TableState): TableState {
  // An answer waits to be read, or at speed nobody would see it.
  const prompted = nextPrompt(state);
  if (prompted) return prompted;
  const lapping = state.frame.ending?.loop ? { ...state, laps: true } : state;
  return setOff(isAtEnd(lapping) ? seek(lapping, START) : lapping, PLAYING);
}

/** Unlike the Play button, this never starts a finished game again: it was probably meant as a pause. */
export function togglePlay(state: TableState): TableState {
  if (!state.paused) return pause(state);
  return isAtEnd(state) ? state : play(state);
}

function playOneRound(state: TableState): TableState {
  if (isAtEnd(state)) return state;
  const { round } = state.frame.position;
  const landed = { round: round + 1, step: 0 };
  if (!isAnimated(state.speed) || round === DEAL_ROUND)
    return seek(state, questionBefore(state, landed) ?? landed);
  return setOff(state, { paused: true, pending: { kind: 'step', round: round + 1 } });
}

export function step(before: TableState): TableState {
  const state = pause(before);
  // A press that hurries the game to a question must not answer it too.
  if (isMoving(before) && openQuestion(state)) return state;
  const prompted = nextPrompt(state);
  if (prompted) return prompted;
  if (state.by === 'round') return playOneRound(state);
  return moveTo(state, replayOf(state).nextLine(state.frame.position), { smooth: true });
}

/** Goes from an answer to its question, or to the answer that Step last stopped at, if there is either. */
function previousPrompt(state: TableState): TableState | undefined {
  const { ask, prompt, frame, by } = state;
  if (!ask) return undefined;
  const round = frame.stepsRound - 1;
  if (prompt?.revealed) return seek(state, { round, step: prompt.question.askedAt });
  const question = lastAnswered(replayOf(state), round, frame.steps.length);
  if (!question) return undefined;
  const isLastStop = by === 'line' ? question.answeredAt === frame.position.step : round !== DEAL_ROUND;
  return isLastStop ? showAnswer(state, round, question, false) : undefined;
}

export function stepBack(before: TableState): TableState {
  const state = pause(before);
  const { position } = state.frame;
  const replay = replayOf(state);
  return (
    previousPrompt(state) ??
    seek(state, state.by === 'line' ? replay.previousLine(position) : replay.previousRound(position))
  );
}

export function finishBlock(before: TableState): TableState {
  const state = pause(before);
  return moveTo(state, replayOf(state).endOfBlock(state.frame.position), { smooth: false });
}

export function setBy(before: TableState, by: StepBy): TableState {
  const state = { ...pauseUnlessSeeking(before), by };
  return before.paused || isAtEnd(state) || openQuestion(state) ? state : play(state);
}

/** The questions are about the arrays, so asking brings them into view. */
export function setAsk(before: TableState, ask: boolean): TableState {
  const state = { ...pauseUnlessSeeking(before), ask, showArrays: ask || before.showArrays };
  return moveTo(state, state.frame.position);
}

export const setSpeed = (state: TableState, speed: number): TableState => ({
  ...state,
  speed: Math.min(Math.max(speed, 0), FASTEST),
  linesSeen: state.frame.steps.length,
});
