// Reports the link's set to the page around a frame by the SPLICE protocol, and restores it.

import * as v from 'valibot';
import type { RuleSet } from '../../engine/setup';
import { practiceParameters, type PracticePlan } from '../../input/practicePlan';
import { isFramed, tellParent } from '../../page/frame';
import { usePage } from '../../page/store';
import { recall, remember } from '../../page/tabStorage';
import { scoreOf } from '../../practice/progress';
import { useTable } from '../../table/store';
import {
  creditSet,
  declineOffer,
  type PracticeSet,
  type PracticeState,
  readSet,
  rulesKey,
  usePractice,
} from './store';

/** A host that has not answered by then is taken to keep no state. */
const HOST_WAIT_MS = 10_000;

const RESPONSE = v.object({
  subject: v.literal('SPLICE.getState.response'),
  message_id: v.string(),
  state: v.optional(v.unknown()),
});

const nameOf = (plan: PracticePlan): string =>
  `${new URLSearchParams(practiceParameters(plan))}&seed=${plan.isFresh ? 'any' : plan.seed}`;

/** The set in a state, if that was kept for the link with this plan. */
function keptSet(state: unknown, ruleSet: RuleSet, plan: PracticePlan): PracticeSet | undefined {
  // Under other rules the same seed gives other questions.
  if (!v.is(v.object({ rules: v.literal(rulesKey(ruleSet)), link: v.optional(v.string()) }), state))
    return undefined;
  const set = readSet(state, ruleSet);
  if (!set) return undefined;
  const isLinksOwn = nameOf({ ...set.progress, isFresh: plan.isFresh }) === nameOf(plan);
  // A state that names no link may be of any set that this one led on to.
  const isSequel =
    state.link === undefined && set.progress.topics.every((topic) => plan.topics.includes(topic));
  return isLinksOwn || isSequel || state.link === nameOf(plan) ? set : undefined;
}

/** Nothing until it has an answer: opening a set must not report its 0. */
const creditedIn = ({ course, answered }: PracticeState): PracticeSet | undefined =>
  course && answered[course.key];

/** Starts with the first set that a frame shows, and lasts as long as the page. */
export function speakSplice(): void {
  const { set: opened, course } = usePractice.getState();
  const { practice: plan } = usePage.getState();
  if (!isFramed() || course || !opened || !plan) return;
  const { setup } = useTable.getState();
  const names = { rules: rulesKey(setup), link: nameOf(plan) };
  const memory = `course ${names.rules}&${names.link}`;
  const hostsSet = (state: unknown): PracticeSet | undefined => keptSet(state, setup, plan);
  const reported = new Set<string>();
  let mayReport = false;

  function report(): void {
    const set = creditedIn(usePractice.getState());
    if (!set || !mayReport) return;
    reported.add(JSON.stringify(set.progress));
    tellParent('SPLICE.reportScoreAndState', {
      score: scoreOf(set.progress, set.questions).fraction,
      state: { ...set.progress, ...names },
    });
  }

  function stopWaiting(): void {
    mayReport = true;
    report();
  }

  function restore(kept: PracticeSet): void {
    // A host that is very slow may send back what it has since been told.
    if (reported.has(JSON.stringify(kept.progress))) return;
    mayReport = false;
    creditSet(kept, creditedIn(usePractice.getState()) !== undefined);
    mayReport = true;
    // The host's score has been written over, so it is put back.
    if (reported.size > 0) report();
  }

  function onMessage({ source, data }: MessageEvent<unknown>): void {
    if (source !== parent || !v.is(RESPONSE, data) || data.message_id !== request) return;
    removeEventListener('message', onMessage);
    clearTimeout(timer);
    declineOffer();
    const kept = hostsSet(data.state);
    if (kept) restore(kept);
    else if (!mayReport) stopWaiting();
  }

  usePractice.setState({ course: { key: opened.key, offer: hostsSet(recall(memory, v.unknown())) } });
  usePractice.subscribe((state, before) => {
    const set = creditedIn(state);
    if (!set || set === creditedIn(before)) return;
    remember(memory, { ...set.progress, ...names });
    report();
  });
  addEventListener('message', onMessage);
  const request = tellParent('SPLICE.getState');
  const timer = setTimeout(stopWaiting, HOST_WAIT_MS);
}
