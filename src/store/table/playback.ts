import type { WriteQuestion } from '../../explain/askFirst';
import { DEAL_ROUND, START, type StepBy } from '../../input/link';
import { samePlace } from '../../replay/replay';
import { replayOf, type Stores } from '../stores';
import { moveTo, pause, pauseUnlessSeeking, questionBefore, setPlayback } from './move';
import { advance, FASTEST, isAnimated, msPerRound, restAt } from './pace';
import { lastAnswered, promptAt } from './questions';
import { seek } from './seeking';
import {
  isAtEnd,
  isMoving,
  isPlaying,
  openQuestion,
  PAUSED,
  type Playback,
  stopOf,
  type TableState,
} from './state';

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
  const question = questionBefore(stores, next.position);
  if (question) moveTo(stores, question, { smooth: true, playback: PAUSED });
  else if (!samePlace(next.position, frame.position) || replay.isEnd(frame.position))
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

function showAnswer(stores: Stores, round: number, question: WriteQuestion, smooth: boolean): void {
  const prompt = { question, revealed: true };
  moveTo(
    stores,
    { round, step: question.answeredAt },
    { prompt, smooth, playback: PAUSED, notice: undefined },
  );
}

/** Reveals an answer, or asks a question that starts on the last answer's line. Says whether there was either. */
function turnPrompt(stores: Stores): boolean {
  const { prompt, frame } = stores.table.getState();
  if (!prompt) return false;
  if (!prompt.revealed) showAnswer(stores, frame.position.round, prompt.question, true);
  else if (promptAt(replayOf(stores), frame.position)?.revealed) return false;
  else moveTo(stores, frame.position, { playback: PAUSED, notice: undefined });
  return true;
}

export function play(stores: Stores): void {
  const { table } = stores;
  // An answer waits to be read, or at speed nobody would see it.
  if (turnPrompt(stores)) return;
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
  const landed = { round: round + 1, step: 0 };
  if (!isAnimated(state.speed) || round === DEAL_ROUND)
    seek(stores, questionBefore(stores, landed) ?? landed);
  else setOff(stores, { kind: 'stepping', round: round + 1 });
}

export function step(stores: Stores): void {
  const wasMoving = isMoving(stores.table.getState());
  pause(stores);
  // A press that hurries the game to a question must not answer it too.
  if (wasMoving && openQuestion(stores.table.getState())) return;
  if (turnPrompt(stores)) return;
  const { frame, by } = stores.table.getState();
  if (by === 'round') playOneRound(stores);
  else moveTo(stores, replayOf(stores).nextLine(frame.position), { smooth: true });
}

/** Goes from an answer to its question, or to the answer that Step last stopped at. Says whether it did. */
function turnPromptBack(stores: Stores): boolean {
  const { ask, prompt, frame, by } = stores.table.getState();
  if (!ask) return false;
  const round = frame.stepsRound - 1;
  if (prompt?.revealed) {
    seek(stores, { round, step: prompt.question.askedAt });
    return true;
  }
  const question = lastAnswered(replayOf(stores), round, frame.steps.length);
  if (!question) return false;
  const isLastStop = by === 'line' ? question.answeredAt === frame.position.step : round !== DEAL_ROUND;
  if (isLastStop) showAnswer(stores, round, question, false);
  return isLastStop;
}

export function stepBack(stores: Stores): void {
  pause(stores);
  if (turnPromptBack(stores)) return;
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
  pauseUnlessSeeking(stores);
  stores.table.setState({ by });
  const state = stores.table.getState();
  if (wasPlaying && !isAtEnd(state) && !openQuestion(state)) play(stores);
}

/** The questions are about the arrays, so asking brings them into view. */
export function setAsk(stores: Stores, ask: boolean): void {
  pauseUnlessSeeking(stores);
  stores.table.setState({ ask, ...(ask && { showArrays: true }) });
  moveTo(stores, stores.table.getState().frame.position, {});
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
