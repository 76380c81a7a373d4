import type { Ending } from '../../engine/ending';
import type { Picture } from '../../engine/game';
import { layoutOf } from '../../engine/rules';
import type { Slip } from '../../engine/setup';
import type { Routine, Step } from '../../engine/steps';
import type { Wording } from '../sentences';
import { closingLines, verdictIn } from './decisions';
import { lineIndex, listing, type Program } from './listings';
import { noteOn } from './notes';

export interface CodeLine {
  text: string;
  value: string;
}

/** A routine that waits, on the line `current`, for one that it has called. */
interface Caller {
  lines: CodeLine[];
  current: number;
}

export interface CodePage {
  /** The routines that are running, outermost first. */
  stack: string[];
  /** Outermost first. */
  callers: Caller[];
  lines: CodeLine[];
  current: number;
  /** The lines that this same step ran on its way to the current one. */
  passed: number[];
}

const titleOf = (routine: Routine, { rules }: Program): string =>
  routine === 'isBetter' && layoutOf(rules) === 'sweep' ? 'operator >' : routine;

/** The engine counts a round once doRound is over, and the handouts on its last line. */
function withCountInRound(steps: readonly Step<Picture>[]): readonly Step<Picture>[] {
  const last = steps[steps.length - 1];
  const caller = steps.findLastIndex((step) => step.kind === 'call' && step.callee === 'doRound');
  return last.kind === 'count' && caller >= 0
    ? steps.with(-1, { ...last, routine: 'doRound', caller })
    : steps;
}

/** The routine that `step` is in, with what each of its lines has last seen in this call. */
function linesAround(
  step: Step,
  steps: readonly Step<Picture>[],
  program: Program,
  wording: Wording,
): CodeLine[] {
  const source = listing(step.routine, program);
  const lines = source.map(({ text }) => ({ text, value: '' }));
  for (let index = steps.length - 1; index > step.caller; index--) {
    if (steps[index].caller !== step.caller) continue;
    const line = lines[lineIndex(steps[index], source)];
    line.value ||= noteOn(steps[index], wording)[0];
  }
  return lines;
}

/**
 * The routine that the last of `steps` is in, and those that wait for it.
 * With an `ending`, the steps are the game's last, and main runs on to the line that ends it.
 */
export function codePage(
  played: readonly Step<Picture>[],
  program: Program,
  wording: Wording,
  ending?: Ending,
): CodePage {
  const steps = ending ? played : withCountInRound(played);
  const last = steps[steps.length - 1];
  const verdict = verdictIn(last, wording);
  const closing = ending ? closingLines(steps, ending, wording) : [];
  const decided = verdict ? [verdict] : closing;
  // The second suit goes straight into the comparison, on the line that asked for it.
  const step = verdict?.line === 'by-suit' ? steps[last.caller] : last;

  const source = listing(step.routine, program);
  const lines = linesAround(step, steps, program, wording);

  const run = [lineIndex(step, source)];
  for (const { line, value } of decided) {
    const index = source.findIndex(({ cues }) => cues.includes(line));
    lines[index].value = value;
    run.push(index);
  }
  const current = run[run.length - 1];

  const calls: Step[] = [];
  for (let call = step.caller; call >= 0; call = steps[call].caller) calls.unshift(steps[call]);
  return {
    stack: [...calls, step].map(({ routine }) => titleOf(routine, program)),
    callers: calls.map((call) => ({
      lines: linesAround(call, steps, program, wording),
      current: lineIndex(call, listing(call.routine, program)),
    })),
    lines,
    current,
    passed: run.filter((index) => index !== current),
  };
}

export const SLIP_TITLES: Record<Slip, string> = {
  'no-mod': 'Forget the mod',
  'pointer-not-stored': "Don't store the pointer",
  'bin-not-cleared': "Don't clear the bin",
};

const SLIP_LESSONS: Record<Slip, string> = {
  'no-mod': 'Without mod, the pointer ran off the end instead of wrapping to 0.',
  'pointer-not-stored':
    'The new bottom was returned but never stored, so this card would overwrite the last one.',
  'bin-not-cleared': 'removeTopCard never wrote NO_CARD, so played cards still fill their bins.',
};

/** Which guard or bound caught a slip, on the step that failed, and why. */
export function explainCrash(step: Step, message: string, slip: Slip): string[] {
  const catcher = step.kind === 'guard' && step.found === undefined ? "The array's bound" : 'The guard';
  return [`${catcher} stops ${step.routine} on hand${step.player + 1}: ${message}`, SLIP_LESSONS[slip]];
}
