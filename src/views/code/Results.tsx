import { Play } from 'lucide-react';
import type { ReactElement } from 'react';
import { FLOW, FUNCTION_NAMES, marksOf } from '../../code/sketch/handout';
import { Problem } from '../../components/Problem';
import { isEmpty } from './actions/drafts';
import { playDraft } from './actions/testing';
import { Checklist } from './Checklist';
import { RolePicker } from './RolePicker';
import { useCode } from './store';
import { SketchWelcome } from './Welcome';
import styles from './CodeView.module.css';

const PARTS = [
  ...FUNCTION_NAMES.map((name) => ({ name, outOf: marksOf(name) })),
  { name: FLOW.name, outOf: FLOW.marks },
];

function SketchChecklist(): ReactElement {
  const testing = useCode((state) => state.testing);
  const isDealing = useCode((state) => state.preparing === 'game');
  if (testing?.kind === 'refused') return <Problem message={testing.message} />;
  const report = testing?.report;
  const play = (
    <button className="primary" aria-disabled={isDealing} onClick={() => void playDraft()}>
      <Play />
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
    <section className={`${styles.results} panel`} aria-label="Results" data-blank={isBlank}>
      {isBlank ? <SketchWelcome /> : <SketchChecklist />}
    </section>
  );
}
