import { type ReactElement, useState } from 'react';
import type { CallLine } from '../../code/sketch/play/call';
import { PRINTED_KEPT } from '../../code/sketch/play/script';
import { Dialog } from '../../components/Dialog';
import type { Notation } from '../../explain/notation';
import { closeCall } from './actions/testing';
import { SketchArray } from './ArrayDrawings';
import { MyCode } from './MyCode';
import { useCode } from './store';
import styles from './CallStepper.module.css';

function Stepper({ lines, notation }: { lines: CallLine[]; notation: Notation }): ReactElement {
  const [index, setIndex] = useState(0);
  const last = lines.length - 1;
  const run = lines.slice(0, index + 1);
  const [before, arrays] = [run.slice(0, -1), run].map(
    (some) => some.findLast((line) => line.arrays)?.arrays,
  );
  const { source } = lines[index];
  return (
    <div className={styles.stepper}>
      <div className="row">
        <button aria-disabled={index === 0} onClick={() => setIndex(Math.max(index - 1, 0))}>
          Step back
        </button>
        <button
          className="primary"
          autoFocus
          aria-disabled={index === last}
          onClick={() => setIndex(Math.min(index + 1, last))}
        >
          Step
        </button>
        <input
          type="range"
          aria-label="Line of the call"
          max={last}
          value={index}
          onChange={({ target }) => setIndex(target.valueAsNumber)}
        />
      </div>
      <p role="status" aria-label="Narration" className={index === last ? 'problem' : styles.said}>
        {source.said}
      </p>
      <MyCode
        source={source}
        printed={run
          .map((line) => line.source.printed ?? '')
          .join('')
          .slice(-PRINTED_KEPT)}
        isFault={index === last}
      />
      <div className={styles.arrays}>
        {arrays?.map((array, which) => (
          <SketchArray
            key={which}
            name={array.name}
            state={array}
            notation={notation}
            against={[before?.[which]?.bins, 'written']}
          />
        ))}
      </div>
    </div>
  );
}

export function CallStepper(): ReactElement | null {
  const call = useCode((state) => state.call);
  const testing = useCode((state) => state.testing);
  if (!call || testing?.kind !== 'report') return null;
  return (
    <Dialog title={`Inside ${call.name}`} wide onClose={closeCall}>
      {() => <Stepper lines={call.lines} notation={testing.report.notation} />}
    </Dialog>
  );
}
