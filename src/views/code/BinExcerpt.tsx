import { Fragment, type ReactElement } from 'react';
import type { ArrayChange, ArrayState } from '../../code/checklist';
import { drawnCards, type Notation } from '../../explain/notation';
import { BinCard } from '../../table/arrays/BinCard';
import { contentOf } from '../../table/arrays/binContent';
import styles from './BinExcerpt.module.css';

interface Props {
  change: ArrayChange;
  /** In order. */
  bins: number[];
  notation: Notation;
}

/** A few bins of one array: before a call, as they should then be, and as they were. */
export function BinExcerpt({ change, bins, notation }: Props): ReactElement {
  const { name, before, expected, found } = change;
  const follows = (at: number): boolean => bins[at] === (bins[at - 1] ?? -1) + 1;

  function row(title: string, state?: ArrayState, against?: ArrayState, mark?: string): ReactElement | null {
    if (!state) return null;
    const cards = drawnCards(state.bins, notation);
    const markIf = (differs: boolean): string | undefined => (against && differs ? mark : undefined);
    return (
      <tr>
        <th scope="row">
          {title}
          {(['top', 'bottom'] as const).map(
            (pointer) =>
              state[pointer] !== undefined && (
                <code
                  key={pointer}
                  data-mark={markIf(against?.[pointer] !== undefined && against[pointer] !== state[pointer])}
                >
                  {pointer} = {state[pointer]}
                </code>
              ),
          )}
        </th>
        {bins.map((bin, at) => (
          <Fragment key={bin}>
            {!follows(at) && <td className={styles.gap} />}
            <td data-mark={markIf(against?.bins[bin] !== state.bins[bin])}>
              {bin < cards.length && <BinCard {...contentOf(cards[bin], false, { notation })} />}
            </td>
          </Fragment>
        ))}
      </tr>
    );
  }

  return (
    <table className={styles.excerpt} aria-label={`Some bins of ${name}`}>
      <thead>
        <tr>
          <th scope="col">{name}</th>
          {bins.map((bin, at) => (
            <Fragment key={bin}>
              {!follows(at) && <td className={styles.gap}>…</td>}
              <th scope="col">{bin}</th>
            </Fragment>
          ))}
        </tr>
      </thead>
      <tbody>
        {row('before', before)}
        {row('expected', expected, before, 'written')}
        {row('found', found, expected, 'failed')}
      </tbody>
    </table>
  );
}
