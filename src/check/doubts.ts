// Where the rules were not given, a departure from the likeliest ones may be only a house rule that the check lacks.

import { getSuit } from '../engine/cards';
import { battlesIn } from './facts/plainRounds';
import type { Fit } from './findings';
import { isWholeCard } from './observations';
import { showsRing } from './slips/ringModels';
import type { Family } from './solve/families';
import { isUsualLimit } from './solve/fits';
import type { Run } from './solve/follow';
import { facesIn, ONE_PASS, type Script, seenIn, showsTie } from './solve/script';
import type { Failure } from './solve/trial';

/** In this many battles every card comes round, so a mistake in one shows within them. */
const LAP = 60;

/** Whether the log has a mark of its assignment: arrays, destroyed cards, or ties that all go by Suit War's suits. */
export function isAssignment(family: Family, script: Script, failure: Failure): boolean {
  if (family.isWorkedOut || script.has.has('war')) return false;
  if (family.ruleSet.preset === 'card-wars')
    return script.has.has('destroyed') || failure.table.tested > ONE_PASS;
  if (script.has.has('tie')) return false;
  if (showsRing({ ...family, isWorkedOut: true }, script)) return true;
  const ties = [...Array(Math.min(script.battles, LAP * 5)).keys()].filter((at) =>
    showsTie(script.faces, at),
  );
  const goesBySuit = (battle: number): boolean => {
    const [one, other] = facesIn(script, battle);
    const [[won] = []] = seenIn(script, 'round-won', battle);
    const isShown = won
      ? won.player === Number(getSuit(other) > getSuit(one))
      : !script.has.has('round-won') && ties[0] < failure.battle;
    return isWholeCard(one) && isShown;
  };
  return script.battles > ONE_PASS && ties.length > 0 && ties.every(goesBySuit);
}

/** Whether the rules held for a lap and several wars, with none of the rare turns on which programs differ since. */
function areProven({ theory, consulted }: Run, { faces }: Script, { battle }: Failure): boolean {
  const wars = [...Array(battle + 1).keys()].filter((at) => showsTie(faces, at));
  const isLate = (at = -Infinity): boolean => at > battle - LAP;
  const hadDoubleWar = wars.some((at, index) => isLate(at) && wars[index - 1] === at - 1);
  return (
    battle > LAP &&
    wars.length > 3 &&
    theory.pickup !== 'reshuffle' &&
    !hadDoubleWar &&
    !isLate(consulted.get('shortWar'))
  );
}

interface Departing {
  family: Family;
  run: Run;
  script: Script;
  failure: Failure;
  fits: Fit[];
}

/** Whether a departure that no slip explains would be one under any rules that the program may mean. */
export function isBeyondDoubt({ family, run, script, failure }: Departing): boolean {
  if (['deck', 'decode', 'guard', 'crash', 'stuck'].includes(failure.kind) || script.battles === 0)
    return true;
  if (!family.isWorkedOut) return isAssignment(family, script, failure);
  // Lines that are printed once, as a game's last are, have never had their reading tested.
  const { battle } = failure;
  const isUsual =
    battlesIn(script)[battle]?.isPlain || [battle - 1, battle].some((at) => showsTie(script.faces, at));
  return isUsual && battle < script.battles - 1 && areProven(run, script, failure);
}

/** Whether a house rule would explain the departure as well as a slip. Neither assignment has any. */
export function mayBeHouseRule({ family, script, failure, fits }: Departing): boolean {
  if (isAssignment(family, script, failure)) return false;
  // A game with no wars may throw its tied cards away.
  if (!script.has.has('war') && fits.some(({ change }) => change.tie === 'destroy')) return true;
  // Many games stop after so many rounds, at a score, or when a hand runs low. To stop at one card is a slip.
  if (failure.kind !== 'unfinished' || fits.some(({ change }) => change.loseAt === 1)) return false;
  return fits.length > 0 || isUsualLimit(failure) || script.has.has('score') || script.battles <= ONE_PASS;
}
