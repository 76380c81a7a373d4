import { type ReactElement, useDeferredValue, useEffect, useLayoutEffect } from 'react';
import { usePage } from '../../page/store';
import { useTable } from '../../table/store';
import { useMarking } from '../marking/store';
import { followOpenedSketch } from './actions/classOfSketches';
import { readStorage } from './actions/drafts';
import { tester } from './actions/tester';
import { PAUSE_MS, testDraft } from './actions/testing';
import { CallStepper } from './CallStepper';
import { CppView } from './CppView';
import { EditorPane } from './EditorPane';
import { Results } from './Results';
import { SketchClass } from './SketchClass';
import { SketchGame } from './SketchGame';
import { useCode } from './store';
import styles from './CodeView.module.css';

export default function CodeView(): ReactElement | null {
  const isPlaying = useTable((state) => state.sketch !== undefined);
  // Drawn in slices, since the whole table at once would hold up the page.
  const isTableReady = useDeferredValue(isPlaying);
  const isRead = useCode((state) => state.stored !== undefined);
  const untested = useCode(({ draft, testing }) => (testing ? undefined : draft));
  const isCardWars = useTable(({ setup }) => setup.preset === 'card-wars');
  const marking = useMarking((state) => (state.marking?.view === 'code' ? state.marking : undefined));
  const student = usePage((state) => state.student);
  const isVisiting = useCode((state) => state.visit !== undefined);
  useLayoutEffect(() => {
    const read = (): void => readStorage();
    read();
    tester();
    addEventListener('storage', read);
    return () => removeEventListener('storage', read);
  }, []);
  useLayoutEffect(() => void followOpenedSketch(), [student, marking?.batches]);
  useEffect(() => {
    const timer = untested && setTimeout(() => void testDraft(), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [untested]);
  if (isPlaying && isTableReady) return <SketchGame />;
  if (!isRead) return null;
  if (marking && !isVisiting) return <SketchClass marking={marking} />;
  if (isCardWars && !isVisiting) return <CppView />;
  return (
    <main className={styles.view}>
      <EditorPane />
      <Results />
      <CallStepper />
    </main>
  );
}
