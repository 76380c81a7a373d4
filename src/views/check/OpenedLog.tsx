import { type ReactElement, useMemo } from 'react';
import { Listing } from '../../components/Listing';
import type { Tab } from '../../processing/source';
import { plainText, shortened } from '../../words/text';
import { useCheck } from './store';
import styles from './CheckView.module.css';

const LINES_AROUND = 300;
const LONGEST_LINE = 400;

/** A student's own log, beside its report. Of a long one, only the part around the wrong line is shown. */
export function OpenedLog({ log: { file, text } }: { log: Tab }): ReactElement {
  const wrong = useCheck(({ outcome }) =>
    outcome?.kind === 'report' ? outcome.report.departure?.line : undefined,
  );
  const first = Math.max((wrong ?? 0) - LINES_AROUND, 0);
  const lines = useMemo(
    () =>
      text
        .trimEnd()
        .split(/\r\r?\n|[\r\n]/, first + 2 * LINES_AROUND)
        .slice(first),
    [text, first],
  );
  return (
    <>
      <Listing
        className={styles.openedLog}
        role="group"
        aria-label={`The text of ${plainText(file)}`}
        lines={lines.map((line) => ({ text: plainText(shortened(line, LONGEST_LINE)) }))}
        numberedFrom={first + 1}
        lit={wrong && wrong - first - 1}
        isFailed
      />
      {lines.length === 2 * LINES_AROUND && <p className="soft">The rest is not shown.</p>}
    </>
  );
}
