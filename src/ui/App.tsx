import './shell/shell.css';
import { lazy, type ReactElement, Suspense, useEffect } from 'react';
import { Arrival } from './shell/Arrival';
import { ErrorBoundary } from './shell/ErrorBoundary';
import { Header, VIEW_TITLES } from './shell/Header';
import { LabRun } from './shell/LabRun';
import { LinkProblems } from './shell/LinkProblems';
import { usePage, useStores, useTable } from './stores';
import { TableView } from './TableView';

const VIEWS = {
  table: TableView,
  lab: lazy(() => import('./lab/LabView')),
  check: lazy(() => import('./check/CheckView')),
  code: lazy(() => import('./code/CodeView')),
  practice: lazy(() => import('./practice/PracticeView')),
};

const Embedded = lazy(() => import('./shell/Embedded'));

export function App(): ReactElement {
  const stores = useStores();
  const view = usePage((state) => state.view);
  const embed = usePage((state) => state.embed);
  const isTable = useTable((state) => view === 'table' || state.sketch !== undefined);
  const View = VIEWS[view];
  useEffect(() => {
    document.title = view === 'table' ? 'War Table' : `${VIEW_TITLES[view]} · War Table`;
  }, [view]);
  const content = (
    <>
      <LinkProblems />
      {view !== 'lab' && <LabRun />}
      <Suspense fallback={<main>Loading…</main>}>
        <View />
        <Arrival view={view} />
      </Suspense>
    </>
  );
  return (
    <div className="app" data-view={isTable ? 'table' : view} data-embed={embed}>
      <ErrorBoundary stores={stores}>
        {embed ? (
          <Suspense>
            <Embedded>{content}</Embedded>
          </Suspense>
        ) : (
          <>
            <Header />
            {content}
          </>
        )}
      </ErrorBoundary>
    </div>
  );
}
