import './notes.css';
import { type ReactElement, useLayoutEffect, useRef } from 'react';
import { codePage } from '../../explain/pseudocode/page';
import { wordingOf } from '../../store/narration';
import { finishBlock } from '../../store/playback';
import { walkTheDeal } from '../../store/seeking';
import { useStores, useTable } from '../stores';

export function CodePanel(): ReactElement {
  const stores = useStores();
  const { steps, position, crash, inLongLoop } = useTable((state) => state.frame);
  const setup = useTable((state) => state.setup);
  const names = useTable((state) => state.names);
  const program = { rules: setup.rules, typedDeal: setup.deal !== undefined, slip: setup.slip };
  const { stack, caller, lines, current } = codePage(steps, program, wordingOf({ setup, names }));
  const atStart = position.round === 0 && position.step === 0;

  // Not scrollIntoView, which would drag the whole page along on a phone.
  const list = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const line = list.current?.querySelector<HTMLElement>('[aria-current]');
    const above = (line?.previousElementSibling ?? line) as HTMLElement | null | undefined;
    if (list.current && above) list.current.scrollTop = above.offsetTop;
  }, [steps]);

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
      {caller && <code className="caller">{caller}</code>}
      <div ref={list} className="notes-body code" tabIndex={0} data-nested={caller !== undefined}>
        {lines.map(({ text, value }, index) => (
          <div
            key={index}
            aria-current={index === current ? 'step' : undefined}
            data-failed={(index === current && crash !== undefined) || undefined}
          >
            <code>{text}</code> <code className="code-value">{value}</code>
          </div>
        ))}
      </div>
    </section>
  );
}
