import { type ReactElement, useMemo } from 'react';
import { OUTCOMES } from '../../engine/ending';
import {
  intervalText,
  OUTCOME_TITLES,
  percent,
  tellAnswer,
  tellBestCard,
  tellLengths,
} from '../../simulate/findings';
import { bestCardOf } from '../../simulate/kernel/ranking';
import type { Summary } from '../../simulate/summary';
import type { Tally } from '../../simulate/tally';
import { cardName } from '../../words/cards';
import { counted, grouped } from '../../words/numbers';
import { nounOf } from './studyText';
import { type Part, Watch } from './Watch';
import styles from './Results.module.css';

export function Facts({
  part,
  tally,
  summary,
}: {
  part: Part;
  tally: Tally;
  summary: Summary;
}): ReactElement {
  const { deal, sets } = part.plan;
  const { rules } = sets[part.set];
  const best = useMemo(() => bestCardOf(rules, deal), [rules, deal]);
  const { games, outcomes, rounds } = summary;
  const sampled = part.plan.run !== 'census';
  const examples = [
    rounds && { title: `the shortest (${counted(rounds.min, 'round')})`, ...tally.lengths.get(rounds.min) },
    rounds && { title: `the longest (${counted(rounds.max, 'round')})`, ...tally.lengths.get(rounds.max) },
    { title: 'an endless game', ...tally.outcomes.endless },
    { title: 'a draw', ...tally.outcomes.draw },
    { title: 'one that hit the limit', ...tally.outcomes.undecided },
  ];
  return (
    <div className={`${styles.facts} stack`}>
      <details>
        <summary>{sampled ? 'Counts and intervals' : 'Counts'}</summary>
        <div className="stack">
          <p>{tellAnswer(summary, sets[part.set], nounOf(part))}</p>
          <table>
            <thead>
              <tr>
                <th>Outcome</th>
                <th>Count</th>
                <th>Share</th>
                {sampled && <th>95% interval</th>}
              </tr>
            </thead>
            <tbody>
              {OUTCOMES.map((outcome) => (
                <tr key={outcome}>
                  <th scope="row">{OUTCOME_TITLES[outcome]}</th>
                  <td>{grouped(outcomes[outcome])}</td>
                  <td>{percent(outcomes[outcome] / games)}</td>
                  {sampled && <td className="soft">{intervalText(outcomes[outcome], games)}</td>}
                </tr>
              ))}
            </tbody>
          </table>
          <p>{tellLengths(summary)}</p>
          <p>{tellBestCard(summary, cardName(best))}</p>
        </div>
      </details>
      <p className="row">
        Watch
        {examples.map((group) =>
          group?.games && group.example !== undefined ? (
            <Watch key={group.title} part={part} game={group.example}>
              {group.title}
            </Watch>
          ) : null,
        )}
      </p>
    </div>
  );
}
