import { type ReactElement, useMemo } from 'react';
import { formOf, type Plan, planFor, sameChoices } from '../../input/plan';
import { attempt, readField } from '../../input/schema';
import { typeInLab, usePage } from '../../page/store';
import { useTable } from '../../table/store';
import { PlanForm, type Typed } from './PlanForm';
import { Results } from './Results';
import { dealOf, hasDeal, type Study } from './store';
import bench from '../Workbench.module.css';
import styles from './LabView.module.css';

/** A field's text: what was typed there, or else the plan's number. */
function useTyped(field: 'games' | 'seed', plan: Plan): Typed {
  const typed = usePage((state) => state.typedInLab);
  return {
    text: typed[field] ?? String(plan[field]),
    setText: (text) => typeInLab({ ...typed, [field]: text }),
  };
}

export default function LabView(): ReactElement {
  const setup = useTable((state) => state.setup);
  const own = usePage((state) => state.plan);
  const plan = useMemo(() => own ?? planFor(setup), [own, setup]);
  const deal = useMemo(() => dealOf(setup), [setup]);
  const typed = { games: useTyped('games', plan), seed: useTyped('seed', plan) };

  function isOld(study: Study): boolean {
    const form = formOf(plan);
    const differs = (field: 'games' | 'seed'): boolean =>
      attempt(() => readField(field, typed[field].text, field)) !== study.plan[field];
    if (!sameChoices(study.plan, form) || !hasDeal(study, form.replays && deal)) return true;
    return study.plan.run !== 'census' && (differs('games') || differs('seed'));
  }

  return (
    <main className={`${bench.workbench} ${styles.lab}`}>
      <PlanForm plan={plan} deal={deal} {...typed} />
      <Results isOld={isOld} />
    </main>
  );
}
