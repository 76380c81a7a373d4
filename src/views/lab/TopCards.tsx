import { scaleLinear } from 'd3-scale';
import type { ReactElement } from 'react';
import { intervalText, percent } from '../../simulate/findings';
import { bestCardOf } from '../../simulate/kernel/ranking';
import type { Summary } from '../../simulate/summary';
import { cardLabel, cardName } from '../../words/cards';
import { counted, grouped } from '../../words/numbers';
import { capitalised } from '../../words/text';
import { Chart } from './Chart';
import type { Part } from './Watch';
import styles from './Chart.module.css';

/** Fewer wins in a row could be luck. */
const SURE_AFTER = 20;

interface Props {
  part: Part;
  summary: Summary;
  /** Whether the games are a fair sample, which part of a census is not. */
  isFair: boolean;
}

/** Player 1's chance of winning, against how many cards of the top rank they were dealt. */
export function TopCards({ part, summary, isFair }: Props): ReactElement {
  const { byTopCards, bestCard } = summary;
  const oneCardDecides = isFair && bestCard.won === summary.games && bestCard.won >= SURE_AFTER;
  const { rules } = part.plan.sets[part.set];
  const best = bestCardOf(rules);
  const [rank] = cardName(best).split(' of ');
  const ranks = rank + (rank.endsWith('x') ? 'es' : 's');
  const sampled = part.plan.run !== 'census';
  const most = Math.max(...byTopCards.map(({ cards }) => cards));
  const columns = Array.from({ length: most + 1 }, (_, cards) =>
    byTopCards.find((entry) => entry.cards === cards),
  );
  const rows = byTopCards.map(({ cards, games, won, lost }) => {
    const interval = sampled ? [<span className="soft">{intervalText(won, games)}</span>] : [];
    return [cards, grouped(games), percent(won / games), percent(lost / games), ...interval];
  });
  return (
    <Chart
      title={
        oneCardDecides ? (
          <>
            One card decides it: whoever was dealt {cardLabel(best)} won every game.{' '}
            {rules.suits > 1 && (
              <span className="soft">More {ranks} only make it likelier that you hold that one.</span>
            )}
          </>
        ) : (
          'Does the deal decide it?'
        )
      }
      description={`The share of games that player 1 won, by the number of ${ranks} dealt to them. Its numbers follow.`}
      x={{
        title: `${capitalised(ranks)} dealt to player 1`,
        scale: scaleLinear([-0.5, most + 0.5], [0, 100]),
      }}
      y={{ title: 'Chance that player 1 wins', scale: scaleLinear([0, 1], [100, 0]) }}
      headings={[capitalised(ranks), 'Games', 'Won', 'Lost', ...(sampled ? ['Won, 95% interval'] : [])]}
      rows={rows}
    >
      <div className={styles.chances} data-set={part.set}>
        {columns.map((entry, cards) =>
          entry ? (
            <div
              key={cards}
              title={`Won ${grouped(entry.won)} of ${counted(entry.games, 'game')}`}
              style={{ height: `${(100 * entry.won) / entry.games}%` }}
            >
              <span>{percent(entry.won / entry.games)}</span>
            </div>
          ) : (
            <span key={cards}>not dealt</span>
          ),
        )}
      </div>
    </Chart>
  );
}
