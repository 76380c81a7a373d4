import './check.css';
import { type ReactElement, useEffect, useLayoutEffect, useRef } from 'react';
import { checkRulesOf, followCheckRules, readyChecker } from '../../store/check';
import { Problem } from '../common/Problem';
import { useCheck, useStores, useTable } from '../stores';
import { Findings } from './Findings';
import { LogForm } from './LogForm';

const STATUS = { checking: 'Checking…', cancelled: 'The check was cancelled.' };

export default function CheckView(): ReactElement {
  const stores = useStores();
  const rules = useTable(checkRulesOf);
  const outcome = useCheck((state) => state.outcome);
  const lead = useRef<HTMLDivElement>(null);
  useEffect(() => void readyChecker(stores), [stores]);
  useLayoutEffect(() => followCheckRules(stores), [stores, rules]);
  // On a phone the result lies below the form.
  useEffect(() => {
    if (outcome?.kind === 'report' || outcome?.kind === 'refused')
      lead.current?.scrollIntoView({ block: 'nearest' });
  }, [outcome]);
  return (
    <main className="workbench check">
      <LogForm rules={rules} />
      <section className="panel stack" aria-label="Results">
        <div className="lead" ref={lead}>
          <div aria-live="polite">
            {outcome?.kind === 'report' && (
              <p className="answer verdict" data-verdict={outcome.report.verdict}>
                {outcome.report.headline}
              </p>
            )}
            {(outcome?.kind === 'checking' || outcome?.kind === 'cancelled') && (
              <p className="answer soft">{STATUS[outcome.kind]}</p>
            )}
          </div>
          {outcome?.kind === 'refused' && <Problem message={outcome.message} />}
          {!outcome && <p className="answer">Your program runs, but is it right?</p>}
        </div>
        {outcome?.kind === 'report' && <Findings report={outcome.report} />}
        {!outcome && (
          <p className="soft">
            Paste whatever it printed: a game, a deck, a shuffle, its arrays, or the error that stopped it.
            The check holds every line to the rules, and shows the first one that cannot be.
          </p>
        )}
      </section>
    </main>
  );
}
