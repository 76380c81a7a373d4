import type { ReactElement, ReactNode } from 'react';
import type { TestResult } from '../../code/checklist';
import type { SketchReport } from '../../code/sketch/testTabs';
import { counted } from '../../words/numbers';
import { Errors } from './Findings';
import { Part } from './Part';
import { useCode } from './store';

interface Props {
  parts: { name: string; outOf: number }[];
  /** Missing while the code is being tested. */
  result?: TestResult;
  report?: SketchReport;
  /** These two stand beside the total, and the children above the parts. */
  action?: ReactNode;
  remark?: string;
  children?: ReactNode;
}

function remarkOn({ ok, unchecked }: TestResult): string {
  if (ok) return 'Every part is right.';
  return unchecked > 0 ? `${counted(unchecked, 'mark')} not judged` : '';
}

export function Checklist({ parts, result, report, action, remark, children }: Props): ReactElement {
  const open = useCode(({ opened, next }) => opened ?? (result ? result.next : next));
  return (
    <>
      <div className="total">
        <div role="status" aria-busy={!result}>
          {result ? (
            <p className="answer">
              {result.marks} of {result.outOf} marks{' '}
              <span className="soft">{remark ?? remarkOn(result)}</span>
            </p>
          ) : (
            <p className="answer soft" aria-hidden>
              Testing…
            </p>
          )}
        </div>
        {action}
        <div className="tally" aria-hidden>
          {parts.map(({ name, outOf }, index) => (
            <i key={name} style={{ flexGrow: outOf }} data-shade={result?.parts[index].status} />
          ))}
        </div>
      </div>
      <div className="checklist">
        {result && <Errors result={result} open={open} />}
        {children}
        <ol>
          {parts.map((part, index) => (
            <Part
              key={part.name}
              {...part}
              judged={result?.parts[index]}
              report={report}
              isOpen={part.name === open}
              isNext={part.name === result?.next}
            />
          ))}
        </ol>
        <p className="soft small-print">
          These marks are War Table’s, and do not predict a marker’s. {result?.note}
        </p>
      </div>
    </>
  );
}
