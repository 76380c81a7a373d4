import { create } from 'zustand';
import { audit } from '../analysis/check/audit';
import type { Audit } from '../engine/audit';
import { type Log, readLog } from '../formats/log/log';
import { checkJudgeable, orderIsOpen, type Report, reportOn } from '../formats/log/report';
import { attempt, type InputError } from '../formats/schema';
import type { Variant } from '../formats/variant';

export interface Checked {
  variant: Variant;
  log: Log;
  found: Audit;
  report: Report;
}

interface CheckState {
  text: string;
  /** Set while the text is a log too long to show in a text box. */
  heldAs?: string;
  /** The text as it was when it was last checked. */
  submitted?: string;
}

/** Kept while other views are on show. It is never stored or sent. */
export const useCheck = create<CheckState>(() => ({ text: '' }));

export const checkLog = (text: string, variant: Variant): Checked | InputError =>
  attempt(() => {
    checkJudgeable(variant.rules);
    const log = readLog(text);
    const found = audit(variant.rules, log.played, orderIsOpen(variant));
    return { variant, log, found, report: reportOn(log, variant.rules, found) };
  });
