import { checkLog, UnjudgedLog } from '../../../check/checkLog';
import type { Doubt, Report } from '../../../check/findings';
import { readLog } from '../../../check/log';
import type { Deal } from '../../../engine/setup';
import { InputError } from '../../../input/error';
import type { CheckRules } from '../../../input/ruleSet';
import { attempt } from '../../../input/schema';
import { decodeText } from '../../../input/text/decode';

/** Text, or the bytes of a file that is too long for the page to decode. */
export type Log = string | Uint8Array;

export type Answer = { kind: 'report'; report: Report } | { kind: 'refused'; message: string; doubt?: Doubt };

/** A refusal goes back as a value, since an error loses its class on the way. */
export function answerFor(log: Log, rules: CheckRules, deal?: Deal): Answer {
  const report = attempt(() =>
    checkLog(readLog(typeof log === 'string' ? log : decodeText(log)), rules, deal),
  );
  return report instanceof InputError
    ? {
        kind: 'refused',
        message: report.message,
        ...(report instanceof UnjudgedLog && { doubt: report.doubt }),
      }
    : { kind: 'report', report };
}
