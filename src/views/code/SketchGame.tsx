import { ArrowLeft } from 'lucide-react';
import { type ReactElement, useEffect, useRef } from 'react';
import { FUNCTION_NAMES } from '../../code/sketch/handout';
import type { SketchStep } from '../../code/sketch/play/script';
import { useFileDrop } from '../../components/useFileDrop';
import { START } from '../../input/link';
import { filesDropped } from '../../page/pickedFiles';
import { bringIntoView, reveal } from '../../page/reveal';
import { samePlace } from '../../replay/replay';
import type { TableState } from '../../table/game/tableState';
import { useTable } from '../../table/store';
import { TableView } from '../../table/TableView';
import { listed } from '../../words/text';
import { openFiles } from './actions/editing';
import { backToCode, playDraft } from './actions/testing';
import { MyCode } from './MyCode';
import { useCode } from './store';
import styles from './SketchGame.module.css';

const FEW = 6;

const stepOnShow = ({ frame }: TableState): SketchStep => frame.steps.at(-1) as SketchStep;

function tellBorrowed(borrowed: string[]): string {
  if (borrowed.length === 0) return 'All of it is your own.';
  const own = FUNCTION_NAMES.filter((name) => !borrowed.includes(name));
  const variables = borrowed.slice(FUNCTION_NAMES.length - own.length);
  const functions = own.length > 0 ? `every function except ${listed(own)}` : 'every function';
  return `Borrowed from War Table: ${listed(own.length > FEW ? borrowed : [...variables, functions])}.`;
}

function Bar(): ReactElement {
  const borrowed = useCode((state) => state.borrowed) ?? [];
  const isDealing = useCode((state) => state.preparing === 'game');
  const fault = useTable((state) => (state.frame.crash ? stepOnShow(state).source : undefined));
  const bar = useRef<HTMLElement>(null);
  useEffect(() => {
    reveal(bar.current);
    bringIntoView(bar.current, 'start');
  }, []);
  const lead = fault ? 'A fault has stopped the game.' : 'This is your sketch’s game.';
  return (
    <section ref={bar} className={styles.bar} aria-label="Your sketch">
      <button onClick={() => backToCode(fault)}>
        <ArrowLeft />
        Back to my code
      </button>
      <p>
        <strong className={fault && 'red'}>{isDealing ? 'Dealing…' : lead}</strong> {tellBorrowed(borrowed)}
      </p>
    </section>
  );
}

function RunningSketch(): ReactElement {
  const walkTheDeal = useTable((state) => state.walkTheDeal);
  const finishBlock = useTable((state) => state.finishBlock);
  const { source, printedBefore } = useTable(stepOnShow);
  const isFault = useTable((state) => state.frame.crash !== undefined);
  const atStart = useTable((state) => samePlace(state.frame.position, START));
  return (
    <MyCode
      source={source}
      printed={printedBefore + (source.printed ?? '')}
      isFault={isFault}
      reason={isFault ? [source.said] : undefined}
    >
      {isFault ? (
        <button className="primary" onClick={() => backToCode(source)}>
          Edit {source.line ? `line ${source.line}` : 'my code'}
        </button>
      ) : (
        <button
          className="linklike"
          aria-disabled={!atStart && source.stack.length === 1}
          onClick={() => (atStart ? walkTheDeal : finishBlock)()}
        >
          {atStart ? 'Walk through the deal' : 'Finish this call'}
        </button>
      )}
    </MyCode>
  );
}

export function SketchGame(): ReactElement {
  useFileDrop((files, entries) => {
    backToCode();
    void openFiles(filesDropped(files, entries));
  });
  useEffect(() => {
    // The editor takes the focus itself if it is to go to a line.
    return () =>
      queueMicrotask(
        () => document.activeElement === document.body && reveal(document.querySelector('main')),
      );
  }, []);
  return (
    <>
      <Bar />
      <TableView code={<RunningSketch />} onNewGame={() => void playDraft()} />
    </>
  );
}
