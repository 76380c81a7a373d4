import { type ReactElement, useMemo, useState } from 'react';
import { InputError } from '../../formats/schema';
import { startMatch } from '../../store/games';
import { useTable } from '../../store/state';
import { readDealDraft, useDealDraft } from './dealDraft';
import { DealForm } from './DealForm';
import { draftOf, DraftProblem, readDraft, RulesForm } from './RulesForm';

export default function GameEditor({ close }: { close: () => void }): ReactElement {
  const match = useTable((state) => state.match);
  const [draft, setDraft] = useState(draftOf(match));
  const typed = useDealDraft();
  const reading = useMemo(() => readDealDraft(typed), [typed]);
  const deal = reading instanceof InputError ? undefined : reading?.deal;
  const variant = reading instanceof InputError ? reading : readDraft(draft, deal);

  function start(): void {
    if (variant instanceof InputError) return;
    close();
    startMatch({ ...match, ...variant, deal });
  }

  return (
    <>
      <div className="game-editor">
        <RulesForm draft={draft} deal={deal} onChange={setDraft} />
        <DealForm reading={reading} />
      </div>
      <DraftProblem draft={draft} deal={deal} onChange={setDraft} />
      <button className="primary push" aria-disabled={variant instanceof InputError} onClick={start}>
        Start this game
      </button>
    </>
  );
}
