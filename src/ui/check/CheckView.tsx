import './check.css';
import { type ReactElement, useMemo } from 'react';
import { checkLog } from '../../check/check';
import { ruleSetOf } from '../../input/plan';
import { attempt, InputError } from '../../input/schema';
import { Problem } from '../common/Problem';
import { useCheck, useTable } from '../stores';
import { LogForm } from './LogForm';
import { Verdict } from './Verdict';

export default function CheckView(): ReactElement {
  const setup = useTable((state) => state.setup);
  const own = useTable((state) => state.checking);
  const ruleSet = useMemo(() => own ?? ruleSetOf(setup), [own, setup]);
  const submitted = useCheck((state) => state.submitted);
  const result = useMemo(
    () => (submitted === undefined ? undefined : attempt(() => checkLog(submitted, ruleSet))),
    [submitted, ruleSet],
  );
  const checked = result instanceof InputError ? undefined : result;
  return (
    <main className="workbench check">
      <LogForm ruleSet={ruleSet} />
      <section className="panel stack" aria-label="Results">
        <div aria-live="polite">
          {checked && (
            <p className="answer verdict" data-ok={!checked.found.departure}>
              {checked.report.headline}
            </p>
          )}
        </div>
        {result instanceof InputError && <Problem message={result.message} />}
        {checked && <Verdict checked={checked} />}
        {!result && (
          <>
            <p className="answer">Your program runs, but is it right?</p>
            <p className="soft">
              Give it what your program printed. It needs no seed and no deal: it learns each card when it is
              first played, follows the rules, and finds the first round that they cannot produce.
            </p>
          </>
        )}
      </section>
    </main>
  );
}
