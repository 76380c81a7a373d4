import { Play } from 'lucide-react';
import { type KeyboardEvent, type ReactElement, useEffect, useRef, useState } from 'react';
import { Problem } from '../../components/Problem';
import type { OptionName } from '../../engine/rules';
import type { Deal } from '../../engine/setup';
import { phrase } from '../../explain/ruleText';
import { InputError } from '../../input/error';
import { checkCensus, type Choices, formOf, type Plan, type RunKind, sameChoices } from '../../input/plan';
import { attempt, checkPlayable, readField } from '../../input/schema';
import { QUESTIONS } from '../../simulate/questions';
import { optionLabel } from '../../table/editor/RulesForm';
import { capitalised } from '../../words/text';
import { CensusOffer } from './CensusOffer';
import { DealChoice } from './DealChoice';
import { Sets } from './Sets';
import { cancelStudy, ensureStudy, runPlan, takeFirstLook, useLab } from './store';
import styles from './PlanForm.module.css';

export interface Typed {
  text: string;
  setText: (text: string) => void;
}

interface Props {
  plan: Plan;
  /** The deal that is on the table. */
  deal: Deal;
  games: Typed;
  seed: Typed;
}

const choiceLabel = (option: OptionName, value: string): string =>
  `“${capitalised(phrase(option, readField(option, value, option)))}”`;

function refusalOf({ sets, replays, run }: Plan, deal: Deal): string | undefined {
  return attempt(() => {
    for (const { rules } of run ? sets : []) {
      checkPlayable(rules, replays && deal, optionLabel);
      if (run === 'census') checkCensus(rules, optionLabel, choiceLabel);
    }
  })?.message;
}

export function PlanForm({ plan, deal, games, seed }: Props): ReactElement {
  const running = useLab(({ study }) => study?.status === 'running');
  const [refused, setRefused] = useState<{ form: Choices; message: string; run?: RunKind }>();
  const runButton = useRef<HTMLButtonElement>(null);
  const form = formOf(plan);
  const linkRefusal = plan.next ? undefined : refusalOf(plan, deal);

  const refusal =
    refused && sameChoices(refused.form, form) ? refused : { message: linkRefusal, run: plan.run };

  useEffect(() => {
    if (!refusalOf(plan, deal)) ensureStudy(plan);
  }, [plan, deal]);

  const hasStudy = useLab(({ study }) => study !== undefined);
  useEffect(() => {
    const isIdle = !hasStudy && !plan.run && !refusalOf({ ...plan, run: 'games' }, deal);
    return isIdle ? takeFirstLook(plan) : undefined;
  }, [hasStudy, plan, deal]);

  function start(run: RunKind, choices: Choices & Pick<Plan, 'question'>): void {
    const next = attempt(() => ({
      ...choices,
      seed: readField('seed', seed.text, 'Seed'),
      games: readField('games', games.text, 'Games'),
      run,
    }));
    if (next instanceof InputError) return setRefused({ form, message: next.message });
    const message = refusalOf(next, deal);
    setRefused(message ? { form, message, run } : undefined);
    if (!message) runPlan(next);
  }

  // There is no form element, which a sandboxed frame may forbid to submit.
  function run(): void {
    if (!running) start('games', form);
  }

  function runOnEnter({ key }: KeyboardEvent): void {
    if (key === 'Enter') run();
  }

  function cancel(): void {
    runButton.current?.focus();
    cancelStudy();
  }

  return (
    <div className={`${styles.form} panel stack`}>
      <h2>Does War ever end?</h2>
      <Sets sets={form.sets} />
      <DealChoice form={form} />
      <div className="stack">
        <div className={styles.fields}>
          <label>
            Games
            <input
              className="field"
              inputMode="numeric"
              value={games.text}
              onKeyDown={runOnEnter}
              onChange={(event) => games.setText(event.target.value)}
            />
          </label>
          <label>
            Seed
            <input
              className="field"
              inputMode="numeric"
              value={seed.text}
              onKeyDown={runOnEnter}
              onChange={(event) => seed.setText(event.target.value)}
            />
          </label>
        </div>
        <div className="row">
          <button ref={runButton} className={`${styles.run} primary`} aria-disabled={running} onClick={run}>
            <Play />
            Run
          </button>
          {running && <button onClick={cancel}>Cancel</button>}
          <button className="push" onClick={() => start('census', { sets: form.sets })}>
            Census of every deal
          </button>
        </div>
      </div>
      {refusal.message && refusal.run === 'census' ? (
        <CensusOffer sets={form.sets} reason={refusal.message} onTake={(sets) => start('census', { sets })} />
      ) : (
        <Problem message={refusal.message} />
      )}
      <h3>Or ask</h3>
      <ul className={styles.questions}>
        {QUESTIONS.map(({ title, run, sets }) => (
          <li key={title}>
            <button className="linklike" onClick={() => start(run, { sets, question: true })}>
              {title}
            </button>
          </li>
        ))}
      </ul>
    </div>
  );
}
