import { type ReactElement, useState } from 'react';
import type { RuleSet } from '../../engine/setup';
import { InputError } from '../../input/schema';
import { draftOf, DraftProblem, readDraft, RulesForm } from './RulesForm';

/** The rules alone, for the Lab and the log check. */
export function RulesEditor({
  ruleSet,
  onUse,
}: {
  ruleSet: RuleSet;
  onUse: (ruleSet: RuleSet) => void;
}): ReactElement {
  const [draft, setDraft] = useState(draftOf(ruleSet));
  const read = readDraft(draft);
  const refused = read instanceof InputError;
  return (
    <>
      <RulesForm draft={draft} onChange={setDraft} />
      <DraftProblem draft={draft} onChange={setDraft} />
      <button className="primary push" aria-disabled={refused} onClick={() => refused || onUse(read)}>
        Use these rules
      </button>
    </>
  );
}
