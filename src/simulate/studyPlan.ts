import { deckSize, hasFixedPickup } from '../engine/rules';
import type { Deal, Setup } from '../engine/setup';
import type { Plan } from '../input/plan';
import { factorial } from './kernel/ranking';

/** A plan with the deal that it replays, which stays the same when the table moves on. */
export interface StudyPlan extends Plan {
  deal?: Deal;
}

/** Whether the deal settles the game under this set, so that one game tells all. */
export const isSettled = ({ sets, deal }: StudyPlan, set: number): boolean =>
  !leavesAnythingToChance({ rules: sets[set].rules, deal });

/** How many games a set has when it is complete. */
export function gamesIn(plan: StudyPlan, set: number): number {
  if (plan.run === 'census') return factorial(deckSize(plan.sets[set].rules));
  return isSettled(plan, set) ? 1 : plan.games;
}

export const totalGames = (plan: StudyPlan): number =>
  plan.sets.reduce((sum, _, set) => sum + gamesIn(plan, set), 0);

/** Whether two games of a seed can differ. With a typed deal and a fixed pickup they cannot, so one is enough. */
export const leavesAnythingToChance = ({ rules, deal }: Pick<Setup, 'rules' | 'deal'>): boolean =>
  deal === undefined || !hasFixedPickup(rules);
