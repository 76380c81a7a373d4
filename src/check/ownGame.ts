// The deal and the coins of a game in which every round is one pair, so that the table can play it.

import { type Card, forBoth, type Pair, type Player, PLAYERS } from '../engine/cards';
import { handSizes } from '../engine/game';
import { judge } from '../engine/judge';
import { firstToGoUnder } from '../engine/round';
import type { Rules } from '../engine/rules';
import { binsOfHand } from './arrays';
import { lacksSuit } from './faces';
import type { OwnGame } from './findings';
import type { Walk } from './walk';

/** Two won cards. A later round or array shows whose went under first. */
interface Pot {
  round: number;
  cards: Pair<Card>;
  winner: Player;
  first?: Player;
}

/** A place in a hand: one of the deal, or one of a pot's two. */
type Place = { dealt: number } | { pot: Pot; isFirst: boolean };

interface Replayed {
  ownGame: OwnGame;
  /** Those whose order the log shows. */
  pots: Pot[];
}

export const goUnderAs = (rules: Rules, pots: Pot[]): boolean =>
  pots.every(({ first, winner }) => first === firstToGoUnder(rules, winner));

/** As far as the walk went. Nothing for a log with a war, no suits, or an order that no coins can give. */
export function replayOf({ game, stop, table }: Walk, mostLines?: number): Replayed | undefined {
  const { rules, ruleSet, deal: setDeal } = table;
  const dealt = handSizes({ rules, deal: setDeal }).map((length, player) =>
    Array.from({ length }, (_, place): Card | undefined => setDeal?.[player][place]),
  );
  const hands = forBoth((player): Place[] => dealt[player].map((_, place) => ({ dealt: place })));
  const pots: Pot[] = [];
  let rounds = 0;

  function learn(player: Player, place: Place, card: Card): boolean {
    if ('dealt' in place) {
      dealt[player][place.dealt] = card;
      return true;
    }
    const { pot, isFirst } = place;
    const first = (card === pot.cards[0]) === isFirst ? 0 : 1;
    pot.first ??= first;
    return pot.cards.includes(card) && pot.first === first;
  }

  for (const entry of game.entries.slice(0, mostLines)) {
    if (entry === stop?.entry) break;
    if (entry.kind === 'array') {
      const { player, bins } = entry;
      if (!binsOfHand(entry).every((bin, place) => learn(player, hands[player][place], bins[bin])))
        return undefined;
    }
    if (entry.kind !== 'pair') continue;
    const { cards } = entry;
    if (cards.some(lacksSuit)) return undefined;
    const { verdict } = judge(rules, cards);
    if (
      verdict === 'war' ||
      !PLAYERS.every((player) => learn(player, hands[player].shift() as Place, cards[player]))
    )
      return undefined;
    rounds++;
    if (verdict === 'destroy' || rules.pickup === 'aside') continue;
    const pot: Pot = { round: rounds, cards, winner: verdict === 'p1' ? 0 : 1 };
    hands[pot.winner].push({ pot, isFirst: true }, { pot, isFirst: false });
    pots.push(pot);
  }

  const shown = pots.filter(({ first }) => first !== undefined);
  const unknown = table.deck.filter((card) => !dealt.some((hand) => hand.includes(card)));
  const standIns = [...unknown];
  const keepsPickup = rules.pickup !== 'reshuffle' && goUnderAs(rules, shown);
  const ownGame: OwnGame = {
    deal: forBoth((player) => dealt[player].map((card) => card ?? (standIns.pop() as Card))),
    unknown,
    ruleSet: keepsPickup ? ruleSet : { ...ruleSet, rules: { ...rules, pickup: 'random' } },
    secondFirstIn: new Set(shown.filter(({ first }) => first === 1).map(({ round }) => round)),
    // Where a round is misjudged, the table stops with its two cards on show.
    rounds: stop && stop.entry.kind !== 'pair' && stop.entry.kind !== 'result' ? rounds - 1 : rounds,
  };
  return { ownGame, pots: shown };
}
