import type { ReactElement } from 'react';
import { FLOW, FUNCTION_NAMES, marksOf } from '../../code/sketch/handout';
import { FileButton } from '../../components/FileButton';
import { Problem } from '../../components/Problem';
import { filesChosen } from '../../page/pickedFiles';
import { markSketches } from './actions/classOfSketches';
import { isEmpty } from './actions/drafts';
import { startFromStubs, tryExample } from './actions/editing';
import { playDraft } from './actions/testing';
import { Checklist } from './Checklist';
import { RolePicker } from './RolePicker';
import { useCode } from './store';

const PARTS = [
  ...FUNCTION_NAMES.map((name) => ({ name, outOf: marksOf(name) })),
  { name: FLOW.name, outOf: FLOW.marks },
];

function Welcome(): ReactElement {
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
        <button className="primary" onClick={startFromStubs}>
          Start from stubs
        </button>
        <button onClick={tryExample}>Try an example</button>
      </div>
      <p className="soft">
        To mark a class, drop the zip that your course site exports, or{' '}
        <FileButton
          className="linklike"
          label="open a folder"
          folder
          onFiles={(files) => void markSketches(filesChosen(files))}
        />
        .
      </p>
    </div>
  );
}

function SketchChecklist(): ReactElement {
  const testing = useCode((state) => state.testing);
  const isDealing = useCode((state) => state.preparing === 'game');
  if (testing?.kind === 'refused') return <Problem message={testing.message} />;
  const report = testing?.report;
  const play = (
    <button className="primary" aria-disabled={isDealing} onClick={() => void playDraft()}>
      Play my code
    </button>
  );
  return (
    <Checklist
      parts={PARTS}
      result={report?.result}
      report={report}
      action={play}
      remark={isDealing ? 'Dealing…' : undefined}
    >
      <RolePicker choices={report?.choices} />
    </Checklist>
  );
}

export function Results(): ReactElement {
  const isBlank = useCode(({ draft }) => isEmpty(draft));
  return (
    <section className="code-results panel" aria-label="Results" data-blank={isBlank}>
      {isBlank ? <Welcome /> : <SketchChecklist />}
    </section>
  );
}
