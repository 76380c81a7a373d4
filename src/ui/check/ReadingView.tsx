import type { ReactElement } from 'react';
import type { ShownReading } from '../../check/findings';
import { grouped } from '../../words/numbers';

/** Some lines of a log beside what was read from them. It starts open where there is no verdict. */
export function ReadingView({ reading, isOpen }: { reading: ShownReading; isOpen?: boolean }): ReactElement {
  return (
    <details className="reading" open={isOpen}>
      <summary>How the log was read</summary>
      <ol>
        {reading.lines.map(({ line, text, read }) => (
          <li key={line}>
            <span className="line-number">{grouped(line)}</span> <code>{text}</code> <span>{read}</span>
          </li>
        ))}
        {reading.unread.map(({ line, text, count }) => (
          <li key={line}>
            <span className="line-number">{grouped(line)}</span> <code>{text}</code>{' '}
            <span className="soft">Not read, nor the {grouped(count - 1)} like it</span>
          </li>
        ))}
      </ol>
    </details>
  );
}
