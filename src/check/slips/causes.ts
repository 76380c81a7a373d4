import { type Card, forBoth, getNumber, getSuit, NO_CARD, type Pair } from '../../engine/cards';
import { judge, type Verdict } from '../../engine/judge';
import { deckSize } from '../../engine/rules';
import type { Cause, Departure } from '../solve/findings';
import { cardIn, cardsIn, type Played, replay, type Theory } from '../solve/replay';

interface Scene {
  theory: Theory;
  played: Played;
  departure: Departure;
  card: Card;
}

/** How far down a hand the card played may lie, for the ones above it to count as lost. */
const MOST_LOST = 5;
const LONGEST_ARRAY = 256;

const orders = (suits: number[]): number[][] =>
  suits.length < 2
    ? [suits]
    : suits.flatMap((suit) => orders(suits.filter((other) => other !== suit)).map((rest) => [suit, ...rest]));

/** Another order of the suits under which the whole log fits; the reverse, if that is one. */
export function suitOrder(theory: Theory, played: Played): Cause[] {
  const { rules } = theory;
  if (rules.tie !== 'suit') return [];
  const candidates = orders([...Array(rules.suits).keys()].reverse());
  const weakestFirst = candidates.find((order) => {
    const verdict = (cards: Pair<Card>): Verdict => {
      if (getNumber(cards[0]) !== getNumber(cards[1])) return judge(rules, cards).verdict;
      const [first, second] = forBoth((player) => order.indexOf(getSuit(cards[player])));
      return first > second ? 'p1' : 'p2';
    };
    return replay({ ...theory, verdict }, played).finished;
  });
  return weakestFirst ? [{ slip: 'suit-order', weakestFirst, reversed: weakestFirst === candidates[0] }] : [];
}

function roundBefore(played: Played, round: number, card: Card): number {
  return round < 2 ? 0 : Math.floor(played.lastIndexOf(card, round * 2 - 3) / 2) + 1;
}

/** A card that comes up twice running, with no time between to have been won back. */
function addedTwice({ played, departure, card }: Scene): Cause | undefined {
  const { round, player, hands, lastPlayed } = departure;
  const mine = (offset: number): Card | undefined => cardIn(played, round + offset, player);
  const back = [1, 2].find((rounds) => mine(-rounds) === card);
  if (back)
    return { slip: 'added-twice', card, round: roundBefore(played, round - back, card) || lastPlayed };
  const echoes = hands[player].length > 2 && lastPlayed > 0 && (mine(1) === card || mine(2) === card);
  return echoes ? { slip: 'added-twice', card, round: lastPlayed } : undefined;
}

/** The loser of a round kept a card that the winner got too. */
function keptByLoser({ theory, played, departure, card }: Scene): Cause | undefined {
  const { round, player, hands } = departure;
  const [before, after] = [-1, 1].map((offset) => cardIn(played, round + offset, player));
  const since = before === undefined ? 0 : roundBefore(played, round - 1, before);
  for (let earlier = Math.max(since, 1); earlier < hands[player][0].wonIn; earlier++) {
    const cards = cardsIn(played, earlier);
    const wasLost = judge(theory.rules, cards).verdict === (player === 0 ? 'p2' : 'p1');
    // With both of that round's cards in hand, it was the verdict that was wrong.
    const hasBoth = after !== card && after !== undefined && cards.includes(after);
    if (wasLost && cards.includes(card) && !hasBoth) return { slip: 'added-twice', card, round: earlier };
  }
  return undefined;
}

/** An extra card with each win would have overfilled this hand, so that its bottom wrote over its top. */
function overfilled({ theory, departure: { player, hands }, card }: Scene): Cause | undefined {
  const won = hands[player].filter(({ wonIn }) => wonIn > 0);
  const slot = won.slice(-MOST_LOST * 2).find((other) => other.card === card);
  const isTooFull = hands[player].length + won.length / 2 > deckSize(theory.rules);
  return slot && isTooFull ? { slip: 'added-twice', card, round: slot.wonIn } : undefined;
}

function lost({ played, departure: { round, player, hands }, card }: Scene): Cause | undefined {
  const hand = hands[player];
  const depth = hand.findIndex((slot) => slot.card === card);
  const comesNext =
    depth === 1 && hand[0].wonIn === hand[1].wonIn && cardIn(played, round + 1, player) === hand[0].card;
  if (comesNext) return { slip: 'wrong-order', round: hand[0].wonIn };
  return depth > 0 && depth <= MOST_LOST
    ? { slip: 'lost', card: hand[0].card, round: hand[0].wonIn }
    : undefined;
}

/** A top pointer that has gone once round its array reads what it read a lap before, unless the bin was written since. */
function staleBin({ theory, played, departure: { round, player }, card }: Scene): Cause | undefined {
  const cards = deckSize(theory.rules);
  const mine = (at: number): Card | undefined => cardIn(played, at, player);
  const laps = Array.from({ length: LONGEST_ARRAY }, (_, lap) => lap).filter((lap) => {
    if (lap * 2 < cards || lap >= round || mine(round - lap) !== card) return false;
    const goesOn = [1, 2].every((ahead) => mine(round + ahead) === mine(round + ahead - lap));
    return Math.abs(lap - cards) <= 1 || round - lap === 1 || goesOn;
  });
  const [lap] = laps.sort((one, other) => Math.abs(one - cards) - Math.abs(other - cards));
  return laps.length > 0 ? { slip: 'stale-bin', card, round: round - lap } : undefined;
}

/** One earlier round going the other way, if that lets the log go on. */
function wrongWinner({ theory, played, departure }: Scene): Cause | undefined {
  const suspects = [departure.lastPlayed, departure.hands[departure.player][0]?.wonIn].filter(
    (round) => round > 0,
  );
  const round = suspects.find((suspect) =>
    (['p1', 'p2'] as const).some((instead) => {
      const verdict: Theory['verdict'] = (cards, at) =>
        at === suspect ? instead : judge(theory.rules, cards).verdict;
      return replay({ ...theory, verdict }, played).rounds > departure.round + 1;
    }),
  );
  return round ? { slip: 'wrong-winner', round } : undefined;
}

function destroyed({ theory, played, departure: { lastPlayed }, card }: Scene): Cause | undefined {
  const isGone = lastPlayed > 0 && judge(theory.rules, cardsIn(played, lastPlayed)).verdict === 'destroy';
  return isGone ? { slip: 'destroyed', card, round: lastPlayed } : undefined;
}

/** The usual slips that would leave just these traces. */
export function slipsBehind(theory: Theory, played: Played, departures: Departure[]): Cause[] {
  const causes = departures.flatMap((departure): Cause[] => {
    const card = cardIn(played, departure.round, departure.player) as Card;
    if (card === NO_CARD) return [{ slip: 'empty-bin' }];
    const tests =
      departure.fault === 'over'
        ? [addedTwice, staleBin]
        : [wrongWinner, destroyed, addedTwice, keptByLoser, overfilled, lost, staleBin];
    return tests.flatMap((test) => test({ theory, played, departure, card }) ?? []);
  });
  return causes.filter(({ slip }, index) => causes.findIndex((cause) => cause.slip === slip) === index);
}
