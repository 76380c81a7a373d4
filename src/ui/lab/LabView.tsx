import './lab.css';
import { type ReactElement, useMemo } from 'react';
import { planFor } from '../../input/plan';
import { useTable } from '../stores';
import { PlanForm } from './PlanForm';
import { Results } from './Results';

export default function LabView(): ReactElement {
  const setup = useTable((state) => state.setup);
  const own = useTable((state) => state.plan);
  const plan = useMemo(() => own ?? planFor(setup), [own, setup]);
  return (
    <main className="workbench lab">
      <PlanForm plan={plan} />
      <Results />
    </main>
  );
}
