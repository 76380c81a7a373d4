import { opponent, type Player, PLAYERS } from '../../engine/cards';
import { Queue } from './hand';
import { copyOf, mix, type Place } from './places';
import type { Table } from './table';
import type { Fault, Pot } from './theory';
import type { Trial } from './trial';

function firstUnder(pickup: string, winner: Player): Player {
  if (pickup === 'winner-first') return winner;
  if (pickup === 'loser-first') return opponent(winner);
  return pickup === 'p2-first' ? 1 : 0;
}

function give(table: Table, player: Player, places: readonly Place[], onTop = false): void {
  const hand = table.hands[player];
  for (const place of places) place.wonIn = table.rounds;
  if (onTop && hand instanceof Queue) hand.putOnTop(places);
  else hand.putUnder(places);
  table.gained[player] += places.length;
}

/** A card that a faulty program holds twice needs a place for each copy. */
const apart = (fault: Fault | undefined, places: Place[]): Place[] =>
  fault?.doublesCards ? places.map(copyOf) : places;

/** Programs put a war's winnings under in all sorts of orders. A coin may swap a round's two cards. */
function blur(taken: Place[], isWar: boolean, hasCoin: boolean): void {
  if (isWar || (hasCoin && taken.length > 2)) mix(taken);
  else if (hasCoin && taken.length === 2) [taken[0].twin, taken[1].twin] = [taken[1], taken[0]];
}

export function pickUp(trial: Trial, table: Table, winner: Player): void {
  const { laid, faceUpAt, rounds, won } = table;
  const { fault } = trial.theory;
  const pickup = trial.ask('pickup');
  const first = firstUnder(pickup, winner);
  const [early, late] = [laid[first], laid[opponent(first)]];
  const all = early.length + late.length === 2 ? [early[0], late[0]] : early.concat(late);
  const pot: Pot = { round: rounds, winner, laid, faceUpAt, places: all };
  const taken = apart(fault, fault?.takes?.(pot) ?? all);
  won.cards[winner] += taken.length;
  won.rounds[winner]++;
  won.battles[winner] += faceUpAt.length;
  if (pickup === 'aside') return;

  if (fault?.keeps) {
    const kept = apart(fault, fault.keeps(pot));
    mix(kept);
    give(table, opponent(winner), kept);
  }
  const hand = table.hands[winner];
  if (trial.ask('appends') && hand instanceof Queue) {
    const own = taken.slice(0, 1);
    for (const place of taken.slice(1)) hand.append(Object.assign(place, { wonIn: rounds }));
    table.gained[winner] += taken.length - own.length;
    return give(table, winner, own);
  }
  blur(taken, all.length > 2, pickup === 'random');
  give(table, winner, taken, fault?.putsOnTop?.(pot));
}

export function destroy({ theory: { fault, returnsTies } }: Trial, table: Table): void {
  if (!returnsTies && !fault?.keepsDestroyed) return;
  for (const player of PLAYERS) give(table, player, table.laid[player]);
  if (fault?.keepsDestroyed === 'uncounted') table.uncounted++;
}
