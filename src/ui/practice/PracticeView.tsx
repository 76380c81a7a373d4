import './practice.css';
import { type MouseEvent, type ReactElement, useEffect, useLayoutEffect, useRef } from 'react';
import { useStore } from 'zustand';
import { isOver } from '../../practice/progress';
import { followPracticePlan } from '../../store/practice/sets';
import { speakSplice } from '../../store/practice/splice';
import { reveal } from '../common/reveal';
import { usePage, useStores } from '../stores';
import { CourseNotes } from './CourseNotes';
import { QuestionPanel } from './QuestionPanel';
import { FinalScore, RunningScore } from './Scores';
import { SetChoice } from './SetChoice';

export default function PracticeView(): ReactElement {
  const stores = useStores();
  const { set, given, showing, course } = useStore(stores.practice);
  const embed = usePage((state) => state.embed);
  const plan = usePage((state) => state.practice);
  useLayoutEffect(() => followPracticePlan(stores), [stores]);
  useEffect(() => speakSplice(stores), [stores]);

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
    <main ref={main} className="practice" onClickCapture={onClickCapture}>
      {set && (
        <div className="row">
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
