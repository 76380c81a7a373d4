import * as v from 'valibot';
import { freshSeed } from '../../input/ruleSet';
import { scoreOf } from '../../practice/progress';
import { isFramed } from '../page/framed';
import type { Stores } from '../stores';
import { restoreSet, rulesKey } from './sets';

/** Any course page may frame this one, and the messages hold nothing but a score and the answers. */
function tellParent(subject: string, content?: object): string {
  const id = `war-table-${freshSeed()}-${freshSeed()}`;
  parent.postMessage({ subject, message_id: id, ...content }, '*');
  return id;
}

/** Reports to the page around a frame by the SPLICE protocol, and restores from it. Returns its off switch. */
export function speakSplice(stores: Stores): () => void {
  if (!isFramed()) return () => undefined;
  const rules = (): string => rulesKey(stores.table.getState().setup);
  const request = tellParent('SPLICE.getState');
  /** A response that comes after the student has begun would undo their work. */
  let mayRestore = true;
  let restoring = false;

  function onMessage({ source, data }: MessageEvent<unknown>): void {
    const response = v.object({
      subject: v.literal('SPLICE.getState.response'),
      message_id: v.literal(request),
      // Under other rules the same seed gives other questions.
      state: v.object({ rules: v.literal(rules()) }),
    });
    if (source !== parent || !mayRestore || !v.is(response, data)) return;
    mayRestore = false;
    restoring = true;
    restoreSet(stores, data.state);
    restoring = false;
  }

  // Opening a set reports nothing, or its 0 would replace the score that the course page has.
  const unsubscribe = stores.practice.subscribe(({ set }, { set: before }) => {
    if (restoring || !set || set.progress === before?.progress) return;
    mayRestore = false;
    if (set.key !== before?.key) return;
    tellParent('SPLICE.reportScoreAndState', {
      score: scoreOf(set.progress, set.questions).fraction,
      state: { ...set.progress, rules: rules() },
    });
  });
  addEventListener('message', onMessage);
  return () => {
    unsubscribe();
    removeEventListener('message', onMessage);
  };
}
