import { type ReactElement, type ReactNode, useMemo } from 'react';
import type { SourceLine } from '../../code/sketch/play/script';
import { Listing } from '../../components/Listing';
import { CodePanel } from '../../table/CodePanel';
import { counted } from '../../words/numbers';
import { plainText, shortened } from '../../words/text';
import { useCode } from './store';
import styles from './MyCode.module.css';

/** A longer tab is shown only around the lit line. */
const MOST_LINES = 600;
const STRETCH = 100;
const LONGEST_LINE = 300;

interface Props {
  source: SourceLine;
  printed: string;
  isFault: boolean;
  reason?: string[];
  /** Stands beside the call stack. */
  children?: ReactNode;
}

/** The student's source with one line lit, and what the sketch knows and has printed by then. */
export function MyCode({ source, printed, isFault, reason, children }: Props): ReactElement {
  const tabs = useCode(({ draft }) => draft.tabs);
  const { file, text } = tabs.find((tab) => tab.file === source.file) ?? tabs[0];
  const lines = useMemo(() => text.split(/\r\r?\n|[\r\n]/), [text]);
  const around = Math.max(Math.round((source.line ?? 0) / STRETCH) - 1, 0) * STRETCH;
  const [first, end] = lines.length > MOST_LINES ? [around, around + 2 * STRETCH] : [0, MOST_LINES];
  const shown = lines
    .slice(first, end)
    .map((line) => ({ text: plainText(shortened(line, LONGEST_LINE).replaceAll('\t', '  ')) }));
  const inTab = tabs.length > 1 ? ` in ${file}` : '';
  const place = source.line ? inTab : ' (borrowed)';
  return (
    <CodePanel
      label="My code"
      heading={source.stack.join(' › ') + place}
      reason={reason}
      action={
        <>
          {source.skipped && <span className="soft">{counted(source.skipped, 'line')} left out</span>}
          {children}
        </>
      }
    >
      <div className={styles.body}>
        <Listing
          lines={shown}
          numberedFrom={first + 1}
          lit={source.line ? source.line - first - 1 : undefined}
          isFailed={isFault}
        />
        <div className={styles.watch} tabIndex={0} role="group" aria-label="Variables and printing">
          <h3>Variables</h3>
          {source.locals.length === 0 && <p className="soft">none</p>}
          {source.locals.map((local) => (
            <code key={local}>{local}</code>
          ))}
          {printed.trim() && <h3>Printed</h3>}
          {printed.trim() && <pre>{printed.trimEnd().split('\n').slice(-6).map(plainText).join('\n')}</pre>}
        </div>
      </div>
    </CodePanel>
  );
}
