import { type ReactElement, useEffect, useLayoutEffect, useRef } from 'react';
import type { Doubt } from '../../check/findings';
import { Problem } from '../../components/Problem';
import { presetRuleSet } from '../../input/ruleSet';
import { reveal } from '../../page/reveal';
import { usePage } from '../../page/store';
import { plainText } from '../../words/text';
import { CheckSwitch } from '../CheckSwitch';
import { ClassResults } from '../marking/ClassResults';
import { backToClass, closeClass, useMarking } from '../marking/store';
import { exampleLog } from './exampleLog';
import { Findings } from './Findings';
import { LogForm } from './LogForm';
import { OpenedLog } from './OpenedLog';
import { Fits, GameChoices } from './OtherRules';
import { RulesChoice } from './RulesChoice';
import { checker, followCheckRules, loadLog, setCheckRules, useCheck } from './store';
import { WHAT_TO_PRINT_ID, WhatToPrint } from './WhatToPrint';
import { clearOutcome, followOpenedLog } from './wholeClass';
import styles from './CheckView.module.css';
import bench from '../Workbench.module.css';

const STATUS = { checking: 'Checking…', cancelled: 'The check was cancelled.' };

function Invitation(): ReactElement {
  // An example would not keep to a deal that is set, and must not erase it.
  const isEmpty = useCheck(({ text, deal }) => text.trim() === '' && !deal);
  const show = (kind: 'right' | 'wrong'): void => {
    setCheckRules(presetRuleSet('suit-war'));
    loadLog(exampleLog(kind), 'The example');
  };
  return (
    <>
      <p className="soft">
        Add a few prints to it, and paste its output. You get the first line that breaks the rules. Your own
        messages can stay: they are not read.
      </p>
      {isEmpty && (
        <p className="row">
          <button onClick={() => show('right')}>Try a right log</button>
          <button onClick={() => show('wrong')}>Try a wrong log</button>
        </p>
      )}
    </>
  );
}

/** Only input that cannot be used is an error. Missing prints, and rules that are not known, are the next step. */
function NoVerdict({ message, doubt }: { message: string; doubt?: Doubt }): ReactElement {
  if (doubt?.lacksPrints)
    return (
      <div className="stack" role="status">
        <p className="answer">First add the prints.</p>
        <p>
          The check reads only lines such as <code>Round 1: KH vs 4C</code>, and this log has none yet.{' '}
          <button className="linklike" onClick={() => reveal(document.getElementById(WHAT_TO_PRINT_ID))}>
            What to print
          </button>{' '}
          has them in your language, and shows where each goes.
        </p>
      </div>
    );
  if (doubt?.asksGame)
    return (
      <div className="stack" role="status">
        <p>{message}</p>
        <GameChoices choices={doubt.choices} />
      </div>
    );
  return (
    <div className="stack">
      <Problem message={message} />
      <Fits fits={doubt?.choices ?? []} />
    </div>
  );
}

function leaveLog(): void {
  clearOutcome();
  backToClass();
}

function OneResult(): ReactElement {
  const outcome = useCheck((state) => state.outcome);
  const opened = useCheck((state) => state.opened);
  const hasClass = useMarking(({ marking }) => marking?.view === 'check');
  return (
    <>
      {hasClass && (
        <p className="row">
          <button onClick={leaveLog}>Back to the class</button>
          {opened?.log && <strong>{plainText(opened.log.file)}</strong>}
        </p>
      )}
      <div>
        <div aria-live="polite">
          {outcome?.kind === 'report' && (
            <p className={`${styles.verdict} answer`} data-verdict={outcome.report.verdict}>
              {outcome.report.headline}
            </p>
          )}
          {(outcome?.kind === 'checking' || outcome?.kind === 'cancelled') && (
            <p className="answer soft">{STATUS[outcome.kind]}</p>
          )}
        </div>
        {outcome?.kind === 'refused' && <NoVerdict {...outcome} />}
        {!outcome && <p className="answer">Your program runs, but is it right?</p>}
      </div>
      {outcome?.kind === 'report' && <Findings report={outcome.report} />}
      {!outcome && <Invitation />}
    </>
  );
}

export default function CheckView(): ReactElement {
  const rules = usePage((state) => state.checking);
  const outcome = useCheck((state) => state.outcome);
  const marking = useMarking(({ marking }) => (marking?.view === 'check' ? marking : undefined));
  const openedLog = useCheck((state) => state.opened?.log);
  const student = usePage((state) => state.student);
  const submissions = marking?.batches;
  const results = useRef<HTMLElement>(null);
  useEffect(() => void checker(), []);
  useLayoutEffect(() => followCheckRules(), [rules]);
  useLayoutEffect(() => followOpenedLog(), [student, marking?.rules, marking?.deal]);
  useEffect(() => {
    // Someone who is trying other rules keeps their place among them.
    const choosing = document.activeElement?.matches('main [type=radio], main select');
    if (!choosing && (outcome?.kind === 'report' || outcome?.kind === 'refused')) reveal(results.current);
  }, [outcome]);
  useEffect(() => {
    if (submissions) reveal(results.current);
  }, [submissions]);
  return (
    <main className={`${bench.workbench} ${styles.check}`} data-class={marking !== undefined}>
      <div className="panel stack">
        <CheckSwitch />
        <RulesChoice rules={rules} />
        {openedLog && <OpenedLog log={openedLog} />}
        {!marking && <WhatToPrint rules={rules} />}
      </div>
      <div className="stack">
        {!openedLog && <LogForm />}
        <section ref={results} className="panel stack" aria-label="Results">
          {marking && !outcome ? (
            <ClassResults marking={marking}>
              <button onClick={closeClass}>Close the class</button>
            </ClassResults>
          ) : (
            <OneResult />
          )}
        </section>
      </div>
    </main>
  );
}
