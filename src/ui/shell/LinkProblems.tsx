import type { ReactElement } from 'react';
import { useTable } from '../../store/state';
import { Problem } from '../common/Problem';

export function LinkProblems(): ReactElement | null {
  const problems = useTable((state) => state.linkProblems);
  if (problems.length === 0) return null;
  return (
    <Problem message={`Part of this link could not be used. ${problems.join(' ')}`}>
      <button onClick={() => useTable.setState({ linkProblems: [] })}>Dismiss</button>
    </Problem>
  );
}
