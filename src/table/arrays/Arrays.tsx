import { type ReactElement, type RefObject, useRef, useState } from 'react';
import { Switch } from '../../components/Switch';
import { useSize } from '../../components/useSize';
import { PLAYERS } from '../../engine/cards';
import { renamed } from '../../explain/notation';
import { bringIntoView } from '../../page/reveal';
import { usePage } from '../../page/store';
import { isOnLine } from '../game/narration';
import { isYetToBegin } from '../game/tableState';
import { useNotation, useTable } from '../store';
import { DeckArray } from './DeckArray';
import { footnote } from './footnote';
import { HandArray } from './HandArray';
import { fitAcross } from './ringGeometry';
import { useChangeInView } from './useChangeInView';

function Footnote({ ref }: { ref: RefObject<HTMLParagraphElement | null> }): ReactElement {
  const inspect = useTable((state) => state.inspect);
  return (
    <p ref={ref} className="footnote" tabIndex={-1} onBlur={() => inspect(undefined)}>
      {renamed(useTable(footnote), useNotation())}
    </p>
  );
}

function Tools(): ReactElement | null {
  const setShowTable = useTable((state) => state.setShowTable);
  const setArrayShape = useTable((state) => state.setArrayShape);
  const isRing = useTable((state) => state.arrayShape === 'ring');
  const showTable = useTable((state) => state.showTable);
  // Rows by round have room enough, so a first visit is spared the second switch.
  const wantsRoom = useTable((state) => state.ask || isOnLine(state)) || isRing || !showTable;
  // The first screen has controls enough.
  const isFirstScreen = useTable(isYetToBegin);
  const showsMore = usePage((state) => state.showsMore);
  const [hasShown, setHasShown] = useState(false);
  if (!hasShown && (!isFirstScreen || wantsRoom || showsMore)) setHasShown(true);
  if (!hasShown) return null;
  return (
    <div className="array-tools">
      {wantsRoom && <Switch label="Show table" on={showTable} onChange={setShowTable} />}
      <Switch label="Ring" on={isRing} onChange={(on) => setArrayShape(on ? 'ring' : 'rows')} />
    </div>
  );
}

function Hands({ onPick }: { onPick: () => void }): ReactElement {
  const shape = useTable((state) => state.arrayShape);
  const holdsDeck = useTable((state) => !state.showTable && state.frame.picture.deck.length > 0);
  const [ref, size] = useSize();
  useChangeInView(ref);
  return (
    <div
      ref={ref}
      className="hands"
      data-shape={shape}
      data-across={shape === 'ring' && !holdsDeck && fitAcross(size)}
    >
      {holdsDeck && <DeckArray />}
      {PLAYERS.map((player) => (
        <HandArray key={player} player={player} onPick={onPick} />
      ))}
    </div>
  );
}

export function Arrays(): ReactElement {
  const decoding = useRef<HTMLParagraphElement>(null);

  // A mouse or a key has decoded the bin already, beside it; a finger has not, and the page may be long.
  function showDecoding(): void {
    if (!matchMedia('(hover: none), (width < 62em)').matches) return;
    decoding.current?.focus({ preventScroll: true });
    bringIntoView(decoding.current);
  }

  return (
    <section className="arrays panel" aria-label="Arrays">
      <Hands onPick={showDecoding} />
      <div className="arrays-foot">
        <div>
          <Footnote ref={decoding} />
        </div>
        <Tools />
      </div>
    </section>
  );
}
