import type { ReactElement } from 'react';
import { CardText } from '../../components/CardText';
import { PLAYERS } from '../../engine/cards';
import { cardsOf } from '../../engine/hand';
import { grouped } from '../../words/numbers';
import { provingRound, recordingOf } from '../game/tableState';
import { useTable, useUnknown } from '../store';
import styles from './LoopProof.module.css';

export function LoopProof(): ReactElement | null {
  const seek = useTable((state) => state.seek);
  const play = useTable((state) => state.play);
  const round = useTable(provingRound);
  const recording = useTable(recordingOf);
  const unknowns = useUnknown();
  const ending = useTable((state) => state.end?.ending);
  if (round === undefined || !ending?.loop || !recording) return null;
  const { hands } = recording.gameAt(round);
  const twin = round === ending.rounds ? ending.loop.start : ending.rounds;
  return (
    <div className={styles.proof} role="group" aria-label="The proof" data-keep-clicks>
      <p>
        <strong>After round {grouped(round)}</strong>, top card first. The same as after round {grouped(twin)}
        .
      </p>
      {PLAYERS.map((player) => (
        <p key={player} className={styles.hand}>
          <span className="soft">hand{player + 1}</span>{' '}
          <CardText cards={cardsOf(hands[player])} {...unknowns} />
        </p>
      ))}
      <div className="row">
        <button className="primary" onClick={() => seek({ round: twin, step: 0 })}>
          Flip to round {grouped(twin)}
        </button>
        <button onClick={play}>Keep watching</button>
      </div>
    </div>
  );
}
