import './check.css';
import { type ReactElement, useEffect, useLayoutEffect, useRef } from 'react';
import { presetRuleSet } from '../../input/ruleSet';
import { readyChecker } from '../../store/check/connection';
import { followCheckRules, loadLog, setCheckRules } from '../../store/check/oneLog';
import { clearOutcome, followOpenedLog } from '../../store/check/wholeClass';
import { backToClass, closeClass } from '../../store/marking/marking';
import { plainText } from '../../words/text';
import { Problem } from '../common/Problem';
import { reveal } from '../common/reveal';
import { ClassResults } from '../marking/ClassResults';
import { useCheck, useMarking, usePage, useStores } from '../stores';
import { exampleLog } from './exampleLog';
import { Findings } from './Findings';
import { LogForm } from './LogForm';
import { ReadingView } from './ReadingView';
import { TestTheCode } from './TestTheCode';
import { WhatToPrintButton } from './WhatToPrint';

const STATUS = { checking: 'Checking…', cancelled: 'The check was cancelled.' };

function Invitation(): ReactElement {
  const stores = useStores();
  // An example would not keep to a deal that is set, and must not erase it.
  const isEmpty = useCheck(({ text, deal }) => text.trim() === '' && !deal);
  const show = (kind: 'right' | 'wrong'): void => {
    setCheckRules(stores, presetRuleSet('suit-war'));
    loadLog(stores, exampleLog(kind), 'The example');
  };
  return (
    <>
      <p className="soft">
        Paste what it printed: a game, a deck, its arrays, or the error that stopped it. The check shows the
        first line that breaks the rules, or says that it cannot tell.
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

function OneResult(): ReactElement {
  const stores = useStores();
  const outcome = useCheck((state) => state.outcome);
  const likeliest = outcome?.kind === 'refused' ? outcome.likeliest : undefined;
  const opened = useCheck((state) => state.opened);
  const hasClass = useMarking(({ marking }) => marking?.view === 'check');
  return (
    <>
      {hasClass && (
        <p className="row">
          <button onClick={() => (clearOutcome(stores), backToClass(stores))}>Back to the class</button>
          {opened?.log && <strong>{plainText(opened.log.file)}</strong>}
        </p>
      )}
      <div className="lead">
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
      {outcome?.kind === 'refused' && outcome.reading && (
        <>
          {likeliest && (
            <p>
              <button onClick={() => setCheckRules(stores, likeliest)}>Yes, those are the rules</button>
            </p>
          )}
          <ReadingView reading={outcome.reading} isOpen />
          <p>
            A log is surest to be read if it has the lines in <WhatToPrintButton />.
          </p>
          <TestTheCode />
        </>
      )}
      {!outcome && <Invitation />}
    </>
  );
}

export default function CheckView(): ReactElement {
  const stores = useStores();
  const rules = usePage((state) => state.checking);
  const outcome = useCheck((state) => state.outcome);
  const marking = useMarking(({ marking }) => (marking?.view === 'check' ? marking : undefined));
  const student = usePage((state) => state.student);
  const submissions = marking?.batches;
  const results = useRef<HTMLElement>(null);
  useEffect(() => void readyChecker(stores), [stores]);
  useLayoutEffect(() => followCheckRules(stores), [stores, rules]);
  useLayoutEffect(() => followOpenedLog(stores), [stores, student, marking?.rules, marking?.deal]);
  useEffect(() => {
    // Someone who is trying other rules keeps their place among them.
    const choosing = document.activeElement?.matches('main [type=radio], main select');
    if (!choosing && (outcome?.kind === 'report' || outcome?.kind === 'refused')) reveal(results.current);
  }, [outcome]);
  useEffect(() => {
    if (submissions) reveal(results.current);
  }, [submissions]);
  return (
    <main className="workbench check">
      <LogForm rules={rules} />
      <section ref={results} className="panel stack" aria-label="Results">
        {marking && !outcome ? (
          <ClassResults marking={marking}>
            <button onClick={() => closeClass(stores)}>Close the class</button>
          </ClassResults>
        ) : (
          <OneResult />
        )}
      </section>
    </main>
  );
}
