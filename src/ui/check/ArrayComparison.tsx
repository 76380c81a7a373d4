import type { ReactElement } from 'react';
import { binLabel } from '../../check/captions';
import type { ArrayPair } from '../../check/findings';
import { type Face, isWholeCard, NOT_A_CARD, UNSEEN } from '../../check/observations';
import { isRed } from '../common/CardText';

const POINTERS = ['top', 'bottom'] as const;

/** A program may print ids or names, so a card shows both. */
function Cell({ side, face }: { side: 'found' | 'expected'; face: Face | undefined }): ReactElement {
  const isCard = face !== undefined && isWholeCard(face);
  return (
    <span className={side}>
      <span className="unseen">{side === 'found' ? ' holds ' : ', and should hold '}</span>
      <b>{isCard ? face : binLabel(face)}</b>{' '}
      {isCard && <small className={isRed(face) ? 'red' : undefined}>{binLabel(face)}</small>}
    </span>
  );
}

/** The printed array above the right one, bin for bin. */
export function ArrayComparison({ player, found, expected, wrongBins }: ArrayPair): ReactElement {
  const length = Math.max(found.bins.length, expected.bins.length);
  return (
    <figure className="comparison">
      <figcaption className="row">
        <h3>Player {player + 1}’s array</h3>
        <span className="key found">yours, above</span>
        <span className="key expected">the right one, below</span>
        {POINTERS.map((pointer) => {
          const [yours, right] = [found[pointer], expected[pointer]];
          if (yours === undefined) return null;
          const isWrong = right !== undefined && yours !== right;
          return (
            <span key={pointer} className="key" data-wrong={isWrong}>
              <code>{pointer}</code> is {yours}
              {isWrong && `, and should be ${right}`}
            </span>
          );
        })}
      </figcaption>
      <ol>
        {Array.from({ length }, (_, bin) => (
          <li key={bin} data-wrong={wrongBins.includes(bin)}>
            <small>
              <span className="unseen">{wrongBins.includes(bin) ? 'Wrong: bin ' : 'Bin '}</span>
              {bin}
            </small>
            <Cell side="found" face={found.bins[bin]} />
            <Cell side="expected" face={expected.bins[bin]} />
          </li>
        ))}
      </ol>
      <p className="soft">
        * is an empty bin.
        {[...found.bins, ...expected.bins].includes(UNSEEN) && ' ? is a card that the log does not settle.'}
        {found.bins.includes(NOT_A_CARD) && ' ! is a value that is no card.'}
      </p>
    </figure>
  );
}
