import './check.css';
import { type ReactElement, useMemo } from 'react';
import { variantOf } from '../../formats/plan';
import { InputError } from '../../formats/schema';
import { checkLog, useCheck } from '../../store/check';
import { useTable } from '../../store/state';
import { Problem } from '../common/Problem';
import { LogForm } from './LogForm';
import { Verdict } from './Verdict';

export default function CheckView(): ReactElement {
  const match = useTable((state) => state.match);
  const own = useTable((state) => state.checking);
  const variant = useMemo(() => own ?? variantOf(match), [own, match]);
  const submitted = useCheck((state) => state.submitted);
  const result = useMemo(
    () => (submitted === undefined ? undefined : checkLog(submitted, variant)),
    [submitted, variant],
  );
  const checked = result instanceof InputError ? undefined : result;
  return (
    <main className="workbench check">
      <LogForm variant={variant} />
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
