import type { RuleSet } from '../engine/setup';
import type { Stores } from './stores';

/** Kept while other views are on show. It is never stored or sent. */
export interface CheckState {
  text: string;
  /** Set while the text is a log too long to show in a text box. */
  heldAs?: string;
  /** The text as it was when it was last checked. */
  submitted?: string;
}

export const setCheckRules = ({ table }: Stores, checking: RuleSet): void => table.setState({ checking });

export const typeLog = ({ check }: Stores, text: string): void => check.setState({ text, heldAs: undefined });

export const submitLog = ({ check }: Stores): void => check.setState(({ text }) => ({ submitted: text }));

/** Takes a whole log, and checks it at once. */
export function loadLog({ check }: Stores, text: string, heldAs?: string): void {
  check.setState({ text, heldAs, submitted: text });
}

export function clearLog({ check }: Stores): void {
  check.setState({ text: '', heldAs: undefined, submitted: undefined });
}
