// Code that was pasted as a log, and a log that was pasted as code.

import { SKETCH_LIMIT } from '../../code/sketch/tabs';
import { decodeText } from '../../input/text/decode';
import { MOST_CHARACTERS } from '../../processing/limits';
import { clearLog, loadLog, refuseLog } from '../check/oneLog';
import { setView } from '../page/navigation';
import type { Stores } from '../stores';
import { readStorage } from './drafts';
import { chooseAssignment, dismissNotice, takeText, typeCode } from './editing';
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

export function moveToLog(stores: Stores, log: string): void {
  const { draft, tab } = stores.code.getState();
  if (draft.tabs[tab].text === log) typeCode(stores, '');
  dismissNotice(stores);
  setView(stores, 'check');
  loadLog(stores, log, 'The pasted log');
}
