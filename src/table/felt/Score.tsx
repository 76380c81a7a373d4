import type { ReactElement } from 'react';
import type { Player } from '../../engine/cards';
import { roleOf } from '../../words/names';
import { grouped } from '../../words/numbers';
import { isAtDeparture } from '../game/tableState';
import { useTable } from '../store';

function Count({ player }: { player: Player }): ReactElement {
  const count = useTable((state) => state.frame.felt.piles[player]);
  return (
    <p>
      <strong>{count}</strong> <span>{count === 1 ? 'card' : 'cards'}</span>
    </p>
  );
}

/** Apart from its count, since React rewrites an input's attributes whenever it draws one. */
function Seat({ player }: { player: Player }): ReactElement {
  const setName = useTable((state) => state.setName);
  const role = useTable((state) => roleOf(state.setup.preset, player));
  const name = useTable((state) => state.names[player]);
  return (
    <div className="seat">
      <input
        data-keep-clicks
        aria-label={`${role}'s name`}
        title={`Type a name for ${role}`}
        placeholder={role}
        value={name}
        maxLength={40}
        autoComplete="off"
        spellCheck={false}
        onKeyDown={({ key, currentTarget }) => key === 'Enter' && currentTarget.blur()}
        onChange={(event) => setName(player, event.target.value)}
      />
      <Count player={player} />
    </div>
  );
}

function Round(): ReactElement {
  const round = useTable((state) =>
    isAtDeparture(state) ? state.frame.position.round + 1 : state.frame.stepsRound,
  );
  return (
    <p className="round">
      Round <strong>{grouped(round)}</strong>
    </p>
  );
}

export function Score(): ReactElement {
  return (
    <div className="score">
      <Seat player={0} />
      <Round />
      <Seat player={1} />
    </div>
  );
}
