import { memo, type ReactElement, useLayoutEffect, useRef } from 'react';
import { bringIntoView } from '../../page/reveal';
import { counted, grouped } from '../../words/numbers';
import { type Cells, shownCells } from './cells';
import { filterBy, type Marking, openRow, sortBy, useMarking } from './store';
import styles from './ClassTable.module.css';

/** Rows are drawn in groups: one that has not changed is never redrawn, and one off the screen is not laid out. */
const GROUP = 25;

const HEADINGS = {
  check: ['File', 'Verdict', 'What was found'],
  code: ['Student', 'Marks', 'What was found'],
};

const RowGroup = memo(
  function RowGroup({ rows }: { rows: Cells[] }): ReactElement {
    return (
      <tbody>
        {rows.map(({ row, name, result, tone, finding, canOpen, needsReview }, at) => (
          <tr key={at} data-review={needsReview || undefined}>
            <th scope="row">
              {canOpen ? (
                <button className="linklike" data-row={row} onClick={() => openRow(row)}>
                  {name}
                </button>
              ) : (
                name
              )}
            </th>
            <td data-tone={tone ?? 'plain'}>{result}</td>
            <td>
              {needsReview && <strong className={styles.review}>Review</strong>} {finding}
            </td>
          </tr>
        ))}
      </tbody>
    );
  },
  ({ rows: before }, { rows: after }) =>
    before.length === after.length && before.every((cells, at) => cells === after[at]),
);

export function ClassTable({ marking: { view, rows } }: { marking: Marking }): ReactElement {
  const { sort, filter, lastOpened } = useMarking((state) => state);
  const table = useRef<HTMLTableElement>(null);
  // Coming back from a report, the reader is where they left off.
  useLayoutEffect(() => {
    const opener = table.current?.querySelector<HTMLElement>(`[data-row="${lastOpened}"]`);
    opener?.focus({ preventScroll: true });
    bringIntoView(opener ?? null, 'center');
  }, [lastOpened]);
  const shown = shownCells(rows, { sort, filter });
  const direction = sort?.isReversed ? 'descending' : 'ascending';
  const firsts = Array.from({ length: Math.ceil(shown.length / GROUP) }, (_, group) => group * GROUP);
  return (
    <>
      <p className="row">
        <label className="row">
          Filter
          <input
            className="field"
            type="search"
            placeholder={view === 'code' ? 'A name, a part or “review”' : 'A name or a verdict'}
            value={filter}
            onChange={({ target }) => filterBy(target.value)}
          />
        </label>
        <span className="soft" aria-live="polite">
          {filter.trim()
            ? `${grouped(shown.length)} of ${counted(rows.length, 'row')}`
            : 'A name opens its report.'}
        </span>
      </p>
      <table ref={table} className={styles.table} aria-label="The class">
        <thead>
          <tr>
            {HEADINGS[view].map((heading, column) => (
              <th key={heading} scope="col" aria-sort={sort?.column === column ? direction : undefined}>
                <button className="linklike" onClick={() => sortBy(column)}>
                  {heading}
                </button>
              </th>
            ))}
          </tr>
        </thead>
        {firsts.map((first) => (
          <RowGroup key={first} rows={shown.slice(first, first + GROUP)} />
        ))}
      </table>
    </>
  );
}
