import type { ReactElement } from 'react';
import { practicePlanFor } from '../../input/practicePlan';
import { freshSeed } from '../../input/ruleSet';
import { usePage } from '../../page/store';
import { moreOfMissed, type Plan, scoreOf } from '../../practice/progress';
import { TOPIC_TITLES } from '../../practice/question';
import { type PracticeSet, startSet } from './store';

const Bar = ({ part, whole }: { part: number; whole: number }): ReactElement => (
  <span className="share-bar" aria-hidden>
    <span style={{ width: `${(100 * part) / whole}%` }} />
  </span>
);

export function RunningScore({ set: { progress, questions } }: { set: PracticeSet }): ReactElement {
  const { right, asked } = scoreOf(progress, questions);
  return (
    <section className="running-score push" aria-label="Score" data-right={right} data-asked={asked}>
      Question {progress.question + 1} of {progress.count}
      <Bar part={asked} whole={progress.count} />
      <b>{right} right</b>
    </section>
  );
}

export function FinalScore({ set, onLeave }: { set: PracticeSet; onLeave: () => void }): ReactElement {
  const score = scoreOf(set.progress, set.questions);
  const { right, asked, byTopic } = score;
  const { topics, count } = usePage((state) => state.practice?.follows) ?? set.progress;
  function start(missed?: Plan): void {
    onLeave();
    startSet(
      missed ? { ...missed, isFresh: true, follows: { topics, count } } : practicePlanFor(topics, count),
    );
  }
  return (
    <section className="final-score panel stack" aria-label="Score" data-right={right} data-asked={asked}>
      <h2>
        {right} of {asked} right at the first try
      </h2>
      <table aria-label="By topic">
        <tbody>
          {byTopic.map((tally) => (
            <tr key={tally.topic}>
              <th scope="row">{TOPIC_TITLES[tally.topic]}</th>
              <td>
                <Bar part={tally.right} whole={tally.asked} /> {tally.right} of {tally.asked}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      <div className="row">
        {right < asked && (
          <button className="primary" onClick={() => start(moreOfMissed(score, freshSeed()))}>
            More of what I missed
          </button>
        )}
        <button className={right < asked ? undefined : 'primary'} onClick={() => start()}>
          New set
        </button>
      </div>
    </section>
  );
}
