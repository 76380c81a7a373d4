import type { ReactElement } from 'react';
import type { TestResult } from '../../code/checklist';
import { FLOW, FUNCTION_NAMES, marksOf } from '../../code/sketch/handout';
import { isEmpty } from '../../store/code/drafts';
import { startFromStubs, tryExample } from '../../store/code/editing';
import { playDraft } from '../../store/code/testing';
import { counted } from '../../words/numbers';
import { Problem } from '../common/Problem';
import { useCode, useStores } from '../stores';
import { Errors, Part } from './Part';
import { RolePicker } from './RolePicker';

const PARTS = [
  ...FUNCTION_NAMES.map((name) => ({ name, outOf: marksOf(name) })),
  { name: FLOW.name, outOf: FLOW.marks },
];

function Welcome(): ReactElement {
  const stores = useStores();
  return (
    <div className="welcome stack">
      <p className="answer">Write Suit War one function at a time.</p>
      <ol>
        <li>Type a function, or paste the sketch that you have so far.</li>
        <li>It is tested as you type. If it fails, you see the call, the arrays and your line.</li>
        <li>
          Watch it play a whole game on the table. We lend you the functions that you have yet to write.
        </li>
      </ol>
      <div className="row">
        <button className="primary" onClick={() => startFromStubs(stores)}>
          Start from stubs
        </button>
        <button onClick={() => tryExample(stores)}>Try an example</button>
      </div>
    </div>
  );
}

function remarkOn({ ok, unchecked }: TestResult): string {
  if (ok) return 'Every part is right.';
  return unchecked > 0 ? `${counted(unchecked, 'mark')} not judged` : '';
}

function Total({ result }: { result?: TestResult }): ReactElement {
  const stores = useStores();
  const isDealing = useCode((state) => state.preparing === 'game');
  return (
    <div className="total">
      <div role="status" aria-busy={!result}>
        {result ? (
          <p className="answer">
            {result.marks} of {result.outOf} marks{' '}
            <span className="soft">{isDealing ? 'Dealing…' : remarkOn(result)}</span>
          </p>
        ) : (
          <p className="answer soft" aria-hidden>
            Testing…
          </p>
        )}
      </div>
      <button className="primary" aria-disabled={isDealing} onClick={() => void playDraft(stores)}>
        Play my code
      </button>
      <div className="tally" aria-hidden>
        {PARTS.map(({ name, outOf }, index) => (
          <i key={name} style={{ flexGrow: outOf }} data-shade={result?.parts[index].status} />
        ))}
      </div>
    </div>
  );
}

function Checklist(): ReactElement {
  const testing = useCode((state) => state.testing);
  if (testing?.kind === 'refused') return <Problem message={testing.message} />;
  const report = testing?.report;
  return (
    <>
      <Total result={report?.result} />
      <div className="checklist">
        {report && <Errors result={report.result} />}
        <RolePicker choices={report?.choices} />
        <ol>
          {PARTS.map((part, index) => (
            <Part key={part.name} {...part} judged={report?.result.parts[index]} report={report} />
          ))}
        </ol>
        <p className="soft small-print">These marks are War Table’s, and do not predict a marker’s.</p>
      </div>
    </>
  );
}

export function Results(): ReactElement {
  const isBlank = useCode(({ draft }) => isEmpty(draft));
  return (
    <section className="code-results panel" aria-label="Results" data-blank={isBlank}>
      {isBlank ? <Welcome /> : <Checklist />}
    </section>
  );
}
