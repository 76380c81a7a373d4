import { type ReactElement, useState } from 'react';
import { InputError } from '../../formats/schema';
import type { Variant } from '../../formats/variant';
import { draftOf, DraftProblem, readDraft, RulesForm } from './RulesForm';

/** The rules alone, for the Lab and the log check. */
export function RulesEditor({
  variant,
  onUse,
}: {
  variant: Variant;
  onUse: (variant: Variant) => void;
}): ReactElement {
  const [draft, setDraft] = useState(draftOf(variant));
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
