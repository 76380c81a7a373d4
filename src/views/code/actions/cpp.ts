// Card Wars' files, and what their test printed. The tab keeps both across a reload.

import * as v from 'valibot';
import { recall, remember } from '../../../page/tabStorage';
import { useCode } from '../store';
import type { ClassesTest } from '../worker/opening';
import { runOpeningJob } from './tester';

const KEPT = v.object({
  files: v.array(v.object({ file: v.string(), text: v.string() })),
  printed: v.string(),
});

export function showClasses(test: ClassesTest, printed: string): void {
  useCode.setState({ classes: { test, printed }, opened: undefined, notice: undefined });
  remember('classes', { files: test.files, printed });
}

export function pasteOutput(printed: string): void {
  const { classes } = useCode.getState();
  if (classes) showClasses(classes.test, printed);
}

export async function restoreClasses(): Promise<void> {
  const kept = recall('classes', KEPT);
  if (!kept || useCode.getState().classes) return;
  const test = await runOpeningJob((remote) => remote.testOfClasses(kept.files)).catch(() => undefined);
  if (test && !useCode.getState().classes) showClasses(test, kept.printed);
}
