// Card Wars' files, and what their test printed. The tab keeps both across a reload.

import * as v from 'valibot';
import type { Stores } from '../stores';
import { recall, remember } from '../tabStorage';
import { runJob } from './tester';
import type { ClassesTest } from './worker/opening';

const KEPT = v.object({
  files: v.array(v.object({ file: v.string(), text: v.string() })),
  printed: v.string(),
});

export function showClasses({ code }: Stores, test: ClassesTest, printed: string): void {
  code.setState({ classes: { test, printed }, opened: undefined, notice: undefined });
  remember('classes', { files: test.files, printed });
}

export function pasteOutput(stores: Stores, printed: string): void {
  const { classes } = stores.code.getState();
  if (classes) showClasses(stores, classes.test, printed);
}

export async function restoreClasses(stores: Stores): Promise<void> {
  const kept = recall('classes', KEPT);
  if (!kept || stores.code.getState().classes) return;
  const test = await runJob(stores, (remote) => remote.testOfClasses(kept.files), true).catch(
    () => undefined,
  );
  if (test && !stores.code.getState().classes) showClasses(stores, test, kept.printed);
}
