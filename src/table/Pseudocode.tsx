import type { ReactElement } from 'react';
import { Listing } from '../components/Listing';
import { openedCalls } from '../explain/pseudocode/openedCalls';
import { codePage } from '../explain/pseudocode/page';
import { CodePanel } from './CodePanel';
import { narrate, wordingOf } from './game/narration';
import { openQuestion } from './game/tableState';
import { useTable } from './store';

export function Pseudocode(): ReactElement {
  const state = useTable((all) => all);
  const { setup, walkTheDeal, finishBlock } = state;
  const { steps, position, crash, ending, inLongLoop } = state.frame;
  const program = { rules: setup.rules, typedDeal: setup.deal !== undefined, slip: setup.slip };
  const page = codePage(steps, program, wordingOf(state), ending);
  const { lines, lit } = openedCalls(page, program);
  const atStart = position.round === 0 && position.step === 0;
  const action = (
    <button
      className="linklike"
      aria-disabled={!atStart && page.stack.length === 1}
      onClick={() => (atStart ? walkTheDeal : finishBlock)()}
    >
      {atStart ? 'Walk through the deal' : `Finish this ${inLongLoop ? 'loop' : 'call'}`}
    </button>
  );
  return (
    <CodePanel
      label="Pseudocode"
      heading={page.stack.join(' › ')}
      action={!crash && action}
      reason={crash ? narrate(state) : undefined}
    >
      <Listing
        lines={openQuestion(state) ? lines.map((line) => ({ ...line, value: undefined })) : lines}
        lit={lit}
        isFailed={crash !== undefined}
      />
    </CodePanel>
  );
}
