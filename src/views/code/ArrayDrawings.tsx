import { type ReactElement, useState } from 'react';
import type { ArrayChange, ArrayState } from '../../code/checklist';
import { drawnCards, type Notation } from '../../explain/notation';
import type { Mark } from '../../table/arrays/binContent';
import { HandDrawing } from '../../table/arrays/HandDrawing';
import { BinExcerpt } from './BinExcerpt';
import { binsThatMatter } from './binsThatMatter';
import styles from './Part.module.css';

interface Props {
  name: string;
  state: ArrayState;
  notation: Notation;
  caption?: string;
  /** The bins in which it differs from these get the mark. */
  against?: [bins: number[] | undefined, mark: Mark];
}

/** One of a sketch's arrays, with those of its pointers that are known. */
export function SketchArray({
  name,
  state,
  notation,
  caption,
  against: [other, mark] = [undefined, 'written'],
}: Props): ReactElement {
  const { bins, top, bottom } = state;
  const player = notation.names.hand2 === name ? 1 : 0;
  const isHand = top !== undefined && bottom !== undefined;
  const nameOf = (role: string, at?: number): [string, string | undefined] => {
    const key = `${role}${player + 1}`;
    return [key, at === undefined ? undefined : (isHand && notation.names[key]) || role];
  };
  const names = Object.fromEntries([
    [`hand${player + 1}`, name],
    nameOf('top', top),
    nameOf('bottom', bottom),
  ]) as Notation['names'];
  const cards = drawnCards(bins, notation);
  return (
    <HandDrawing
      player={player}
      hand={{ layout: 'ring', bins: cards, top: top ?? 0, bottom: bottom ?? 0, count: cards.length }}
      notation={{ ...notation, names }}
      caption={caption}
      marks={new Map(cards.flatMap((_, bin) => (other && other[bin] !== bins[bin] ? [[bin, mark]] : [])))}
    />
  );
}

/** An array before a call, and what it should then be beside what it was. The bins that do not matter are one press away. */
export function ArrayChangeDrawing({
  change,
  notation,
}: {
  change: ArrayChange;
  notation: Notation;
}): ReactElement {
  const { name, before, expected, found } = change;
  const array = { name, notation };
  const [showsAll, setShowsAll] = useState(false);
  return (
    <>
      <BinExcerpt change={change} bins={binsThatMatter(change)} notation={notation} />
      <details onToggle={({ currentTarget }) => setShowsAll(currentTarget.open)}>
        <summary>All of {name}</summary>
        {showsAll && (
          <div className={styles.arrays}>
            {before && <SketchArray {...array} state={before} caption="before the call" />}
            {expected && (
              <SketchArray
                {...array}
                state={expected}
                caption="expected"
                against={[before?.bins, 'written']}
              />
            )}
            {found && (
              <SketchArray {...array} state={found} caption="found" against={[expected?.bins, 'failed']} />
            )}
          </div>
        )}
      </details>
    </>
  );
}
