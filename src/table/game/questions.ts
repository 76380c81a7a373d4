import { type WriteQuestion, writeQuestions } from '../../explain/askFirst';
import type { Position } from '../../input/link';
import type { Replay } from '../../replay/replay';
import type { Prompt } from './tableState';

const questionsAfter = (replay: Replay, round: number): WriteQuestion[] =>
  writeQuestions(replay.stepsAfter(round));

/** One line may end a question and start the next; the question then shows, since its answer must be asked for. */
export function promptAt(replay: Replay, { round, step }: Position): Prompt | undefined {
  if (step === 0) return undefined;
  const questions = questionsAfter(replay, round);
  const question =
    questions.find(({ askedAt }) => askedAt === step) ??
    questions.find(({ answeredAt }) => answeredAt === step);
  return question && { question, revealed: question.askedAt !== step };
}

/** Where a move forward stops: at the first question on its way, if there is one. */
export function questionBetween(replay: Replay, from: Position, to: Position): Position | undefined {
  for (let { round } = from; round <= to.round; round++) {
    if (round === to.round && to.step === 0) break;
    const after = round === from.round ? from.step : 0;
    const upTo = round === to.round ? to.step : Infinity;
    const question = questionsAfter(replay, round).find(({ askedAt }) => askedAt > after && askedAt <= upTo);
    if (question) return { round, step: question.askedAt };
  }
  return undefined;
}

/** The last question of a round that is answered within its first `lines`. */
export const lastAnswered = (replay: Replay, round: number, lines: number): WriteQuestion | undefined =>
  questionsAfter(replay, round).findLast(({ answeredAt }) => answeredAt <= lines);
