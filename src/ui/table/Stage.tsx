import type { CSSProperties, ReactElement } from 'react';
import { type Card, PLAYERS } from '../../engine/cards';
import { layoutOf } from '../../engine/rules';
import { isUnknown, UNKNOWN } from '../../explain/unknownCards';
import { flightMs } from '../../store/pace';
import { cardLabel } from '../../words/cards';
import { DeckArray } from '../arrays/DeckArray';
import { useTable, useUnknown } from '../stores';
import { Banner } from './Banner';
import { FlyingCard } from './FlyingCard';
import { LoopProof } from './LoopProof';
import { LogDeparture } from './OwnGame';
import { CARD_THICKNESS, PILE_X, SLOT_X } from './poses';

const DEALT_CARDS_IN_FLIGHT = 2;

export function Stage(): ReactElement {
  const { felt, stepsRound, picture } = useTable((state) => state.frame);
  const ms = useTable((state) => (state.smooth ? flightMs(state.speed) : 0));
  const showId = useTable((state) => layoutOf(state.setup.rules) === 'ring');
  const unknowns = useUnknown();
  const label = (card: Card): string => (isUnknown(unknowns, card) ? UNKNOWN : cardLabel(card));
  const dealing = picture.deck.length > 0;
  const moving = stepsRound === 0 ? felt.cards.slice(-DEALT_CARDS_IN_FLIGHT) : felt.cards;
  const cards = moving.filter(({ place }) => ms > 0 || place === 'table');
  const cleared = felt.cards.every(({ place }) => place !== 'table');
  const style = {
    '--pile-x': PILE_X,
    '--slot-x': SLOT_X,
    '--thickness': CARD_THICKNESS,
    '--flight': `${ms}ms`,
  };

  return (
    <div className="stage-box">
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
            {!dealing && (
              <div
                className="slot"
                data-won={felt.battle?.verdict === `p${player + 1}`}
                data-destroyed-here={felt.battle?.verdict === 'destroy'}
              >
                {cleared && felt.battle && <span data-label={label(felt.battle.cards[player])} />}
              </div>
            )}
          </div>
        ))}
        {cards.map((laid) => (
          <FlyingCard
            key={`${stepsRound} ${laid.card}`}
            {...laid}
            laid={felt.laid[laid.owner ?? 0]}
            pile={felt.piles[laid.owner ?? 0]}
            showId={showId}
            ms={ms}
          />
        ))}
      </div>
      {dealing && <DeckArray />}
      <Banner />
      <LoopProof />
      <LogDeparture />
    </div>
  );
}
