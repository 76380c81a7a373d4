import type { Card } from '../engine/cards';
import { halves } from '../engine/rules';
import type { Examined } from './examine';
import type { OwnGame } from './findings';
import { UNSEEN } from './observations';
import { rulesOf } from './solve/fits';
import { onlyCard } from './solve/places';
import { lacksSuits } from './solve/script';

/** The log's game for the table, which can play it when each round has two cards and the suits are known. */
export function ownGameOf({ script, run, family }: Examined, rounds: number): OwnGame | undefined {
  const { theory, tables, consulted } = run;
  const { holders, swaps } = tables[0].pack;
  const isPlain =
    !consulted.has('faceDown') &&
    theory.pickup !== 'reshuffle' &&
    !theory.appends &&
    !theory.suitOrder &&
    !theory.twoBeatsAce;

  const showsCards = script.faces[0] !== UNSEEN || script.has.has('hand');
  if (!holders || !isPlain || lacksSuits(script) || !showsCards || script.battles === 0 || rounds < 0)
    return undefined;

  const places = holders
    .filter((place) => place !== undefined)
    .sort((one, other) => one.dealtAt - other.dealtAt);
  const cards: Card[] = places.map(({ card }) => card);
  const firstHalf = theory.deal?.[0].length ?? halves(cards.length)[0];
  const secondFirstIn: number[] = [];
  for (let swap = swaps; swap; swap = swap.earlier) secondFirstIn.push(swap.round);
  return {
    deal: [cards.slice(0, firstHalf), cards.slice(firstHalf)],
    unknown: places.filter((place) => onlyCard(place) < 0).map(({ card }) => card),
    ruleSet: { ...family.ruleSet, rules: rulesOf(theory) },
    secondFirstIn: secondFirstIn.sort((one, other) => one - other),
    rounds,
  };
}
