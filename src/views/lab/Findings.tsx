import type { ReactElement } from 'react';
import { ruleSetTitle } from '../../explain/ruleText';
import { barsFor, histogram } from '../../simulate/distribution';
import { isSettled } from '../../simulate/studyPlan';
import type { Summary } from '../../simulate/summary';
import { Facts } from './Facts';
import { Histogram } from './Histogram';
import { SetBadge } from './Sets';
import type { Study } from './store';
import { answerFor, isBiased } from './studyText';
import { Survival } from './Survival';
import { TopCards } from './TopCards';
import { Watch } from './Watch';
import styles from './Results.module.css';

/** The figures and charts of every set, side by side. */
export function Findings({ study, summaries }: { study: Study; summaries: Summary[] }): ReactElement {
  const { plan, tallies } = study;
  const several = tallies.length > 1;
  const survival = <Survival tallies={tallies} {...barsFor(tallies)} />;

  return (
    <>
      {summaries.map((summary, set) => {
        if (summary.games === 0) return null;
        const part = { plan, set };
        return (
          <div key={set} className={styles.finding}>
            {several && (
              <div className={styles.heading}>
                <h3>
                  <SetBadge set={set} /> {ruleSetTitle(plan.sets[set])}
                </h3>
                <p>{answerFor(study, summary, set)}</p>
              </div>
            )}
            {isSettled(plan, set) ? (
              <Watch part={part} game={0}>
                Watch this game
              </Watch>
            ) : (
              <>
                <Facts part={part} tally={tallies[set]} summary={summary} />
                {summary.ended > 0 && (
                  <Histogram
                    part={part}
                    bars={histogram(tallies[set], barsFor([tallies[set]]))}
                    games={summary.games}
                  />
                )}
                {!several && survival}
                {!plan.deal && <TopCards part={part} summary={summary} isFair={!isBiased(study, set)} />}
              </>
            )}
          </div>
        );
      })}
      {several && <div className={styles.finding}>{survival}</div>}
    </>
  );
}
