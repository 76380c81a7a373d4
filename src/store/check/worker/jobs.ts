import { decodeText } from '../../../input/text/decode';
import { bytesOfLog, logRowOf, markLog } from '../../../marking/markLog';
import type { Source } from '../../../marking/source';
import { classJobsFor } from '../../marking/classJobs';
import { answerFor } from './answer';

export const logJobs = (): ReturnType<typeof classJobsFor> & { answerFor: typeof answerFor } => ({
  answerFor,
  ...classJobsFor<Source>({
    itemsIn: (sources) => sources,
    mark: (log, rules, deal) => logRowOf(log, (bytes) => markLog(log.name, bytes, rules, deal)),
    read: async (log) => [{ file: log.name, text: decodeText(await bytesOfLog(log)) }],
  }),
});
