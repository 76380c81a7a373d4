import type { CSSProperties, ReactElement } from 'react';
import { CardBack } from '../../components/CardFace';
import { type Player, PLAYERS } from '../../engine/cards';
import { DeckArray } from '../arrays/DeckArray';
import { isDealing, provingRound } from '../game/tableState';
import { useTable } from '../store';
import { Banner } from './Banner';
import { Cards, PILE_LAYER } from './Cards';
import { LoopProof } from './LoopProof';
import { CARD_THICKNESS, DEALING_PILE_X, PILE_X, SLOT_X } from './poses';
import { Seat } from './Seat';
import styles from './Stage.module.css';

function Pile({ player }: { player: Player }): ReactElement {
  const count = useTable((state) => state.frame.felt.piles[player]);
  const hasWon = useTable((state) => state.frame.ending?.outcome === `p${player + 1}`);
  return (
    <div
      className={styles.pile}
      data-pile={player}
      data-won={hasWon || undefined}
      style={{ top: `${(-100 / 1.4) * count * CARD_THICKNESS}%` }}
    >
      {count > 0 && <CardBack />}
    </div>
  );
}

export function Stage(): ReactElement {
  const dealing = useTable(isDealing);
  const isProving = useTable(provingRound) !== undefined;
  const style = {
    '--pile-x': dealing ? DEALING_PILE_X : PILE_X,
    '--slot-x': SLOT_X,
    '--pile-layer': PILE_LAYER,
  };
  return (
    <div className={styles.stage}>
      {isProving ? (
        <LoopProof />
      ) : (
        <>
          <div className={styles.middle} style={style as CSSProperties}>
            {PLAYERS.map((player) => (
              <div key={player} className={styles.side}>
                {!dealing && <div className={styles.slot} data-slot={player} />}
                <div className={styles.place}>
                  <Pile player={player} />
                  <Seat player={player} />
                </div>
              </div>
            ))}
            <Cards />
          </div>
          {dealing && <DeckArray className={styles.deck} />}
          <Banner />
        </>
      )}
    </div>
  );
}
