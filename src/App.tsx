import { lazy, type ReactElement, Suspense, useEffect } from 'react';
import { usePage } from './page/store';
import { Arrival } from './shell/Arrival';
import { ErrorBoundary } from './shell/ErrorBoundary';
import { Header, VIEW_TITLES } from './shell/Header';
import { LinkProblems } from './shell/LinkProblems';
import { TableView } from './table/TableView';
import styles from './App.module.css';

const MoreTools = lazy(() => import('./shell/more/MoreTools'));

function TableWithTools(): ReactElement {
  const showsMore = usePage((state) => state.showsMore);
  return <TableView tools={<Suspense>{showsMore && <MoreTools />}</Suspense>} />;
}

const VIEWS = {
  table: TableWithTools,
  lab: lazy(() => import('./views/lab/LabView')),
  check: lazy(() => import('./views/check/CheckView')),
  code: lazy(() => import('./views/code/CodeView')),
  practice: lazy(() => import('./views/practice/PracticeView')),
};

const RunElsewhere = lazy(() => import('./views/lab/RunElsewhere'));
const Embedded = lazy(() => import('./shell/Embedded'));

export function App(): ReactElement {
  const view = usePage((state) => state.view);
  const embed = usePage((state) => state.embed);
  const hasLabRun = usePage(({ plan }) => plan?.run !== undefined);
  const View = VIEWS[view];
  useEffect(() => {
    document.title = view === 'table' ? 'War Table' : `${VIEW_TITLES[view]} · War Table`;
  }, [view]);
  const content = (
    <>
      <LinkProblems />
      <Suspense>{hasLabRun && view !== 'lab' && <RunElsewhere />}</Suspense>
      <Suspense fallback={<main>Loading…</main>}>
        <View />
        <Arrival view={view} />
      </Suspense>
    </>
  );
  return (
    <div className={styles.app} data-embed={embed}>
      <ErrorBoundary>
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
