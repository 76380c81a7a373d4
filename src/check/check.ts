import type { RuleSet } from '../engine/setup';
import { type Log, readLog } from './read/log';
import { checkJudgeable, orderIsOpen, type Report, reportOn } from './report';
import { audit } from './solve/audit';
import type { Audit } from './solve/findings';

export interface Checked {
  ruleSet: RuleSet;
  log: Log;
  found: Audit;
  report: Report;
}

/** Holds a program's log to the rules. A log or rules that cannot be judged throw an InputError. */
export function checkLog(text: string, ruleSet: RuleSet): Checked {
  checkJudgeable(ruleSet.rules);
  const log = readLog(text);
  const found = audit(ruleSet.rules, log.played, orderIsOpen(ruleSet));
  return { ruleSet, log, found, report: reportOn(log, ruleSet.rules, found) };
}
