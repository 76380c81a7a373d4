import { InputError } from '../../input/error';
import { type Printout, runSketch } from '../../processing/run/lifecycle';
import type { Tab } from '../../processing/source';
import type { CodeError } from '../checklist';
import { compileTabs, errorsOf } from './sketch';

interface RunResult extends Omit<Printout, 'stop'> {
  errors: CodeError[];
  crash?: CodeError;
}

/** Runs any sketch with no window. One that is outside the language throws an InputError. */
export function runTabs(tabs: readonly Tab[], frames: number): RunResult {
  const program = compileTabs(tabs);
  const { source, problems } = program;
  const errors = errorsOf(program);
  if (errors.length > 0)
    return { output: '', errorOutput: '', isOutputCut: false, frames: 0, isCutShort: false, errors };
  const { stop, ...printout } = problems.length > 0 ? { stop: problems[0] } : runSketch(program, frames);
  const crash = stop && { ...source.placeOf(stop.at ?? 0), message: stop.message };
  if (crash && stop.kind === 'outside') throw new InputError(`${crash.file}:${crash.line}: ${crash.message}`);
  return { ...(printout as Printout), errors, ...(crash && { crash }) };
}
