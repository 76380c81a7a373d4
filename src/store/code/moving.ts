// Code that was pasted as a log, and a log that was pasted as code.

import { SKETCH_LIMIT } from '../../code/sketch/tabs';
import { decodeText } from '../../input/text/decode';
import { MOST_CHARACTERS } from '../../processing/limits';
import { clearLog, loadLog, refuseLog } from '../check/oneLog';
import { setView } from '../page/navigation';
import type { Stores } from '../stores';
import { editDraft, readStorage } from './drafts';
import { chooseAssignment, takeText } from './editing';
import { closeSketches } from './visiting';

export function moveToCode(stores: Stores): void {
  const { held, text } = stores.check.getState();
  const whole = held?.log ?? text;
  if (whole.length > MOST_CHARACTERS) return refuseLog(stores, SKETCH_LIMIT.refusal);
  readStorage(stores);
  closeSketches(stores);
  // C++ is tested from its files, whose names the test needs.
  const isCpp = /^\s*#\s*include/m.test(text);
  chooseAssignment(stores, isCpp ? 'card-wars' : 'suit-war');
  if (!isCpp) {
    takeText(stores, typeof whole === 'string' ? whole : decodeText(whole));
    clearLog(stores);
  }
  setView(stores, 'code');
}

/** A paste is taken back, so that the code which it went into or over is there again. */
export function moveToLog(stores: Stores, log: string): void {
  const { notice } = stores.code.getState();
  if (notice?.kind === 'log') editDraft(stores, notice.before);
  setView(stores, 'check');
  loadLog(stores, log, 'The pasted log');
}
