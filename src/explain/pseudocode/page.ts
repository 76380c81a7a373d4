import type { Picture } from '../../engine/game';
import { layoutOf } from '../../engine/rules';
import type { Slip } from '../../engine/setup';
import type { Routine, Step } from '../../engine/steps';
import type { Wording } from '../sentences';
import { lineIndex, listing, type Program } from './listings';
import { noteOn } from './notes';

export interface CodePage {
  /** The routines that are running, outermost first. */
  stack: string[];
  /** The line that called this routine, and is waiting for it. */
  caller?: string;
  lines: { text: string; value: string }[];
  current: number;
}

const titleOf = (routine: Routine, { rules }: Program): string =>
  routine === 'isBetter' && layoutOf(rules) === 'sweep' ? 'operator >' : routine;

/** The routine that the last of `steps` is in, with what each of its lines has last seen in this call. */
export function codePage(steps: readonly Step<Picture>[], program: Program, wording: Wording): CodePage {
  const step = steps[steps.length - 1];
  const source = listing(step.routine, program);
  const lines = source.map(({ text }) => ({ text, value: '' }));
  for (let index = steps.length - 1; index > step.caller; index--) {
    if (steps[index].caller !== step.caller) continue;
    const line = lines[lineIndex(steps[index], source)];
    line.value ||= noteOn(steps[index], wording)[0];
  }

  const stack = [titleOf(step.routine, program)];
  for (let call = step.caller; call >= 0; call = steps[call].caller)
    stack.unshift(titleOf(steps[call].routine, program));

  const call = steps[step.caller] as Step | undefined;
  const callers = call && listing(call.routine, program);
  return {
    stack,
    caller: callers?.[lineIndex(call as Step, callers)].text.trim(),
    lines,
    current: lineIndex(step, source),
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
