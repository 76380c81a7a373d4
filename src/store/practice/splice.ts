import * as v from 'valibot';
import { practiceParameters, type PracticePlan } from '../../input/practicePlan';
import { scoreOf } from '../../practice/progress';
import { isFramed, tellParent } from '../page/framed';
import type { PageState } from '../page/state';
import type { Stores } from '../stores';
import { creditSet, freshSet, readSet, rulesKey } from './sets';
import type { PracticeSet } from './state';

type Credited = NonNullable<PageState['credited']>;

const nameOf = (plan: PracticePlan): string =>
  `${new URLSearchParams(practiceParameters(plan))}&seed=${plan.isFresh ? 'any' : plan.seed}`;

/** The set that a course page has kept, if it was kept for this link. */
function keptSet({ table }: Stores, { key, plan, link }: Credited, state: unknown): PracticeSet | undefined {
  const { setup } = table.getState();
  // Under other rules the same seed gives other questions.
  if (!v.is(v.object({ rules: v.literal(rulesKey(setup)), link: v.optional(v.string()) }), state))
    return undefined;
  const set = readSet(state, setup);
  if (!set || set.key === key || state.link === link) return set;
  // A state that names no link may be of any set that this one led on to.
  const isSequel =
    state.link === undefined && set.progress.topics.every((topic) => plan.topics.includes(topic));
  return isSequel ? set : undefined;
}

/** Reports the link's set to the page around a frame by the SPLICE protocol, and restores it. Returns its off switch. */
export function speakSplice(stores: Stores): () => void {
  const { page, practice, table } = stores;
  const [{ set: opened }, { practice: plan }] = [practice.getState(), page.getState()];
  if (!isFramed() || !opened || !plan) return () => undefined;
  if (!page.getState().credited) page.setState({ credited: { key: opened.key, plan, link: nameOf(plan) } });
  const credited = (): Credited => page.getState().credited as Credited;
  let request = opened.key === credited().key ? tellParent('SPLICE.getState') : undefined;
  /** Answers that the tab remembers may be those of the last student to sit here. */
  const isInherited = opened.progress.attempts.length > 0;
  let [hasReported, isRestoring] = [false, false];

  function report({ progress, questions }: PracticeSet): void {
    hasReported = true;
    tellParent('SPLICE.reportScoreAndState', {
      score: scoreOf(progress, questions).fraction,
      state: { ...progress, rules: rulesKey(table.getState().setup), link: credited().link },
    });
  }

  function onMessage({ source, data }: MessageEvent<unknown>): void {
    const response = v.object({
      subject: v.literal('SPLICE.getState.response'),
      message_id: v.string(),
      state: v.optional(v.unknown()),
    });
    if (source !== parent || !v.is(response, data) || data.message_id !== request) return;
    request = undefined;
    // A late response must not undo work that is surely this student's.
    if (hasReported && !isInherited) return;
    const set = keptSet(stores, credited(), data.state) ?? freshSet(table.getState().setup, credited().plan);
    isRestoring = true;
    creditSet(stores, set, credited().link);
    isRestoring = false;
    if (hasReported) report(set);
  }

  // Opening a set reports nothing, or its 0 would replace the score that the course page has.
  const unsubscribe = practice.subscribe(({ set }, { set: before }) => {
    const isAnswer = set && !isRestoring && set.key === before?.key && set.progress !== before.progress;
    if (isAnswer && set.key === credited().key) report(set);
  });
  addEventListener('message', onMessage);
  return () => {
    unsubscribe();
    removeEventListener('message', onMessage);
  };
}
