import { Component, type ReactNode } from 'react';
import { absoluteLink, currentQuery } from '../../store/address';
import { AT_REST, useTable } from '../../store/state';

interface Failure {
  message: string;
  link: string;
  /** An error while drawing leaves nothing to draw; after any other the page stays. */
  fatal: boolean;
}

const failureOf = (error: unknown, fatal: boolean): Failure => ({
  message: error instanceof Error ? error.message : String(error),
  link: absoluteLink(currentQuery()),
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
    const failure = failureOf(error, false);
    useTable.setState(AT_REST);
    this.setState((state) => ({ failure: state.failure ?? failure }));
  };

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
    return (
      <>
        {failure && (
          <div className="problem" role="alert">
            <strong>Something went wrong:</strong> {failure.message}
            <br />
            This link opens the same game at the same moment: <a href={failure.link}>{failure.link}</a>
          </div>
        )}
        {!failure?.fatal && this.props.children}
      </>
    );
  }
}
