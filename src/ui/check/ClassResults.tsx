import './class.css';
import type { ReactElement } from 'react';
import { csvOf } from '../../marking/csv';
import { summaryOf, summarySentences } from '../../marking/summary';
import { cancelCheck } from '../../store/check/oneLog';
import type { Marking } from '../../store/check/state';
import { markAgain } from '../../store/check/wholeClass';
import { counted, grouped } from '../../words/numbers';
import { saveFile } from '../common/saveFile';
import { useStores } from '../stores';
import { ClassTable } from './ClassTable';

export function ClassResults({
  marking: { rules, status, total, rows, lastOpened },
}: {
  marking: Marking;
}): ReactElement {
  const stores = useStores();
  const [verdicts, ...remarks] = summarySentences(summaryOf(rows));
  const share = total === undefined ? undefined : `${grouped(rows.length)} of ${counted(total, 'file')}`;
  const headline = {
    marking: 'Marking…',
    stopped: `The marking stopped${share ? ` after ${share}` : ''}.`,
    done: verdicts,
  };
  return (
    <>
      <p className="answer" aria-live="polite">
        {headline[status]}
      </p>
      {status === 'marking' ? (
        <div className="row">
          <button onClick={() => cancelCheck(stores)}>Cancel</button>
          <progress aria-label="Progress" value={total && rows.length} max={total} />
          <span className="soft">{share}</span>
        </div>
      ) : (
        <>
          {status === 'stopped' && rows.length > 0 && <p>{verdicts}</p>}
          {remarks.map((remark) => (
            <p key={remark}>{remark}</p>
          ))}
          {rules === 'auto' && rows.length > 0 && (
            <p className="caution">
              Each log is held to the rules that it seems to follow. Choose the assignment’s rules to hold
              them all to those.
            </p>
          )}
          <div className="row">
            {status === 'stopped' ? (
              <button onClick={() => markAgain(stores)}>Mark again</button>
            ) : (
              <button onClick={() => saveFile('war-class.csv', 'text/csv', [csvOf(rows, true)])}>
                Save as CSV
              </button>
            )}
            {rows.length > 0 && <span className="soft">A file’s name opens its report.</span>}
          </div>
        </>
      )}
      {rows.length > 0 && <ClassTable rows={rows} lastOpened={lastOpened} />}
    </>
  );
}
