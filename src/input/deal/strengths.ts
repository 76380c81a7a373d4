import { SUITS } from '../../engine/cards';
import type { Rules } from '../../engine/rules';
import type { Deal } from '../../engine/setup';
import { listed } from '../../words/text';

/** The first pair that adds up to 11 is a five and a six. */
const CARDS_BELOW_SIX = 5 * SUITS;

/** The changes after which the higher strength wins every battle of this deal. */
export function rulesForStrengths(rules: Rules, deal: Deal): Partial<Rules> {
  const cards = deal.flat().length;
  return {
    ...(cards > SUITS && rules.ace !== 'low' && { ace: 'low' }),
    ...(cards > SUITS && rules.compare !== 'rank' && { compare: 'rank' }),
    ...(rules.tie !== 'suit' && { tie: 'suit' }),
    ...(cards > CARDS_BELOW_SIX && rules.sumEleven && { sumEleven: false }),
  };
}

export const STRENGTHS_WARNING =
  'Under these rules the higher number does not always win, because the strengths become cards, from the aces up.';

/** Nothing, if the strengths play as typed. `setting` spells one change as its reader would type it. */
export function strengthsWarnings(
  rules: Rules,
  typed: { deal: Deal; asStrengths: boolean } | undefined,
  setting: (option: string, value: string) => string,
): string[] {
  const changes = typed?.asStrengths ? Object.entries(rulesForStrengths(rules, typed.deal)) : [];
  if (changes.length === 0) return [];
  const settings = changes.map(([option, value]) => setting(option, String(value)));
  return [`${STRENGTHS_WARNING} To play them as typed, use ${listed(settings, 'and')}.`];
}
