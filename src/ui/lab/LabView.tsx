import './lab.css';
import { type ReactElement, useMemo, useState } from 'react';
import { formOf, planFor, sameChoices } from '../../input/plan';
import { attempt, readField } from '../../input/schema';
import type { Study } from '../../store/lab/state';
import { dealOf, hasDeal } from '../../store/lab/studies';
import { usePage, useTable } from '../stores';
import { PlanForm, type Typed } from './PlanForm';
import { Results } from './Results';

/** A field's text, which follows its value whenever that is changed from elsewhere. */
function useTyped(value: number): Typed {
  const [typed, setTyped] = useState({ value, text: String(value) });
  return {
    text: typed.value === value ? typed.text : String(value),
    setText: (text) => setTyped({ value, text }),
  };
}

export default function LabView(): ReactElement {
  const setup = useTable((state) => state.setup);
  const own = usePage((state) => state.plan);
  const plan = useMemo(() => own ?? planFor(setup), [own, setup]);
  const deal = useMemo(() => dealOf(setup), [setup]);
  const typed = { games: useTyped(plan.games), seed: useTyped(plan.seed) };

  function isOld(study: Study): boolean {
    const form = formOf(plan);
    const differs = (field: 'games' | 'seed'): boolean =>
      attempt(() => readField(field, typed[field].text, field)) !== study.plan[field];
    if (!sameChoices(study.plan, form) || !hasDeal(study, form.replays && deal)) return true;
    return study.plan.run !== 'census' && (differs('games') || differs('seed'));
  }

  return (
    <main className="workbench lab">
      <PlanForm plan={plan} deal={deal} {...typed} />
      <Results isOld={isOld} />
    </main>
  );
}
