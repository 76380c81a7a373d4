import { Eye, MousePointerClick } from 'lucide-react';
import { type ReactElement, useEffect, useId, useRef, useState } from 'react';
import { bringIntoView } from '../../page/reveal';
import { attemptOnShow } from '../../practice/progress';
import { type Answer, type Ask, mark } from '../../practice/question';
import { Choices, NumberForm } from './Answers';
import { RunningCode } from './RunningCode';
import { SceneDrawing } from './SceneDrawing';
import { giveAnswer, goOn, type PracticeSet, type PracticeState, showMe } from './store';
import styles from './Question.module.css';
import sceneStyles from './Scene.module.css';

interface Props extends Pick<PracticeState, 'given' | 'showing'> {
  set: PracticeSet;
  onLeave: () => void;
}

interface Feedback {
  tone?: 'right' | 'wrong' | 'shown';
  lead?: string;
  text: string;
}

function feedbackOn(ask: Ask, given: Answer | undefined, done: boolean): Feedback {
  if (given === undefined) return done ? { tone: 'shown', text: ask.because } : { text: '' };
  const { right, reason } = mark(ask, given);
  return right
    ? { tone: 'right', lead: 'Right.', text: reason }
    : { tone: 'wrong', lead: 'Not quite.', text: reason };
}

export function QuestionPanel({
  set: { questions, progress },
  given: latest,
  showing,
  onLeave,
}: Props): ReactElement {
  const promptId = useId();
  const warningId = useId();
  const { setting, asks } = questions[progress.question];
  const ask = asks[progress.ask];
  const { done = false, first } = attemptOnShow(progress) ?? {};
  // A question scores only if each of its parts is right at the first try.
  const attempts = progress.attempts.at(progress.question) ?? [];
  const isAtStake = !done && attempts.every((attempt, part) => attempt.first === asks[part].answer);
  // After a reload, a try that was spent is still on show.
  const given = latest ?? (done ? undefined : (first ?? undefined));
  const [unreadable, setUnreadable] = useState(false);
  const { tone, lead, text }: Feedback =
    unreadable && !done
      ? { text: 'Type a whole number. That did not count as a try.' }
      : feedbackOn(ask, given, done);

  function onAnswer(answer: Answer | undefined): void {
    setUnreadable(answer === undefined);
    if (answer !== undefined) giveAnswer(answer);
  }

  const next = useRef<HTMLButtonElement>(null);
  const foot = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (latest === undefined) return;
    if (latest === ask.answer) next.current?.focus({ preventScroll: true });
    bringIntoView(foot.current);
  }, [latest, ask]);

  const scene = useRef<HTMLDivElement>(null);
  const playing = showing?.playing;
  useEffect(() => {
    if (playing) bringIntoView(scene.current);
  }, [playing]);

  const answering = { ask, given, done, promptId, onAnswer };
  return (
    <section
      className={`${styles.question} panel`}
      aria-label="Question"
      aria-describedby={promptId}
      data-ask={ask.kind}
    >
      <p className={`${styles.setting} soft`}>
        {setting} {asks.length > 1 && <b>{`Part ${progress.ask + 1} of ${asks.length}.`}</b>}
      </p>
      <h2 id={promptId} className={styles.prompt}>
        {ask.prompt}
      </h2>
      <div ref={scene} className={sceneStyles.scene}>
        <SceneDrawing {...answering} step={showing?.step} />
        {showing && <RunningCode demonstration={ask.demonstration} {...showing} />}
      </div>
      {ask.kind === 'choice' && <Choices {...answering} choices={ask.choices} order={ask.order} />}
      <div ref={foot} className={styles.foot}>
        {ask.kind === 'number' && <NumberForm {...answering} />}
        {ask.kind === 'bin' && !text && (
          <p className="row">
            <MousePointerClick /> Click a bin to answer.
          </p>
        )}
        <p className={styles.feedback} role="status" aria-label="Feedback" data-tone={tone}>
          {lead && <b>{lead} </b>}
          {text}
        </p>
        <div className="row push">
          {isAtStake && (
            <span id={warningId} className="soft small">
              Show me gives up the point.
            </span>
          )}
          <button aria-describedby={isAtStake ? warningId : undefined} onClick={showMe}>
            <Eye />
            Show me
          </button>
          {done && (
            <button
              ref={next}
              className="primary"
              onClick={() => {
                onLeave();
                goOn();
              }}
            >
              Next
            </button>
          )}
        </div>
      </div>
    </section>
  );
}
