import { lazy, type ReactElement, Suspense } from 'react';
import { useLab } from '../stores';

const RunElsewhere = lazy(() => import('../lab/RunElsewhere'));

/** Loads nothing of the Lab until it has a run to show. */
export function LabRun(): ReactElement {
  const running = useLab(({ study }) => study?.status === 'running');
  return <Suspense>{running && <RunElsewhere />}</Suspense>;
}
