import { scaleLinear } from 'd3-scale';
import type { ReactElement } from 'react';
import type { Bar } from '../../simulate/distribution';
import { counted, grouped } from '../../words/numbers';
import { Chart } from './Chart';
import { type Part, Watch, watch } from './Watch';
import styles from './Chart.module.css';

function lengthsIn({ from, to }: Bar): string {
  if (to === Infinity) return `${grouped(from)} or more`;
  return from === to ? grouped(from) : `${grouped(from)} to ${grouped(to)}`;
}

interface Props {
  part: Part;
  bars: Bar[];
  games: number;
}

/** Each has its own scales, or a game that always lasts 26 rounds would flatten those beside it. */
export function Histogram({ part, bars, games }: Props): ReactElement {
  const width = bars[0].to;
  const x = scaleLinear([0, bars.length * width], [0, 100]);
  const y = scaleLinear([0, Math.max(...bars.map((bar) => bar.games)) / games], [100, 0]).nice(4);
  const rows = bars.map((bar) => [
    lengthsIn(bar),
    grouped(bar.games),
    bar.games > 0 && (
      <Watch part={part} game={bar.example}>
        Watch no. {grouped(bar.example)}
      </Watch>
    ),
  ]);
  return (
    <Chart
      title={
        <>
          How long games last <span className="soft">Click a bar to watch one.</span>
        </>
      }
      description="A histogram of game lengths. Its numbers follow, with a link to a game of each bar."
      x={{ title: 'Length in rounds (the last bar holds all longer games)', scale: x }}
      y={{ title: 'Share of games', scale: y }}
      headings={['Rounds', 'Count', 'Example']}
      rows={rows}
    >
      <div className={styles.bars} data-set={part.set}>
        {bars.map((bar) => (
          <div
            key={bar.from}
            data-games={bar.games}
            title={`${lengthsIn(bar)} rounds: ${counted(bar.games, 'game')}`}
            onClick={() => bar.games > 0 && watch(part, bar.example)}
          >
            <div style={{ height: `${100 - y(bar.games / games)}%` }} />
          </div>
        ))}
      </div>
    </Chart>
  );
}
