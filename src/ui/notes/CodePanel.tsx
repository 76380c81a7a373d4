import './notes.css';
import './code.css';
import type { ReactElement } from 'react';
import { codePage } from '../../explain/pseudocode/page';
import { wordingOf } from '../../store/table/narration';
import { finishBlock } from '../../store/table/playback';
import { walkTheDeal } from '../../store/table/seeking';
import { openQuestion } from '../../store/table/state';
import { useStores, useTable } from '../stores';
import { useLitLine } from './useLitLine';

export function CodePanel(): ReactElement {
  const stores = useStores();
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

  const list = useLitLine(frame);

  return (
    <section className="notes panel" aria-label="Pseudocode">
      <div className="notes-heading">
        <h2 className="call-stack">{stack.join(' › ')}</h2>
        <button
          className="linklike"
          aria-disabled={!atStart && stack.length === 1}
          onClick={() => (atStart ? walkTheDeal : finishBlock)(stores)}
        >
          {atStart ? 'Walk through the deal' : `Finish this ${inLongLoop ? 'loop' : 'call'}`}
        </button>
      </div>
      {caller && (
        <div className="caller">
          <code>{caller.text}</code> <code className="code-value">{!asking && caller.value}</code>
        </div>
      )}
      <div ref={list} className="notes-body code" tabIndex={0} data-nested={caller !== undefined}>
        {lines.map(({ text, value }, index) => (
          <div
            key={index}
            data-line={index + 1}
            data-passed={passed.includes(index) || undefined}
            aria-current={index === current ? 'step' : undefined}
            data-failed={(index === current && crash !== undefined) || undefined}
          >
            <code>{text}</code> <code className="code-value">{!asking && value}</code>
          </div>
        ))}
      </div>
    </section>
  );
}
