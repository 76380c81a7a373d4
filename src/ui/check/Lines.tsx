import { type ReactElement, useState } from 'react';
import type { Checked } from '../../check/check';
import type { Aside, Log } from '../../check/read/log';
import { cardLabel } from '../../words/cards';
import { grouped } from '../../words/numbers';
import { plainText, shortened } from '../../words/text';

const PAGE = 20;

const ASIDES: Record<Aside, string> = {
  hand: 'a printed hand',
  repeat: 'repeats the cards just played',
  remark: 'a remark',
};

function readingOf({ played, lineOf, asides, leftOver }: Log, line: number): string {
  const parts: string[] = [];
  for (let at = lineOf.indexOf(line); at >= 0 && lineOf[at] === line && parts.length < 4; at++) {
    const round = `round ${grouped(Math.floor(at / 2) + 1)}`;
    if (at % 2 === 0 && lineOf[at + 1] === line)
      parts.push(`${round}: ${cardLabel(played[at])} against ${cardLabel(played[++at])}`);
    else parts.push(`${round}: player ${(at % 2) + 1} plays ${cardLabel(played[at])}`);
  }
  const aside = asides.get(line);
  if (aside) parts.push(ASIDES[aside]);
  if (leftOver?.line === line) parts.push(`half a round: ${cardLabel(leftOver.card)}`);
  return parts.join('; ') || 'no cards';
}

/** A page of the log, beside what was read from each line. */
export function Lines({
  checked: { log, report },
  around,
}: {
  checked: Checked;
  around: number;
}): ReactElement {
  const total = log.lines.length - Number(log.lines.at(-1) === '');
  const within = (first: number): number => Math.max(1, Math.min(first, total - PAGE + 1));
  const [first, setFirst] = useState(within(around - PAGE / 2));
  const shown = log.lines.slice(first - 1, Math.min(first - 1 + PAGE, total));
  return (
    <>
      <div className="row">
        <h3>What was read from each line</h3>
        <button className="push" onClick={() => setFirst(1)}>
          First lines
        </button>
        <button onClick={() => setFirst(within(first - PAGE))}>Up</button>
        <button onClick={() => setFirst(within(first + PAGE))}>Down</button>
      </div>
      <table className="lines">
        <thead>
          <tr>
            <th>Line</th>
            <th>Text</th>
            <th>Read as</th>
          </tr>
        </thead>
        <tbody>
          {shown.map((text, index) => (
            <tr key={first + index} data-offending={first + index === report.line}>
              <th scope="row">{grouped(first + index)}</th>
              <td>
                <code>{plainText(shortened(text, 120))}</code>
              </td>
              <td>
                {readingOf(log, first + index)}
                {first + index === report.line && <strong> (the first wrong one)</strong>}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </>
  );
}
