import { type ReactElement, useEffect } from 'react';
import { Listing } from '../../components/Listing';
import { codePage } from '../../explain/pseudocode/page';
import type { Demonstration } from '../../practice/question';
import { firstShown, showStep } from './store';
import styles from './Scene.module.css';

const LONGEST_LINE_MS = 1100;
const SHORTEST_LINE_MS = 400;
const WHOLE_MS = 8000;

interface Props {
  demonstration: Demonstration;
  step: number;
  playing: boolean;
}

/** Show me: the lines run by themselves, until the student steps through them by hand. */
export function RunningCode({ demonstration, step, playing }: Props): ReactElement {
  const { steps, program, wording } = demonstration;
  const from = firstShown(demonstration);
  const last = steps.length - 1;
  const { stack, lines, current } = codePage(steps.slice(0, step + 1), program, wording);

  useEffect(() => {
    if (!playing || step === last) return;
    const ms = Math.max(Math.min(WHOLE_MS / (last - from), LONGEST_LINE_MS), SHORTEST_LINE_MS);
    const timer = setTimeout(() => showStep(step + 1, true), ms);
    return () => clearTimeout(timer);
  }, [playing, step, from, last]);

  return (
    <section
      className={styles.running}
      data-several={steps.slice(from).some(({ routine }) => routine !== steps[from].routine)}
      aria-label="Pseudocode"
    >
      <div className="row">
        <code>{stack.at(-1)}</code>
        <button
          className="push"
          aria-disabled={step === from}
          onClick={() => showStep(Math.max(step - 1, from), false)}
        >
          Step back
        </button>
        <button aria-disabled={step === last} onClick={() => showStep(Math.min(step + 1, last), false)}>
          Step
        </button>
      </div>
      <Listing className={styles.listing} lines={lines} lit={current} />
      <p className="unseen" aria-live="polite">
        {!playing && `${lines[current].text} ${lines[current].value}`}
      </p>
    </section>
  );
}
