import { hasFixedPickup } from '../engine/rules';
import type { Setup } from '../engine/setup';

/** Whether two games of a seed can differ. With a typed deal and a fixed pickup they cannot, so one is enough. */
export const leavesAnythingToChance = ({ rules, deal }: Pick<Setup, 'rules' | 'deal'>): boolean =>
  deal === undefined || !hasFixedPickup(rules);
