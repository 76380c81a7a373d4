import type { ReactElement, ReactNode } from 'react';
import { saveFile } from '../../components/saveFile';
import { codeSentences, codeSummaryOf } from '../../marking/codeRows';
import { codeCsvOf, csvOf } from '../../marking/csv';
import { summaryOf, summarySentences } from '../../marking/logSummary';
import { counted, grouped } from '../../words/numbers';
import { ClassTable } from './ClassTable';
import { markAgain, type Marking, stopMarking } from './store';
import styles from './ClassResults.module.css';

/** Its children stand beside the headline, and `saving` beside Save as CSV. */
export function ClassResults({
  marking,
  saving,
  children,
}: {
  marking: Marking;
  saving?: ReactNode;
  children?: ReactNode;
}): ReactElement {
  const { view, rules, status, total, rows } = marking;
  const logs = rows.filter((row) => 'verdict' in row);
  const sketches = rows.filter((row) => 'submission' in row);
  const isCode = view === 'code';
  const [lead, ...remarks] = isCode
    ? codeSentences(codeSummaryOf(sketches))
    : summarySentences(summaryOf(logs));
  const share =
    total === undefined
      ? undefined
      : `${grouped(rows.length)} of ${counted(total, isCode ? 'submission' : 'file')}`;
  const headline = {
    marking: 'Marking…',
    stopped: `The marking stopped${share ? ` after ${share}` : ''}.`,
    done: lead,
  };
  const save = (): void =>
    saveFile('war-class.csv', 'text/csv', [isCode ? codeCsvOf(sketches, true) : csvOf(logs, true)]);
  return (
    <>
      <div className={`${styles.lead} row`}>
        <p className="answer" aria-live="polite">
          {headline[status]}
        </p>
        {status === 'marking' && <button onClick={stopMarking}>Cancel</button>}
        {status === 'stopped' && <button onClick={() => markAgain()}>Mark again</button>}
        {children}
      </div>
      {status === 'marking' ? (
        <div className="row">
          <progress aria-label="Progress" value={total && rows.length} max={total} />
          <span className="soft">{share}</span>
        </div>
      ) : (
        <>
          {status === 'stopped' && rows.length > 0 && <p>{lead}</p>}
          {remarks.map((remark) => (
            <p key={remark}>{remark}</p>
          ))}
          {rules === 'auto' && logs.length > 0 && (
            <p className="caution">
              Each log is held to the first of the usual rules that it fits. Choose the assignment’s rules to
              hold them all to those.
            </p>
          )}
        </>
      )}
      {status === 'done' && (
        <div className="row">
          <button className="primary" onClick={save}>
            Save as CSV
          </button>
          {saving}
        </div>
      )}
      {rows.length > 0 && <ClassTable marking={marking} />}
    </>
  );
}
