import { type ReactElement, useMemo } from 'react';
import { forBoth } from '../../engine/cards';
import { topCardOf } from '../../engine/hand';
import { layoutOf } from '../../engine/rules';
import { cardsWon, type Felt, feltWithPair, type LaidCard, winningCard } from '../../replay/felt';
import { Card, type Flight } from '../Card';
import { moveMs, waitMs } from '../game/pace';
import { isAtDeparture, type TableState } from '../game/tableState';
import { useTable } from '../store';
import { dealingPath, layingPath, tablePose, tuckedPose, winningPath } from './poses';

const DEALT_CARDS_IN_FLIGHT = 2;

/** Won cards lie below the piles, and those in play above them. */
export const PILE_LAYER = 60;

/** A sketch with another order of suits has other integers than those on the cards. */
const hasIdsOnCards = ({ showArrays, setup, sketch }: TableState): boolean =>
  showArrays &&
  layoutOf(setup.rules) === 'ring' &&
  !sketch?.notation.suits.some((suit, index) => suit !== index);

/** Before a round that a log gets wrong, that round's cards are on show. */
function feltOnShow(state: TableState): Felt {
  const { felt, picture } = state.frame;
  if (!isAtDeparture(state)) return felt;
  return feltWithPair(
    forBoth((player) => topCardOf(picture.hands[player])),
    felt.piles,
  );
}

/** Where a card lies, and the way there from its place before. */
function routeOf(card: LaidCard, felt: Felt): Pick<Flight, 'from' | 'path' | 'vanishes'> {
  const { owner, place, index } = card;
  if (typeof place === 'number') {
    if (owner !== undefined) return { path: winningPath(card, place, cardsWon(felt), felt.piles[place]) };
    const [from, ...path] = dealingPath(place);
    return { from, path };
  }
  const laid = felt.laid[owner ?? 0];
  const [from, ...path] = layingPath(card, laid, felt.piles[owner ?? 0]);
  return { from, path: place === 'table' && index === laid - 1 ? path : [tablePose(card, laid)] };
}

/** The last round's cards go as the next are laid: the won ones right under their pile. */
function leavingRouteOf(card: LaidCard, felt: Felt): ReturnType<typeof routeOf> {
  const { place, aside } = card;
  const path = typeof place === 'number' && !aside ? [tuckedPose(place)] : routeOf(card, felt).path;
  return { path, vanishes: true };
}

export function Cards(): ReactElement[] {
  const state = useTable((all) => all);
  const { linesSeen } = state;
  const { position, stepsRound } = state.frame;
  const felt = feltOnShow(state);
  const ms = moveMs(state);

  const { replay, laps } = state;
  const finished = position.step > 0 ? position.round : 0;
  const before = useMemo(
    () => (finished > 0 ? replay.withLaps(laps).frameAt({ round: finished, step: 0 }).felt : undefined),
    [replay, laps, finished],
  );

  const draw = (round: number, card: LaidCard, on: Felt, flight: Flight): ReactElement => (
    <Card
      key={`${round} ${card.laidAt} ${card.card}`}
      {...card}
      flight={flight}
      layer={typeof card.place === 'number' ? cardsWon(on).indexOf(card) + 1 : PILE_LAYER + 1 + card.index}
      wins={card.place === 'table' && card.card === winningCard(on)}
      showId={card.place === 'table' && hasIdsOnCards(state)}
    />
  );

  const isNew = ({ movedAt }: LaidCard): boolean => ms > 0 && movedAt >= linesSeen;
  const cards =
    stepsRound > 0 || isAtDeparture(state)
      ? felt.cards
      : felt.cards.slice(-DEALT_CARDS_IN_FLIGHT).filter(isNew);
  const drawn = cards.map((card) => {
    const { from, path } = routeOf(card, felt);
    const wait = card.place === 'table' ? 0 : waitMs(card, felt, linesSeen, ms);
    return draw(stepsRound, card, felt, { from: isNew(card) ? from : undefined, path, ms, waitMs: wait });
  });

  const first = felt.cards.at(0);
  if (!before || (first && !(ms > 0 && first.laidAt >= linesSeen))) return drawn;
  const earlier = before.cards.map((card) =>
    draw(
      finished,
      card,
      before,
      first ? { ...leavingRouteOf(card, before), ms: ms * 0.6 } : { path: routeOf(card, before).path, ms: 0 },
    ),
  );
  return [...earlier, ...drawn];
}
