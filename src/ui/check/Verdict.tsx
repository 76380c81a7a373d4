import { type ReactElement, useState } from 'react';
import type { Checked } from '../../check/check';
import { useCheck } from '../stores';
import { Hands } from './Hands';
import { Lines } from './Lines';

function Sentences({
  className,
  lead,
  sentences,
}: {
  className?: string;
  lead?: string;
  sentences: string[];
}): ReactElement[] {
  return sentences.map((sentence) => (
    <p key={sentence} className={className}>
      {lead && <strong>{lead} </strong>}
      {sentence}
    </p>
  ));
}

export function Verdict({ checked }: { checked: Checked }): ReactElement {
  const { log, found, report } = checked;
  const stale = useCheck(({ text, submitted }) => text !== submitted);
  const last = found.departure ? found.departure.round - 1 : log.played.length / 2;
  const [chosen, setChosen] = useState({ checked, round: last });
  const round = chosen.checked === checked ? chosen.round : last;
  const choose = (to: number): void => setChosen({ checked, round: Math.max(0, Math.min(to, last)) });
  return (
    <>
      {stale && <p className="caution">The log has changed since this result. Press Check again.</p>}
      {report.quotes.length > 0 && (
        <ul className="quotes">
          {report.quotes.map(({ line, text }) => (
            <li key={line} data-offending={line === report.line}>
              <span className="soft">line {line}</span> <code>{text}</code>
            </li>
          ))}
        </ul>
      )}
      <p>{report.details.join(' ')}</p>
      {report.causes.length > 0 && (
        <div className="tile">
          <h3>Likely cause</h3>
          <Sentences sentences={report.causes} />
        </div>
      )}
      <Sentences className="caution" lead="Warning:" sentences={report.warnings} />
      <Sentences lead="Note:" sentences={report.notes} />
      <Hands checked={checked} round={round} last={last} onRound={choose} />
      <Lines key={round} checked={checked} around={log.lineOf[round * 2] ?? log.lines.length} />
    </>
  );
}
