import type { ReactElement } from 'react';
import { CardText } from '../../components/CardText';
import { PLAYERS } from '../../engine/cards';
import { useTable, useUnknown } from '../store';
import styles from './SetAside.module.css';

/** The cards that each player has won in a game of one pass, which are in neither array. */
export function SetAside(): ReactElement | null {
  const aside = useTable(({ setup, frame }) => setup.rules.pickup === 'aside' && frame.picture.aside);
  const unknowns = useUnknown();
  if (!aside) return null;
  return (
    <div className={styles.aside}>
      {PLAYERS.map((player) => (
        <p key={player} role="group" aria-label={`Set aside by player ${player + 1}`}>
          <strong>{aside[player].length} aside</strong> <CardText cards={aside[player]} {...unknowns} />
        </p>
      ))}
    </div>
  );
}
