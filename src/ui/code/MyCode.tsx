import '../notes/notes.css';
import '../notes/code.css';
import './running.css';
import { memo, type ReactElement, type ReactNode, useMemo } from 'react';
import type { SourceLine } from '../../code/sketch/play/script';
import { counted } from '../../words/numbers';
import { plainText, shortened } from '../../words/text';
import { useLitLine } from '../notes/useLitLine';
import { useCode } from '../stores';

/** A longer tab is shown only around the lit line. */
const [MOST_LINES, STRETCH] = [600, 100];
const LONGEST_LINE = 300;

const Line = memo(function Line({
  number,
  text,
  light,
}: {
  number: number;
  text: string;
  light?: 'lit' | 'failed';
}): ReactElement {
  return (
    <div data-line={number} aria-current={light && 'step'} data-failed={light === 'failed' || undefined}>
      <code>{plainText(shortened(text, LONGEST_LINE).replaceAll('\t', '  '))}</code>
    </div>
  );
});

interface Props {
  source: SourceLine;
  printed: string;
  isFault: boolean;
  /** Stands beside the call stack. */
  children?: ReactNode;
}

/** The student's source with one line lit, and what the sketch knows and has printed by then. */
export function MyCode({ source, printed, isFault, children }: Props): ReactElement {
  const tabs = useCode(({ draft }) => draft.tabs);
  const { file, text } = tabs.find((tab) => tab.file === source.file) ?? tabs[0];
  const lines = useMemo(() => text.split(/\r\r?\n|[\r\n]/), [text]);
  const around = Math.max(Math.round((source.line ?? 0) / STRETCH) - 1, 0) * STRETCH;
  const [first, end] = lines.length > MOST_LINES ? [around, around + 2 * STRETCH] : [0, MOST_LINES];
  const list = useLitLine(source, true);
  return (
    <section className="notes panel my-code" aria-label="My code">
      <div className="notes-heading">
        <h2 className="call-stack">
          {source.stack.join(' › ')}
          {!source.line && ' (borrowed)'}
          {source.line && tabs.length > 1 && ` in ${file}`}
        </h2>
        {source.skipped && <span className="soft">{counted(source.skipped, 'line')} left out</span>}
        {children}
      </div>
      <div className="my-code-body">
        <div ref={list} className="notes-body code" tabIndex={0}>
          {lines.slice(first, end).map((line, index) => {
            const number = first + index + 1;
            const light = number === source.line ? (isFault ? 'failed' : 'lit') : undefined;
            return <Line key={number} number={number} text={line} light={light} />;
          })}
        </div>
        <div className="watch" tabIndex={0} role="group" aria-label="Variables and printing">
          <h3>Variables</h3>
          {source.locals.length === 0 && <p className="soft">none</p>}
          {source.locals.map((local) => (
            <code key={local}>{local}</code>
          ))}
          {printed.trim() && <h3>Printed</h3>}
          {printed.trim() && <pre>{printed.trimEnd().split('\n').slice(-6).map(plainText).join('\n')}</pre>}
        </div>
      </div>
    </section>
  );
}
