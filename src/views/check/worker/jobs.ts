import { withoutMarkup } from '../../../check/log';
import { decodeText } from '../../../input/text/decode';
import { bytesOfLog, logRowOf, markLog } from '../../../marking/markLog';
import type { Source } from '../../../marking/source';
import { type ClassJobs, classJobsFor } from '../../marking/classJobs';
import { answerFor } from './answer';

export type LogJobs = ClassJobs & { answerFor: typeof answerFor };

export const logJobs = (): LogJobs => ({
  answerFor,
  ...classJobsFor<Source>({
    itemsIn: (sources) => sources,
    mark: (log, rules, deal) => logRowOf(log, (bytes) => markLog(log.name, bytes, rules, deal)),
    // A report's line numbers are those of the text without its markup.
    read: async (log) => [{ file: log.name, text: withoutMarkup(decodeText(await bytesOfLog(log))) }],
  }),
});
