import { type ReactElement, useMemo, useState } from 'react';
import { InputError } from '../../input/schema';
import { readDealDraft } from '../../store/dealDraft';
import { startSetup } from '../../store/games';
import { useDealDraft, useStores, useTable } from '../stores';
import { DealForm } from './DealForm';
import { draftOf, DraftProblem, readDraft, RulesForm } from './RulesForm';

export default function GameEditor({ close }: { close: () => void }): ReactElement {
  const stores = useStores();
  const setup = useTable((state) => state.setup);
  const [draft, setDraft] = useState(draftOf(setup));
  const typed = useDealDraft();
  const reading = useMemo(() => readDealDraft(typed), [typed]);
  const deal = reading instanceof InputError ? undefined : reading?.deal;
  const ruleSet = reading instanceof InputError ? reading : readDraft(draft, deal);

  function start(): void {
    if (ruleSet instanceof InputError) return;
    close();
    startSetup(stores, { ...setup, ...ruleSet, deal });
  }

  return (
    <>
      <div className="game-editor">
        <RulesForm draft={draft} deal={deal} onChange={setDraft} />
        <DealForm reading={reading} />
      </div>
      <DraftProblem draft={draft} deal={deal} onChange={setDraft} />
      <button className="primary push" aria-disabled={ruleSet instanceof InputError} onClick={start}>
        Start this game
      </button>
    </>
  );
}
