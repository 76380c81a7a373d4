import type { ReactElement } from 'react';
import { Problem } from '../components/Problem';
import { STRENGTHS_WARNING } from '../input/deal/strengths';
import { useTable } from '../table/store';

export function LinkProblems(): ReactElement | null {
  const dismissLinkProblems = useTable((state) => state.dismissLinkProblems);
  const problems = useTable((state) => state.linkProblems);
  if (problems.length === 0) return null;
  const allUsed = problems.every((problem) => problem.startsWith(STRENGTHS_WARNING));
  return (
    <Problem message={`${allUsed ? '' : 'Part of this link could not be used. '}${problems.join(' ')}`}>
      <button onClick={dismissLinkProblems}>Dismiss</button>
    </Problem>
  );
}
