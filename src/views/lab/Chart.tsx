import type { ScaleLinear } from 'd3-scale';
import { type ReactElement, type ReactNode, useState } from 'react';
import { grouped } from '../../words/numbers';
import styles from './Chart.module.css';

interface Axis {
  title: string;
  /** To percentages of the plot, so that it needs no measuring and its text keeps its size. */
  scale: ScaleLinear<number, number>;
}

interface Props {
  title: ReactNode;
  description: string;
  x: Axis;
  y: Axis;
  headings: string[];
  /** The first cell of each heads its row. */
  rows: ReactNode[][];
  children: ReactNode;
}

/** Labelled axes around a plot, and the table of its numbers. The plot's height is a share of the games. */
export function Chart({ title, description, x, y, headings, rows, children }: Props): ReactElement {
  const [open, setOpen] = useState(false);
  return (
    <figure className={styles.chart}>
      <figcaption>{title}</figcaption>
      <div role="img" aria-label={description}>
        <p>{y.title}</p>
        <div className={styles.plot}>
          {y.scale.ticks(4).map((tick) => (
            <span key={tick} className={styles.yTick} style={{ top: `${y.scale(tick)}%` }}>
              <span>{y.scale.tickFormat(4, '%')(tick)}</span>
            </span>
          ))}
          {x.scale
            .ticks(4)
            .filter(Number.isInteger)
            .map((tick) => (
              <span key={tick} className={styles.xTick} style={{ left: `${x.scale(tick)}%` }}>
                {grouped(tick)}
              </span>
            ))}
          {children}
        </div>
        <p className={styles.xTitle}>{x.title}</p>
      </div>
      <details onToggle={(event) => setOpen(event.currentTarget.open)}>
        <summary>The numbers</summary>
        {open && (
          <table>
            <thead>
              <tr>
                {headings.map((heading) => (
                  <th key={heading}>{heading}</th>
                ))}
              </tr>
            </thead>
            <tbody>
              {rows.map(([name, ...cells]) => (
                <tr key={String(name)}>
                  <th scope="row">{name}</th>
                  {cells.map((cell, column) => (
                    <td key={column}>{cell}</td>
                  ))}
                </tr>
              ))}
            </tbody>
          </table>
        )}
      </details>
    </figure>
  );
}
