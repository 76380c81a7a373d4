import type { ReactElement, ReactNode } from 'react';
import type { TestResult } from '../../code/checklist';
import type { SketchReport } from '../../code/sketch/testTabs';
import { useMedia } from '../../components/useMedia';
import { counted } from '../../words/numbers';
import { Errors } from './Findings';
import { Part } from './Part';
import { useCode } from './store';
import styles from './Checklist.module.css';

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
  const next = useCode((state) => result?.next ?? state.next);
  // A phone shows few rows at once, so there the part to mend comes first.
  const isNarrow = useMedia('(width < 48em)');
  const rank = ({ name }: { name: string }): number => (isNarrow && name === next ? 0 : 1);
  const rows = [...parts.entries()].sort(([, one], [, other]) => rank(one) - rank(other));
  return (
    <>
      <div className={styles.total}>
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
        <div className={styles.tally} aria-hidden>
          {parts.map(({ name, outOf }, index) => (
            <i key={name} style={{ flexGrow: outOf }} data-shade={result?.parts[index].status} />
          ))}
        </div>
      </div>
      <div className={styles.checklist} data-checklist>
        {result && <Errors result={result} open={open} />}
        {children}
        <ol className={styles.parts}>
          {rows.map(([index, part]) => (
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
        <p className="soft small">
          These marks are War Table’s, and do not predict a marker’s. {result?.note}
        </p>
      </div>
    </>
  );
}
