import type { CSSProperties, ReactElement } from 'react';
import { CardBack, CardFace } from '../../components/CardFace';
import { FULL_DECK, NUMBERS } from '../../engine/cards';
import { practicePlanFor } from '../../input/practicePlan';
import { freshSeed } from '../../input/ruleSet';
import { usePage } from '../../page/store';
import { moreOfMissed, type Plan, scoreOf } from '../../practice/progress';
import { TOPIC_TITLES } from '../../practice/question';
import { type PracticeSet, startSet } from './store';
import styles from './Scores.module.css';

const Bar = ({ part, whole }: { part: number; whole: number }): ReactElement => (
  <span className={styles.bar} aria-hidden>
    <span style={{ width: `${(100 * part) / whole}%` }} />
  </span>
);

export function RunningScore({ set: { progress, questions } }: { set: PracticeSet }): ReactElement {
  const { right, asked } = scoreOf(progress, questions);
  return (
    <section
      className={`${styles.running} row push`}
      aria-label="Score"
      data-right={right}
      data-asked={asked}
    >
      Question {progress.question + 1} of {progress.count}
      <Bar part={asked} whole={progress.count} />
      <b>{right} right</b>
    </section>
  );
}

/** A heart for each question that was right, and a card face down for each of the others. */
function Winnings({ right, asked }: { right: number; asked: number }): ReactElement {
  return (
    <div className={styles.cards} style={{ '--cards': asked } as CSSProperties} aria-hidden>
      {Array.from({ length: asked }, (_, at) => (
        <div key={at} data-won={at < right} style={{ '--turn': at / asked } as CSSProperties}>
          {at < right ? <CardFace card={FULL_DECK - NUMBERS + (at % NUMBERS)} /> : <CardBack />}
        </div>
      ))}
    </div>
  );
}

function praiseFor(share: number): string {
  if (share === 1) return 'Every one. Well played!';
  return share >= 0.7
    ? 'Nearly there. One more set should do it.'
    : 'These take practice. Try more of the ones that you missed.';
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
    <section
      className={`${styles.final} panel stack`}
      aria-label="Score"
      data-right={right}
      data-asked={asked}
    >
      <div className={styles.felt}>
        <h2>
          <strong>
            {right} of {asked}
          </strong>{' '}
          right at the first try
        </h2>
        <Winnings right={right} asked={asked} />
        <p>{praiseFor(right / asked)}</p>
      </div>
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
