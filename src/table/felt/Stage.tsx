import type { CSSProperties, ReactElement } from 'react';
import { forBoth, PLAYERS } from '../../engine/cards';
import { topCardOf } from '../../engine/hand';
import { layoutOf } from '../../engine/rules';
import { cardsOnTable, feltWithPair, type LaidCard, winningCard } from '../../replay/felt';
import { DeckArray } from '../arrays/DeckArray';
import { Card } from '../Card';
import { moveMs, staggerMs } from '../game/pace';
import { isAtDeparture, isFinished, isInFlight, provingRound, type TableState } from '../game/tableState';
import { useTable } from '../store';
import { Banner } from './Banner';
import { LoopProof } from './LoopProof';
import { CARD_THICKNESS, DEALING_PILE_X, PILE_X, SLOT_X } from './poses';
import { LastBattle, Trace } from './Trace';

const DEALT_CARDS_IN_FLIGHT = 2;

/** A sketch with another order of suits has other integers than those on the cards. */
const hasIdsOnCards = ({ showArrays, setup, sketch }: TableState): boolean =>
  showArrays &&
  layoutOf(setup.rules) === 'ring' &&
  !sketch?.notation.suits.some((suit, index) => suit !== index);

function Cards(): ReactElement {
  const state = useTable((all) => all);
  const { frame, linesSeen } = state;
  const { felt: played, picture, stepsRound } = frame;
  const felt = isAtDeparture(state)
    ? feltWithPair(
        forBoth((player) => topCardOf(picture.hands[player])),
        played.piles,
      )
    : played;
  const ms = moveMs(state);
  const dealing = picture.deck.length > 0;
  const showId = hasIdsOnCards(state);
  const finished = isFinished(state);
  const moving = stepsRound === 0 ? felt.cards.slice(-DEALT_CARDS_IN_FLIGHT) : felt.cards;
  const cards = moving.filter(({ place }) => ms > 0 || place === 'table');
  const isProving = provingRound(state) !== undefined;
  const traced =
    !isInFlight(state) && !isProving && felt.battle !== undefined && cardsOnTable(felt).length === 0;
  const pileX = dealing ? DEALING_PILE_X : PILE_X;
  const style = { '--pile-x': pileX, '--slot-x': SLOT_X, '--thickness': CARD_THICKNESS };

  const pickups = new Set(
    cards.flatMap(({ place, movedAt }) => (place !== 'table' && movedAt >= linesSeen ? movedAt : [])),
  );
  const turnOf = ({ movedAt }: LaidCard): number => [...pickups].filter((at) => at < movedAt).length;

  return (
    <div className="stage" style={style as CSSProperties}>
      {PLAYERS.map((player) => (
        <div key={player} data-owner={player} aria-hidden>
          <div
            className="pile"
            data-empty={felt.piles[player] === 0}
            style={{ '--count': felt.piles[player] } as CSSProperties}
          >
            <div className="card-back" />
          </div>
          {!dealing && !(traced && felt.wars.length > 0) && <div className="slot" />}
        </div>
      ))}
      {traced && (finished && felt.wars.length === 0 ? <LastBattle felt={felt} /> : <Trace felt={felt} />)}
      {cards.map((laid) => (
        <Card
          key={`${stepsRound} ${laid.laidAt} ${laid.card}`}
          {...laid}
          laid={felt.laid[laid.owner ?? 0]}
          pile={felt.piles[laid.owner ?? 0]}
          pileX={pileX}
          wins={laid.card === winningCard(felt)}
          showId={showId}
          linesSeen={linesSeen}
          ms={ms}
          delayMs={turnOf(laid) * staggerMs(ms)}
        />
      ))}
    </div>
  );
}

export function Stage(): ReactElement {
  const dealing = useTable((state) => state.frame.picture.deck.length > 0);
  return (
    <div className="stage-box">
      <Cards />
      {dealing && <DeckArray />}
      <Banner />
      <LoopProof />
    </div>
  );
}
