import './shell/shell.css';
import type { ReactElement } from 'react';
import { ErrorBoundary } from './shell/ErrorBoundary';
import { Header } from './shell/Header';
import { LinkProblems } from './shell/LinkProblems';
import { TableView } from './TableView';

export function App(): ReactElement {
  return (
    <div className="app">
      <ErrorBoundary>
        <Header />
        <LinkProblems />
        <TableView />
      </ErrorBoundary>
    </div>
  );
}
