import { memo, type ReactElement, useLayoutEffect, useRef } from 'react';
import type { MarkedFile } from '../../marking/rows';
import { openRow } from '../../store/check/wholeClass';
import { capitalised, plainText } from '../../words/text';
import { bringIntoView } from '../common/reveal';
import { useStores } from '../stores';

/** Rows are drawn in groups: a full group is never redrawn, and one off the screen is not laid out. */
const GROUP = 25;

function Finding({ row }: { row: MarkedFile }): ReactElement {
  if (row.verdict === 'refused') return <td>{row.message}</td>;
  const slips = row.departure?.slips ?? [];
  return (
    <td>
      {row.headline} {slips.length > 0 && <code>{slips.join(', ')}</code>}
      {row.sameGameAs !== undefined && (
        <p className="soft">
          Same game as <bdi>{plainText(row.sameGameAs)}</bdi>
        </p>
      )}
    </td>
  );
}

const RowGroup = memo(
  function RowGroup({ rows, first }: { rows: MarkedFile[]; first: number }): ReactElement {
    const stores = useStores();
    return (
      <tbody>
        {rows.map((row, at) => (
          <tr key={at}>
            <th scope="row">
              <button
                className="linklike"
                data-row={first + at}
                onClick={() => openRow(stores, first + at, row.file)}
              >
                {plainText(row.file)}
              </button>
            </th>
            <td data-mark={row.verdict}>{capitalised(row.verdict)}</td>
            <Finding row={row} />
          </tr>
        ))}
      </tbody>
    );
  },
  (before, after) => before.rows.at(-1) === after.rows.at(-1),
);

export function ClassTable({ rows, lastOpened }: { rows: MarkedFile[]; lastOpened?: number }): ReactElement {
  const table = useRef<HTMLTableElement>(null);
  // Coming back from a report, the reader is where they left off.
  useLayoutEffect(() => {
    const opener = table.current?.querySelector<HTMLElement>(`[data-row="${lastOpened}"]`);
    opener?.focus({ preventScroll: true });
    bringIntoView(opener ?? null, 'center');
  }, [lastOpened]);
  const firsts = Array.from({ length: Math.ceil(rows.length / GROUP) }, (_, group) => group * GROUP);
  return (
    <table ref={table} className="class-table" aria-label="The class">
      <thead>
        <tr>
          <th scope="col">File</th>
          <th scope="col">Verdict</th>
          <th scope="col">What was found</th>
        </tr>
      </thead>
      {firsts.map((first) => (
        <RowGroup key={first} first={first} rows={rows.slice(first, first + GROUP)} />
      ))}
    </table>
  );
}
