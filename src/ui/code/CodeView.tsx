import './code.css';
import { type ReactElement, useDeferredValue, useEffect, useLayoutEffect, useRef } from 'react';
import { readStorage } from '../../store/code/drafts';
import { readyTester } from '../../store/code/tester';
import { PAUSE_MS, testDraft } from '../../store/code/testing';
import { closeSketches, followOpenedSketch } from '../../store/code/visiting';
import type { Marking } from '../../store/marking/state';
import { Problem } from '../common/Problem';
import { reveal } from '../common/reveal';
import { ClassResults } from '../marking/ClassResults';
import { useCode, useMarking, usePage, useStores, useTable } from '../stores';
import { CallStepper } from './CallStepper';
import { ClassesView } from './ClassesView';
import { OpenButton, useDroppedCode } from './Opening';
import { Results } from './Results';
import { SketchGame } from './SketchGame';
import { Workshop } from './Workshop';

function SketchClass({ marking }: { marking: Marking }): ReactElement {
  const stores = useStores();
  const notice = useCode((state) => state.notice);
  const results = useRef<HTMLElement>(null);
  useDroppedCode();
  useEffect(() => void (document.activeElement === document.body && reveal(results.current)), []);
  return (
    <main>
      <section ref={results} className="panel stack code-class" aria-label="Results">
        {notice?.kind === 'refused' && <Problem message={notice.message} />}
        <ClassResults marking={marking}>
          <OpenButton label="Add files" />
          <button onClick={() => closeSketches(stores)}>Close the class</button>
        </ClassResults>
      </section>
    </main>
  );
}

export default function CodeView(): ReactElement | null {
  const stores = useStores();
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
    const read = (): void => readStorage(stores);
    read();
    readyTester(stores);
    addEventListener('storage', read);
    return () => removeEventListener('storage', read);
  }, [stores]);
  useLayoutEffect(() => void followOpenedSketch(stores), [stores, student, marking?.batches]);
  useEffect(() => {
    const timer = untested && setTimeout(() => void testDraft(stores), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [stores, untested]);
  if (isPlaying && isTableReady) return <SketchGame />;
  if (!isRead) return null;
  if (marking && !isVisiting) return <SketchClass marking={marking} />;
  if (isCardWars && !isVisiting) return <ClassesView />;
  return (
    <main className="code-view">
      <Workshop />
      <Results />
      <CallStepper />
    </main>
  );
}
