import { type MouseEvent, type ReactElement, useEffect, useLayoutEffect, useRef } from 'react';
import { reveal } from '../../page/reveal';
import { usePage } from '../../page/store';
import { isOver } from '../../practice/progress';
import { useTable } from '../../table/store';
import { CourseNotes } from './CourseNotes';
import { QuestionPanel } from './QuestionPanel';
import { FinalScore, RunningScore } from './Scores';
import { SetChoice } from './SetChoice';
import { speakSplice } from './splice';
import { openSet, usePractice } from './store';
import styles from './PracticeView.module.css';

export default function PracticeView(): ReactElement {
  const { set, given, showing, course } = usePractice();
  const embed = usePage((state) => state.embed);
  const plan = usePage((state) => state.practice);
  const setup = useTable((state) => state.setup);
  useLayoutEffect(openSet, [setup, plan]);
  useEffect(() => speakSplice(), []);

  // The button that leads on goes away with its question, so the focus moves to what comes next.
  const main = useRef<HTMLElement>(null);
  const leadsOn = useRef(false);
  // The second half of a double click on it would land on whatever has taken its place.
  const hasJustLeft = useRef(false);
  function onClickCapture(event: MouseEvent): void {
    if (hasJustLeft.current && event.detail > 1) event.stopPropagation();
    else hasJustLeft.current = false;
  }
  const onLeave = (): void => void (leadsOn.current = hasJustLeft.current = true);
  useEffect(() => {
    if (!leadsOn.current || !main.current) return;
    leadsOn.current = false;
    reveal(main.current.querySelector('.panel'));
    main.current.querySelector<HTMLElement>('.panel input')?.focus({ preventScroll: true });
  }, [set]);

  const over = set && isOver(set.progress);
  return (
    <main ref={main} className={styles.practice} onClickCapture={onClickCapture}>
      {set && (
        <div className={`${styles.bar} row`}>
          {!embed && plan && <SetChoice plan={plan} />}
          {!over && <RunningScore set={set} />}
        </div>
      )}
      {set && course && <CourseNotes course={course} set={set} onLeave={onLeave} />}
      {set && over && <FinalScore set={set} onLeave={onLeave} />}
      {set && !over && (
        <QuestionPanel
          key={`${set.key} ${set.progress.question} ${set.progress.ask}`}
          {...{ set, given, showing, onLeave }}
        />
      )}
    </main>
  );
}
