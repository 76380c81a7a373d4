import type { ReactElement } from 'react';
import type { Player } from '../../engine/cards';
import { cardsOnTable, cardsWon } from '../../replay/felt';
import { roleOf } from '../../words/names';
import { isQuick, seatedNames } from '../game/quickGame';
import type { TableState } from '../game/tableState';
import { useTable } from '../store';
import styles from './Seat.module.css';

/** How many cards a player has taken from the other, once the round's cards are picked up. */
function gainOf({ frame: { felt } }: TableState, player: Player): number {
  if (cardsOnTable(felt).length > 0) return 0;
  return cardsWon(felt).filter(({ owner, place, aside }) => place === player && owner !== player && !aside)
    .length;
}

function Count({ player }: { player: Player }): ReactElement {
  const count = useTable((state) => state.frame.felt.piles[player]);
  const gain = useTable((state) => gainOf(state, player));
  return (
    <p className={styles.count}>
      <strong>{count}</strong> <span className="unseen">{count === 1 ? 'card' : 'cards'}</span>
      {gain > 0 && <b aria-hidden>+{gain}</b>}
    </p>
  );
}

/** The count is apart, since React rewrites an input's attributes whenever it draws one. */
export function Seat({ player }: { player: Player }): ReactElement {
  const setName = useTable((state) => state.setName);
  const role = useTable((state) => roleOf(state.setup.preset, player));
  const seated = useTable((state) => seatedNames(state)[player]);
  const typed = useTable((state) => state.names[player]);
  const quick = useTable(isQuick);
  const isComputer = quick && player === 1;
  return (
    <div className={styles.seat}>
      <input
        aria-label={`${role}'s name`}
        title={isComputer ? undefined : `Type a name for ${role}`}
        placeholder={quick ? seated : role}
        value={isComputer ? seated : typed}
        readOnly={isComputer}
        maxLength={40}
        autoComplete="off"
        spellCheck={false}
        onKeyDown={({ key, currentTarget }) => key === 'Enter' && currentTarget.blur()}
        onChange={(event) => setName(player, event.target.value)}
      />
      <Count player={player} />
      {quick && player === 0 && <p className={styles.yours}>your side</p>}
    </div>
  );
}
