import type { RuleSet } from '../../engine/setup';
import { keepRuleEdits } from '../../store/table/dealDraft';
import { useDealDraft, useStores } from '../stores';
import { type Draft, draftOf } from './RulesForm';

/** Edits of these rules, which outlast their dialog until they are used or set to nothing. */
export function useRulesDraft(
  editor: 'game' | 'rules',
  ruleSet: RuleSet,
): [draft: Draft, setDraft: (draft?: Draft) => void] {
  const stores = useStores();
  const unedited = draftOf(ruleSet);
  const key = JSON.stringify([editor, unedited]);
  return [useDealDraft().ruleEdits?.[key] ?? unedited, (draft) => keepRuleEdits(stores, key, draft)];
}
