import type { Deal } from '../../engine/setup';
import type { CheckRules } from '../../input/ruleSet';
import { decodeText } from '../../input/text/decode';
import { backToClass, markAgain } from '../marking/marking';
import type { Stores } from '../stores';
import { ask, isChecking, stopChecking } from './connection';
import type { CheckState, Language } from './state';
import type { Log } from './worker/answer';

/** Laying out a text box with more than this would hold up the page. */
export const MOST_SHOWN = 50_000;
const PREVIEW = 4000;

export function submitLog(stores: Stores): void {
  const { text, held, deal } = stores.check.getState();
  const rules = stores.page.getState().checking;
  ask(stores, (remote) => remote.answerFor(held?.log ?? text, rules, deal));
  stores.check.setState({ submitted: { text, rules, deal }, opened: undefined });
  backToClass(stores);
}

export function cancelCheck(stores: Stores): void {
  stopChecking(stores);
  if (isChecking(stores)) stores.check.setState({ outcome: { kind: 'cancelled' } });
}

/** Checks again whatever was held to other rules or another deal than those chosen, as after the browser's Back. */
export function followCheckRules(stores: Stores): void {
  const [{ submitted, deal }, { marking }] = [stores.check.getState(), stores.marking.getState()];
  const chosen = JSON.stringify([stores.page.getState().checking, deal]);
  const isOld = (done?: Omit<NonNullable<CheckState['submitted']>, 'text'>): boolean =>
    done !== undefined && JSON.stringify([done.rules, done.deal]) !== chosen;
  if (marking?.view === 'check' && isOld(marking)) markAgain(stores);
  if (isOld(submitted)) submitLog(stores);
}

export function setCheckDeal(stores: Stores, deal: Deal | undefined): void {
  stores.check.setState({ deal });
  followCheckRules(stores);
}

export function setCheckRules(stores: Stores, checking: CheckRules): void {
  stores.page.setState({ checking });
  followCheckRules(stores);
}

export const setLanguage = ({ check }: Stores, language: Language): void => check.setState({ language });

export const typeLog = ({ check }: Stores, text: string): void => check.setState({ text, held: undefined });

/** Takes a whole log, and checks it at once. A file that is not text throws an InputError, and changes nothing. */
export function loadLog(stores: Stores, log: Log, name: string): void {
  const isHeld = log.length > MOST_SHOWN;
  const shown = isHeld ? log.slice(0, PREVIEW) : log;
  const text = typeof shown === 'string' ? shown : decodeText(shown);
  stores.check.setState(isHeld ? { text: `${text}…`, held: { name, log } } : { text, held: undefined });
  submitLog(stores);
}

/** The refusal takes the place of the last outcome. The text stays. */
export function refuseLog(stores: Stores, message: string): void {
  stopChecking(stores);
  stores.check.setState({ submitted: undefined, opened: undefined, outcome: { kind: 'refused', message } });
  backToClass(stores);
}

export function clearLog(stores: Stores): void {
  stopChecking(stores);
  stores.check.setState(({ language, deal }) => ({ language, text: '', deal }), true);
}
