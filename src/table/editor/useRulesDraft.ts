import type { RuleSet } from '../../engine/setup';
import { type Draft, draftOf } from './RulesForm';
import { keepRuleEdits, useDealDraft } from './store';

/** Edits of these rules, which outlast their dialog until they are used or set to nothing. */
export function useRulesDraft(
  editor: 'game' | 'rules',
  ruleSet: RuleSet,
): [draft: Draft, setDraft: (draft?: Draft) => void] {
  const unedited = draftOf(ruleSet);
  const key = JSON.stringify([editor, unedited]);
  return [useDealDraft().ruleEdits?.[key] ?? unedited, (draft) => keepRuleEdits(key, draft)];
}
