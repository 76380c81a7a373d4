import type { Deal } from '../../../engine/setup';
import type { CheckRules } from '../../../input/ruleSet';
import { listLogs, textOf } from '../../../marking/listLogs';
import { type MarkedFile, markLogs, reasonOf } from '../../../marking/rows';
import { type PickedFile, type Source, sourceOfPicked } from '../../../marking/source';
import { type Answer, answerFor } from './answer';

export interface Submissions {
  /** Lets the worker tell that it has listed these files already. */
  id: number;
  files: PickedFile[];
}

/** Rows go back in batches, so that the page is redrawn only a few times a second. */
const BATCH_MS = 150;

/** What the log check's worker does: one log, or a class of them. */
export class ClassMarker {
  private listed?: { id: number; logs: Promise<Source[]> };
  private rows?: AsyncGenerator<MarkedFile>;

  answerFor(...question: Parameters<typeof answerFor>): Answer {
    return answerFor(...question);
  }

  /** How many rows there will be, or why there will be none. */
  async start(submissions: Submissions, rules: CheckRules, deal?: Deal): Promise<number | string> {
    try {
      const logs = await this.logsOf(submissions);
      this.rows = markLogs(logs, rules, deal);
      return logs.length;
    } catch (error) {
      return reasonOf(error);
    }
  }

  /** At least one row, unless they are all done. */
  async nextRows(): Promise<MarkedFile[]> {
    const batch: MarkedFile[] = [];
    const until = performance.now() + BATCH_MS;
    do {
      const next = await this.rows?.next();
      if (!next || next.done) break;
      batch.push(next.value);
    } while (performance.now() < until);
    return batch;
  }

  /** A full report is made only when it is wanted, so that a large class takes little memory. */
  async answerForRow(submissions: Submissions, row: number, rules: CheckRules, deal?: Deal): Promise<Answer> {
    try {
      return answerFor(await textOf((await this.logsOf(submissions))[row]), rules, deal);
    } catch (error) {
      return { kind: 'refused', message: reasonOf(error) };
    }
  }

  private logsOf({ id, files }: Submissions): Promise<Source[]> {
    if (this.listed?.id !== id) this.listed = { id, logs: listLogs(files.map(sourceOfPicked)) };
    return this.listed.logs;
  }
}
