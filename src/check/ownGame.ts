import type { Card } from '../engine/cards';
import { halves } from '../engine/rules';
import type { Deal } from '../engine/setup';
import type { Examined } from './examine';
import type { OwnGame } from './findings';
import { UNSEEN } from './observations';
import { rulesOf } from './solve/fits';
import { onlyCard } from './solve/places';
import { lacksSuits, type Script } from './solve/script';

/** Puts in their bins the dealt cards that the log plays after its departure, while they can still be the deal. */
function placeLaterCards(deal: Deal, unknown: Set<Card>, { faces }: Script): void {
  for (const [at, face] of faces.slice(0, deal[1].length * 2).entries()) {
    const [hand, bin] = [deal[at % 2], at >> 1];
    if (hand[bin] !== face && !(unknown.has(face) && unknown.has(hand[bin]))) return;
    const holder = deal[deal[0].includes(face) ? 0 : 1];
    holder[holder.indexOf(face)] = hand[bin];
    hand[bin] = face;
    unknown.delete(face);
  }
}

/** The table can play a game in which each round has two cards, under rules of its own, if the suits are known. */
function isPlayable({ script, run: { theory, tables, consulted } }: Examined): boolean {
  const hasOwnRule =
    theory.pickup === 'reshuffle' || theory.appends || theory.suitOrder || theory.twoBeatsAce;
  const isFollowed = tables[0].hands[0].laid > 0 || tables[0].rounds === 0;
  const showsCards = script.battles > 0 && (script.faces[0] !== UNSEEN || script.has.has('hand'));
  return !consulted.has('faceDown') && !hasOwnRule && isFollowed && showsCards && !lacksSuits(script);
}

export function ownGameOf(examined: Examined, rounds: number): OwnGame | undefined {
  const { script, family } = examined;
  const { theory, tables } = examined.run;
  const { holders, swaps } = tables[0].pack;
  if (!holders || rounds < 0 || !isPlayable(examined)) return undefined;

  const places = holders
    .filter((place) => place !== undefined)
    .sort((one, other) => one.dealtAt - other.dealtAt);
  const cards: Card[] = places.map(({ card }) => card);
  const firstHalf = theory.deal?.[0].length ?? halves(cards.length)[0];
  const secondFirstIn: number[] = [];
  for (let swap = swaps; swap; swap = swap.earlier) secondFirstIn.push(swap.round);
  const deal: Deal = [cards.slice(0, firstHalf), cards.slice(firstHalf)];
  const unknown = new Set(places.filter((place) => onlyCard(place) < 0).map(({ card }) => card));
  placeLaterCards(deal, unknown, script);
  return {
    deal,
    unknown: [...unknown],
    ruleSet: { ...family.ruleSet, rules: rulesOf(theory) },
    secondFirstIn: secondFirstIn.sort((one, other) => one - other),
    rounds,
  };
}
