import { type ReactElement, useMemo } from 'react';
import type { Tab } from '../../processing/source';
import { grouped } from '../../words/numbers';
import { plainText, shortened } from '../../words/text';
import { useLitLine } from '../notes/useLitLine';
import { useCheck } from '../stores';

const [LINES_AROUND, LONGEST_LINE] = [300, 400];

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
  const list = useLitLine(wrong, true);
  return (
    <div
      ref={list}
      className="opened-log"
      role="group"
      aria-label={`The text of ${plainText(file)}`}
      tabIndex={0}
    >
      {lines.map((line, at) => (
        <div key={at} aria-current={first + at + 1 === wrong || undefined}>
          <span className="soft">{grouped(first + at + 1)}</span>{' '}
          <code>{plainText(shortened(line, LONGEST_LINE))}</code>
        </div>
      ))}
      {lines.length === 2 * LINES_AROUND && <p className="soft">The rest is not shown.</p>}
    </div>
  );
}
