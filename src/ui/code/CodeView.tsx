import './code.css';
import { type ReactElement, useDeferredValue, useEffect, useLayoutEffect } from 'react';
import { readStorage } from '../../store/code/drafts';
import { readyTester } from '../../store/code/tester';
import { PAUSE_MS, testDraft } from '../../store/code/testing';
import { useCode, useStores, useTable } from '../stores';
import { CallStepper } from './CallStepper';
import { Results } from './Results';
import { SketchGame } from './SketchGame';
import { Workshop } from './Workshop';

export default function CodeView(): ReactElement | null {
  const stores = useStores();
  const isPlaying = useTable((state) => state.sketch !== undefined);
  // Drawn in slices, since the whole table at once would hold up the page.
  const isTableReady = useDeferredValue(isPlaying);
  const isRead = useCode((state) => state.stored !== undefined);
  const untested = useCode(({ draft, testing }) => (testing ? undefined : draft));
  useLayoutEffect(() => {
    const read = (): void => readStorage(stores);
    read();
    readyTester(stores);
    addEventListener('storage', read);
    return () => removeEventListener('storage', read);
  }, [stores]);
  useEffect(() => {
    const timer = untested && setTimeout(() => void testDraft(stores), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [stores, untested]);
  if (isPlaying && isTableReady) return <SketchGame />;
  if (!isRead) return null;
  return (
    <main className="code-view">
      <Workshop />
      <Results />
      <CallStepper />
    </main>
  );
}
