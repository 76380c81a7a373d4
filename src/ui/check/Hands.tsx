import { type ReactElement, useMemo } from 'react';
import type { Checked } from '../../check/check';
import { handsAfter } from '../../check/solve/audit';
import type { Slot } from '../../check/solve/findings';
import { cardLabel } from '../../words/cards';
import { counted, grouped } from '../../words/numbers';
import { isRed } from '../common/CardText';

const Face = ({ card }: Slot): ReactElement =>
  card === undefined ? (
    <span className="soft">?</span>
  ) : (
    <span className={isRed(card) ? 'red' : undefined}>{cardLabel(card)}</span>
  );

interface Props {
  checked: Checked;
  round: number;
  last: number;
  onRound: (round: number) => void;
}

export function Hands({ checked: { ruleSet, log, found }, round, last, onRound }: Props): ReactElement {
  const hands = useMemo(
    () => handsAfter(ruleSet.rules, log.played, found, round),
    [ruleSet, log, found, round],
  );
  return (
    <div className="stack worked-hands">
      <div className="row">
        <h3>The hands after round {grouped(round)}</h3>
        <input
          type="range"
          aria-label="Round"
          min={0}
          max={last}
          value={round}
          onChange={(event) => onRound(Number(event.target.value))}
        />
        <button onClick={() => onRound(round - 1)}>Earlier</button>
        <button onClick={() => onRound(round + 1)}>Later</button>
      </div>
      {hands.map((hand, player) => (
        <div key={player}>
          <strong>Player {player + 1}</strong>{' '}
          <span className="soft">{counted(hand.length, 'card')}, top first</span>
          <ol className="small-cards">
            {hand.map(
              (slot, index) =>
                !hand[index - 1]?.orNext && (
                  <li key={index}>
                    <Face {...slot} />
                    {slot.orNext && (
                      <>
                        {' / '}
                        <Face {...hand[index + 1]} />
                      </>
                    )}
                  </li>
                ),
            )}
          </ol>
        </div>
      ))}
      <p className="soft">
        ? is a card not seen yet. Two cards in one frame lie in either order, as the coin fell.
      </p>
    </div>
  );
}
