import type { ReactElement } from 'react';
import { dismissLinkProblems } from '../../store/games';
import { Problem } from '../common/Problem';
import { useStores, useTable } from '../stores';

export function LinkProblems(): ReactElement | null {
  const stores = useStores();
  const problems = useTable((state) => state.linkProblems);
  if (problems.length === 0) return null;
  return (
    <Problem message={`Part of this link could not be used. ${problems.join(' ')}`}>
      <button onClick={() => dismissLinkProblems(stores)}>Dismiss</button>
    </Problem>
  );
}
