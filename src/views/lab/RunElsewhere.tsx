import type { ReactElement } from 'react';
import { cancelStudy, useLab } from './store';
import { playedIn, tellPlayed } from './studyText';

/** A run that goes on behind another view. */
export default function RunElsewhere(): ReactElement | null {
  const study = useLab((state) => state.study);
  if (study?.status !== 'running') return null;
  return (
    <aside className="row" aria-label="The Lab's run">
      <progress aria-label="Progress" value={playedIn(study)} max={study.total} />
      <button onClick={cancelStudy}>Cancel</button>
      <p>The Lab has played {tellPlayed(study)}.</p>
    </aside>
  );
}
