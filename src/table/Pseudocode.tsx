import './notes.css';
import type { ReactElement } from 'react';
import { Listing } from '../components/Listing';
import { codePage } from '../explain/pseudocode/page';
import { wordingOf } from './game/narration';
import { openQuestion } from './game/tableState';
import { useTable } from './store';

export function Pseudocode(): ReactElement {
  const walkTheDeal = useTable((state) => state.walkTheDeal);
  const finishBlock = useTable((state) => state.finishBlock);
  const frame = useTable((state) => state.frame);
  const { steps, position, crash, ending, inLongLoop } = frame;
  const setup = useTable((state) => state.setup);
  const names = useTable((state) => state.names);
  const asking = useTable(openQuestion) !== undefined;
  const program = { rules: setup.rules, typedDeal: setup.deal !== undefined, slip: setup.slip };
  const { stack, caller, lines, current, passed } = codePage(
    steps,
    program,
    wordingOf({ setup, names }),
    ending,
  );
  const atStart = position.round === 0 && position.step === 0;

  return (
    <section className="notes panel" aria-label="Pseudocode">
      <div className="notes-heading">
        <h2 className="call-stack">{stack.join(' › ')}</h2>
        <button
          className="linklike"
          aria-disabled={!atStart && stack.length === 1}
          onClick={() => (atStart ? walkTheDeal : finishBlock)()}
        >
          {atStart ? 'Walk through the deal' : `Finish this ${inLongLoop ? 'loop' : 'call'}`}
        </button>
      </div>
      {caller && (
        <div className="caller">
          <code>{caller.text}</code> <code className="code-value">{!asking && caller.value}</code>
        </div>
      )}
      <Listing
        className="notes-body"
        data-nested={caller !== undefined}
        lines={lines.map(({ text, value }, index) => ({
          text,
          value: asking ? undefined : value,
          isPassed: passed.includes(index),
        }))}
        lit={current}
        isFailed={crash !== undefined}
      />
    </section>
  );
}
