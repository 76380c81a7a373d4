import type { ReactElement } from 'react';
import { STRENGTHS_WARNING } from '../../input/deal/strengths';
import { dismissLinkProblems } from '../../store/table/games';
import { Problem } from '../common/Problem';
import { useStores, useTable } from '../stores';

export function LinkProblems(): ReactElement | null {
  const stores = useStores();
  const problems = useTable((state) => state.linkProblems);
  if (problems.length === 0) return null;
  const allUsed = problems.every((problem) => problem.startsWith(STRENGTHS_WARNING));
  return (
    <Problem message={`${allUsed ? '' : 'Part of this link could not be used. '}${problems.join(' ')}`}>
      <button onClick={() => dismissLinkProblems(stores)}>Dismiss</button>
    </Problem>
  );
}
