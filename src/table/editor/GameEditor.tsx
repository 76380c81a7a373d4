import { type ReactElement, useMemo } from 'react';
import { Problem } from '../../components/Problem';
import { rulesForStrengths, STRENGTHS_WARNING } from '../../input/deal/strengths';
import { InputError } from '../../input/error';
import { useTable } from '../store';
import { DealForm } from './DealForm';
import { DraftProblem, readDraft, RulesForm } from './RulesForm';
import { readDealDraft, useDealDraft } from './store';
import { useRulesDraft } from './useRulesDraft';
import styles from './GameEditor.module.css';

export default function GameEditor({ close }: { close: () => void }): ReactElement {
  const startSetup = useTable((state) => state.startSetup);
  const setup = useTable((state) => state.setup);
  const [draft, setDraft] = useRulesDraft('game', setup);
  const typed = useDealDraft();
  const reading = useMemo(() => readDealDraft(typed), [typed]);
  const deal = reading instanceof InputError ? undefined : reading?.deal;
  const ruleSet = reading instanceof InputError ? reading : readDraft(draft, deal);
  const asStrengths = !(reading instanceof InputError) && reading?.asStrengths;
  const mends = deal && asStrengths ? rulesForStrengths(draft.rules, deal) : {};

  function start(): void {
    if (ruleSet instanceof InputError) return;
    close();
    setDraft(undefined);
    startSetup({ ...setup, ...ruleSet, deal });
  }

  return (
    <>
      <div className={styles.editor}>
        <RulesForm draft={draft} deal={deal} onChange={setDraft} />
        <DealForm reading={reading} />
      </div>
      <div className={`${styles.start} stack`}>
        <DraftProblem draft={draft} deal={deal} onChange={setDraft} />
        {Object.keys(mends).length > 0 && (
          <Problem message={STRENGTHS_WARNING}>
            <button onClick={() => setDraft({ ...draft, rules: { ...draft.rules, ...mends } })}>
              Let the higher number win
            </button>
          </Problem>
        )}
        <button className="primary push" aria-disabled={ruleSet instanceof InputError} onClick={start}>
          Start this game
        </button>
      </div>
    </>
  );
}
