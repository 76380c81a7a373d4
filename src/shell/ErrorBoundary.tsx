import { Component, type ReactNode } from 'react';
import { absoluteLink, currentQuery } from '../table/links';
import { useTable } from '../table/store';

interface Failure {
  message: string;
  /** Noted as soon as the error is caught, because the game may then move on. */
  query?: string;
  /** An error while drawing leaves nothing to draw; after any other the page stays. */
  fatal: boolean;
}

const failureOf = (error: unknown, fatal: boolean): Failure => ({
  message: error instanceof Error ? error.message : String(error),
  fatal,
});

/** Turns any unexpected error into a message with the link that reproduces it. */
export class ErrorBoundary extends Component<{ children: ReactNode }, { failure?: Failure }> {
  override state: { failure?: Failure } = {};

  static getDerivedStateFromError(error: unknown): { failure: Failure } {
    return { failure: failureOf(error, true) };
  }

  private readonly onError = (event: ErrorEvent | PromiseRejectionEvent): void => {
    const error: unknown = 'reason' in event ? event.reason : event.error;
    // Browsers also send harmless notices this way, and those carry no error.
    if (!error) return;
    const failure = { ...failureOf(error, false), query: currentQuery() };
    useTable.getState().halt();
    this.setState((state) => ({ failure: state.failure ?? failure }));
  };

  override componentDidCatch(error: unknown): void {
    this.setState({ failure: { ...failureOf(error, true), query: currentQuery() } });
  }

  override componentDidMount(): void {
    addEventListener('error', this.onError);
    addEventListener('unhandledrejection', this.onError);
  }

  override componentWillUnmount(): void {
    removeEventListener('error', this.onError);
    removeEventListener('unhandledrejection', this.onError);
  }

  override render(): ReactNode {
    const { failure } = this.state;
    const link = failure && absoluteLink(failure.query ?? currentQuery());
    return (
      <>
        {failure && (
          <div className="problem" role="alert">
            <strong>Something went wrong:</strong> {failure.message}
            <br />
            This link opens the same game at the same moment: <a href={link}>{link}</a>
          </div>
        )}
        {!failure?.fatal && this.props.children}
      </>
    );
  }
}
