import './lab.css';
import { type ReactElement, useMemo } from 'react';
import { planFor } from '../../formats/plan';
import { useTable } from '../../store/state';
import { PlanForm } from './PlanForm';
import { Results } from './Results';

export default function LabView(): ReactElement {
  const match = useTable((state) => state.match);
  const own = useTable((state) => state.plan);
  const plan = useMemo(() => own ?? planFor(match), [own, match]);
  return (
    <main className="workbench lab">
      <PlanForm plan={plan} />
      <Results />
    </main>
  );
}
