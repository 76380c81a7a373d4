import { type ReactElement, useEffect } from 'react';
import { FUNCTION_NAMES } from '../../code/sketch/handout';
import type { SketchStep } from '../../code/sketch/play/script';
import { START } from '../../input/link';
import { samePlace } from '../../replay/replay';
import { openFiles } from '../../store/code/editing';
import { backToCode, playDraft } from '../../store/code/testing';
import { finishBlock } from '../../store/table/playback';
import { walkTheDeal } from '../../store/table/seeking';
import type { TableState } from '../../store/table/state';
import { listed } from '../../words/text';
import { filesDropped } from '../common/folders';
import { reveal } from '../common/reveal';
import { useFileDrop } from '../common/useFileDrop';
import { useCode, useStores, useTable } from '../stores';
import { TableView } from '../TableView';
import { MyCode } from './MyCode';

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
  const stores = useStores();
  const borrowed = useCode((state) => state.borrowed) ?? [];
  const isDealing = useCode((state) => state.preparing === 'game');
  const fault = useTable((state) => (state.frame.crash ? stepOnShow(state).source : undefined));
  const lead = fault ? 'A fault has stopped the game.' : 'This is your sketch’s game.';
  return (
    <section className="sketch-bar" aria-label="Your sketch">
      <button onClick={() => backToCode(stores, fault)}>Back to my code</button>
      <p>
        <strong className={fault && 'red'}>{isDealing ? 'Dealing…' : lead}</strong> {tellBorrowed(borrowed)}
      </p>
    </section>
  );
}

function RunningSketch(): ReactElement {
  const stores = useStores();
  const { source, printedBefore } = useTable(stepOnShow);
  const isFault = useTable((state) => state.frame.crash !== undefined);
  const atStart = useTable((state) => samePlace(state.frame.position, START));
  return (
    <MyCode source={source} printed={printedBefore + (source.printed ?? '')} isFault={isFault}>
      {isFault ? (
        <button className="primary" onClick={() => backToCode(stores, source)}>
          Edit {source.line ? `line ${source.line}` : 'my code'}
        </button>
      ) : (
        <button
          className="linklike"
          aria-disabled={!atStart && source.stack.length === 1}
          onClick={() => (atStart ? walkTheDeal : finishBlock)(stores)}
        >
          {atStart ? 'Walk through the deal' : 'Finish this call'}
        </button>
      )}
    </MyCode>
  );
}

export function SketchGame(): ReactElement {
  const stores = useStores();
  useFileDrop((files, entries) => {
    backToCode(stores);
    void openFiles(stores, filesDropped(files, entries));
  });
  useEffect(() => {
    reveal(document.querySelector('.sketch-bar'));
    // The editor takes the focus itself if it is to go to a line.
    return () =>
      queueMicrotask(
        () => document.activeElement === document.body && reveal(document.querySelector('main')),
      );
  }, []);
  return (
    <>
      <Bar />
      <TableView code={<RunningSketch />} onNewGame={() => void playDraft(stores)} />
    </>
  );
}
