import { type ReactElement, useDeferredValue, useEffect, useLayoutEffect, useRef } from 'react';
import { Problem } from '../../components/Problem';
import { reveal } from '../../page/reveal';
import { usePage } from '../../page/store';
import { useTable } from '../../table/store';
import { ClassResults } from '../marking/ClassResults';
import { type Marking, useMarking } from '../marking/store';
import { closeSketches, followOpenedSketch } from './actions/classOfSketches';
import { readStorage } from './actions/drafts';
import { tester } from './actions/tester';
import { PAUSE_MS, testDraft } from './actions/testing';
import { CallStepper } from './CallStepper';
import { CppView } from './CppView';
import { EditorPane } from './EditorPane';
import { OpenButton, useDroppedCode } from './OpenFiles';
import { Results } from './Results';
import { SketchGame } from './SketchGame';
import { useCode } from './store';
import styles from './CodeView.module.css';

function SketchClass({ marking }: { marking: Marking }): ReactElement {
  const notice = useCode((state) => state.notice);
  const results = useRef<HTMLElement>(null);
  useDroppedCode();
  useEffect(() => void (document.activeElement === document.body && reveal(results.current)), []);
  return (
    <main>
      <section ref={results} className={`${styles.wholeClass} panel stack`} aria-label="Results">
        {notice?.kind === 'refused' && <Problem message={notice.message} />}
        <ClassResults marking={marking}>
          <OpenButton label="Add files" />
          <button onClick={closeSketches}>Close the class</button>
        </ClassResults>
      </section>
    </main>
  );
}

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
