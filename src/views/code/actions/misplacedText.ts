// Code that was pasted as a log, and a log that was pasted as code.

import { SKETCH_LIMIT } from '../../../code/sketch/tabs';
import { decodeText } from '../../../input/text/decode';
import { looksLikeCpp } from '../../../input/text/kind';
import { MOST_CHARACTERS } from '../../../processing/limits';
import { setView } from '../../../table/links';
import { clearLog, loadLog, refuseLog, useCheck } from '../../check/store';
import { useCode } from '../store';
import { closeSketches } from './classOfSketches';
import { editDraft, readStorage } from './drafts';
import { chooseAssignment, takeText } from './editing';

export function moveToCode(): void {
  const { held, text } = useCheck.getState();
  const whole = held?.log ?? text;
  if (whole.length > MOST_CHARACTERS) return refuseLog(SKETCH_LIMIT.refusal);
  readStorage();
  closeSketches();
  // C++ is tested from its files, whose names the test needs.
  const isCpp = looksLikeCpp(text);
  chooseAssignment(isCpp ? 'card-wars' : 'suit-war');
  if (!isCpp) {
    takeText(typeof whole === 'string' ? whole : decodeText(whole));
    clearLog();
  }
  setView('code');
}

/** A paste is taken back, so that the code which it went into or over is there again. */
export function moveToLog(log: string): void {
  const { notice } = useCode.getState();
  if (notice?.kind === 'log') editDraft(notice.before);
  setView('check');
  loadLog(log, 'The pasted log');
}
