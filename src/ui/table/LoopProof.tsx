import type { ReactElement } from 'react';
import { PLAYERS } from '../../engine/cards';
import { cardsOf } from '../../engine/hand';
import { play } from '../../store/table/playback';
import { seek } from '../../store/table/seeking';
import { provingRound } from '../../store/table/state';
import { grouped } from '../../words/numbers';
import { CardText } from '../common/CardText';
import { useRecording, useStores, useTable, useUnknown } from '../stores';

export function LoopProof(): ReactElement | null {
  const stores = useStores();
  const round = useTable(provingRound);
  const recording = useRecording();
  const unknowns = useUnknown();
  const ending = useTable((state) => state.end?.ending);
  if (round === undefined || !ending?.loop) return null;
  const { hands } = recording.gameAt(round);
  const twin = round === ending.rounds ? ending.loop.start : ending.rounds;
  return (
    <div className="loop-proof" data-keep-clicks>
      <p>
        <strong>After round {grouped(round)}</strong>, top card first. The same as after round {grouped(twin)}
        .
      </p>
      {PLAYERS.map((player) => (
        <p key={player} className="loop-hand">
          <span className="soft">hand{player + 1}</span>{' '}
          <CardText cards={cardsOf(hands[player])} {...unknowns} />
        </p>
      ))}
      <div className="row">
        <button className="primary" onClick={() => seek(stores, { round: twin, step: 0 })}>
          Flip to round {grouped(twin)}
        </button>
        <button onClick={() => play(stores)}>Keep watching</button>
      </div>
    </div>
  );
}
