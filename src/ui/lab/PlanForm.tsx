import { type KeyboardEvent, type ReactElement, useEffect, useRef, useState } from 'react';
import { checkCensus, type Plan, type RunKind } from '../../input/plan';
import { attempt, InputError, MOST_GAMES, readField } from '../../input/schema';
import { QUESTIONS } from '../../simulate/questions';
import { cancelStudy, changePlan, ensureStudy, startStudy } from '../../store/lab';
import { Problem } from '../common/Problem';
import { optionLabel } from '../editors/RulesForm';
import { useLab, useStores } from '../stores';
import { Sets } from './Sets';

/** A field's text, which follows its value whenever that is changed from elsewhere. */
function useTyped(value: number): [string, (text: string) => void] {
  const [typed, setTyped] = useState({ value, text: String(value) });
  return [typed.value === value ? typed.text : String(value), (text) => setTyped({ value, text })];
}

function censusRefusal({ sets, run }: Plan): string | undefined {
  if (run !== 'census') return undefined;
  return attempt(() => sets.forEach(({ rules }) => checkCensus(rules, optionLabel)))?.message;
}

export function PlanForm({ plan }: { plan: Plan }): ReactElement {
  const stores = useStores();
  const running = useLab(({ study }) => study?.status === 'running');
  const [games, setGames] = useTyped(plan.games);
  const [seed, setSeed] = useTyped(plan.seed);
  const [refusal, setRefusal] = useState<string>();
  const runButton = useRef<HTMLButtonElement>(null);

  // A link names a run, which starts unless it is the one already on show.
  useEffect(() => {
    if (plan.run && !censusRefusal(plan)) ensureStudy(stores, plan);
  }, [stores, plan]);

  function start(run: RunKind, sets = plan.sets): void {
    const next = attempt(() => ({
      sets,
      seed: readField('seed', seed, 'Seed'),
      games: readField('games', games, 'Games'),
      run,
    }));
    setRefusal(next instanceof InputError ? next.message : undefined);
    if (next instanceof InputError) return;
    if (!censusRefusal(next)) startStudy(stores, next);
    changePlan(stores, next);
  }

  // There is no form element, which a sandboxed frame may forbid to submit.
  function run(): void {
    if (!running) start('games');
  }

  function runOnEnter({ key }: KeyboardEvent): void {
    if (key === 'Enter') run();
  }

  function cancel(): void {
    runButton.current?.focus();
    cancelStudy(stores);
  }

  return (
    <div className="panel stack">
      <h2>Does War ever end?</h2>
      <Sets sets={plan.sets} />
      <div className="stack">
        <div className="lab-fields">
          <label>
            Games
            <input
              className="field"
              type="number"
              min={1}
              max={MOST_GAMES}
              value={games}
              onKeyDown={runOnEnter}
              onChange={(event) => setGames(event.target.value)}
            />
          </label>
          <label>
            Seed
            <input
              className="field"
              inputMode="numeric"
              value={seed}
              onKeyDown={runOnEnter}
              onChange={(event) => setSeed(event.target.value)}
            />
          </label>
        </div>
        <div className="row">
          <button ref={runButton} className="primary" aria-disabled={running} onClick={run}>
            Run
          </button>
          {running && <button onClick={cancel}>Cancel</button>}
          <button className="push" onClick={() => start('census')}>
            Census of every deal
          </button>
        </div>
      </div>
      <Problem message={refusal ?? censusRefusal(plan)} />
      <h3>Or ask</h3>
      <ul className="questions">
        {QUESTIONS.map(({ title, run, sets }) => (
          <li key={title}>
            <button className="linklike" onClick={() => start(run, sets)}>
              {title}
            </button>
          </li>
        ))}
      </ul>
    </div>
  );
}
