import type { ReactElement } from 'react';
import { useTable } from '../../store/state';

export function LinkProblems(): ReactElement | null {
  const problems = useTable((state) => state.linkProblems);
  if (problems.length === 0) return null;
  return (
    <div className="problem row">
      <p role="alert" style={{ flex: '1 1 16rem' }}>
        <strong>Part of this link could not be used.</strong> {problems.join(' ')}
      </p>
      <button onClick={() => useTable.setState({ linkProblems: [] })}>Dismiss</button>
    </div>
  );
}
