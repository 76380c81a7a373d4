import type { ReactElement } from 'react';
import { CardFace, UnknownFace } from '../../components/CardFace';
import { type Card, PLAYERS } from '../../engine/cards';
import { isUnknown, UNKNOWN } from '../../explain/unknownCards';
import { type Felt, type LaidCard, winningCard } from '../../replay/felt';
import { cardLabel } from '../../words/cards';
import { useUnknown } from '../store';
import { SLOT_X } from './poses';

/** A card is 100 wide, and the room between the piles is 360. */
const ROOM = 360;
const SLIVER = 22;

/** How far out from the middle each of a player's cards lies. A face-down one shows only its edge. */
function spread(cards: LaidCard[]): number[] {
  const widths = cards.map(({ faceUp }) => (faceUp ? 100 : SLIVER));
  return cards.map((_, index) => widths.slice(index).reduce((sum, width) => sum + width, SLOT_X * 100 - 100));
}

/** What the last round laid, once its cards have gone: the two that met, or the whole of a war. */
export function Trace({ felt }: { felt: Felt }): ReactElement {
  const unknowns = useUnknown();
  const label = (card: Card): string => (isUnknown(unknowns, card) ? UNKNOWN : cardLabel(card));
  const rows = PLAYERS.map((player) => felt.cards.filter(({ owner }) => owner === player));
  const places = rows.map(spread);
  const scale = Math.min(1, ROOM / 2 / (Math.max(...places.flat()) + 52));
  const wars = felt.wars.length;
  return (
    <svg className="trace" viewBox={`${-ROOM / 2} -95 ${ROOM} 190`} data-wars={wars} aria-hidden>
      {wars > 0 && (
        <text className="trace-title" y={-70 * scale - 12} fontSize="26">
          {wars > 1 ? `After ${wars} wars` : 'After a war'}
        </text>
      )}
      {PLAYERS.flatMap((player) =>
        rows[player].map(({ card, faceUp }, index) => (
          <g
            key={card}
            transform={`scale(${scale}) translate(${(player === 0 ? -1 : 1) * places[player][index]})`}
            data-owner={player}
            data-face-down={!faceUp || undefined}
            data-won={card === winningCard(felt) || undefined}
            data-destroyed-here={felt.battle?.verdict === 'destroy' || undefined}
          >
            {wars > 0 && <rect x="-50" y="-70" width="100" height="140" rx="8" />}
            {faceUp && (
              <text y="12" fontSize={wars > 0 ? 42 : 30}>
                {label(card)}
              </text>
            )}
          </g>
        )),
      )}
    </svg>
  );
}

/** The two cards that ended the game, shown again once they have been picked up. */
export function LastBattle({ felt }: { felt: Felt }): ReactElement {
  const unknowns = useUnknown();
  return (
    <div aria-hidden>
      {felt.battle?.cards.map((card, owner) => (
        <div
          key={owner}
          className="last-card"
          data-owner={owner}
          data-wins={card === winningCard(felt) || undefined}
        >
          {isUnknown(unknowns, card) ? <UnknownFace /> : <CardFace card={card} />}
        </div>
      ))}
    </div>
  );
}
