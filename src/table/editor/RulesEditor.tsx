import type { ReactElement } from 'react';
import type { RuleSet } from '../../engine/setup';
import { InputError } from '../../input/error';
import { DraftProblem, readDraft, RulesForm } from './RulesForm';
import { useRulesDraft } from './useRulesDraft';

/** The rules alone, for the Lab and the log check. */
export function RulesEditor({
  ruleSet,
  onUse,
}: {
  ruleSet: RuleSet;
  onUse: (ruleSet: RuleSet) => void;
}): ReactElement {
  const [draft, setDraft] = useRulesDraft('rules', ruleSet);
  const read = readDraft(draft);
  const refused = read instanceof InputError;

  function use(): void {
    if (refused) return;
    setDraft(undefined);
    onUse(read);
  }

  return (
    <>
      <RulesForm draft={draft} onChange={setDraft} />
      <DraftProblem draft={draft} onChange={setDraft} />
      <button className="primary push" aria-disabled={refused} onClick={use}>
        Use these rules
      </button>
    </>
  );
}
