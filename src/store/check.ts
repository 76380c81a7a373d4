import { create } from 'zustand';
import { type Log, readLog } from '../check/read/log';
import { checkJudgeable, orderIsOpen, type Report, reportOn } from '../check/report';
import { audit } from '../check/solve/audit';
import type { Audit } from '../check/solve/findings';
import type { RuleSet } from '../engine/setup';
import { attempt, type InputError } from '../input/schema';

export interface Checked {
  ruleSet: RuleSet;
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

export const checkLog = (text: string, ruleSet: RuleSet): Checked | InputError =>
  attempt(() => {
    checkJudgeable(ruleSet.rules);
    const log = readLog(text);
    const found = audit(ruleSet.rules, log.played, orderIsOpen(ruleSet));
    return { ruleSet, log, found, report: reportOn(log, ruleSet.rules, found) };
  });
