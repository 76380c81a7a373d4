// The rules to try where none are given, and those to offer where the given ones fail.

import { CHOICES, OPTION_NAMES, type OptionName, PRESET_NAMES, valuesOf } from '../engine/rules';
import type { Deal, RuleSet } from '../engine/setup';
import { phrase } from '../explain/ruleText';
import { presetRuleSet } from '../input/ruleSet';
import { attempt, checkPlayable } from '../input/schema';
import { PRESET_TITLES } from '../words/names';
import type { Doubt, Fit } from './findings';
import type { Table } from './table';
import type { Walk } from './walk';

const ACES = ['high', 'low'] as const;
/** The usual numbers come first, since a short log may fit several. */
const FACE_DOWN = [3, 1, 2, 0, 4, 5];

const CLASSICS = (['random', 'reshuffle'] as const).flatMap((pickup) =>
  ACES.flatMap((ace) =>
    FACE_DOWN.flatMap((faceDown) =>
      CHOICES.shortWar.map((shortWar) => presetRuleSet('classic', { pickup, ace, faceDown, shortWar })),
    ),
  ),
);

const ONE_PASS = ACES.flatMap((ace) =>
  (['destroy', 'war', 'suit'] as const).map((tie) => presetRuleSet('classic', { pickup: 'aside', ace, tie })),
);

const isPlayable = ({ rules }: RuleSet, deal?: Deal): boolean =>
  attempt(() => checkPlayable(rules, deal, String)) === undefined;

/** In order. The start of almost any game fits one of a single pass, so those need the log's result. */
export const usualRules = (hasResult: boolean, deal?: Deal): RuleSet[] =>
  [presetRuleSet('suit-war'), presetRuleSet('card-wars'), ...CLASSICS, ...(hasResult ? ONE_PASS : [])].filter(
    (ruleSet) => isPlayable(ruleSet, deal),
  );

export const GAME_CHOICES: Doubt['choices'] = [
  { ruleSet: presetRuleSet('suit-war'), phrase: 'Suit War' },
  { ruleSet: presetRuleSet('card-wars'), phrase: 'Card Wars' },
  ...[3, 2, 1].map((faceDown) => ({
    ruleSet: presetRuleSet('classic', { faceDown }),
    phrase: `Classic, ${faceDown} face down`,
  })),
  { ruleSet: ONE_PASS[0], phrase: 'One pass, for points' },
];

/** Whether another value could mend the line. Walking a long log takes time, so the rest are not tried. */
function mayMatter(option: OptionName, { rules, wars }: Table, isAtEnding: boolean): boolean {
  if (option === 'faceDown') return rules.tie === 'war';
  if (option === 'shortWar') return wars > 0;
  return option === 'loseAt' || option === 'atLimit' ? isAtEnding : option !== 'shuffle';
}

/** Each other preset, and each change of one option. */
export function nearbyRules(given: RuleSet, { table, stop }: Walk, deal?: Deal): Fit[] {
  const isAtEnding = stop?.entry.kind === 'result' || table.finish !== undefined;
  const presets = PRESET_NAMES.map((preset): Fit => {
    const ruleSet = { ...presetRuleSet(preset), maxRounds: given.maxRounds };
    return { change: { rules: preset }, ruleSet, phrase: `the game is ${PRESET_TITLES[preset]}` };
  });
  const options = OPTION_NAMES.filter((option) => mayMatter(option, table, isAtEnding)).flatMap((option) =>
    valuesOf(option).map((value): Fit => {
      const change = { [option]: value };
      return {
        change,
        ruleSet: { ...given, rules: { ...given.rules, ...change } },
        phrase: phrase(option, value),
      };
    }),
  );
  const differs = ({ rules }: RuleSet): boolean =>
    OPTION_NAMES.some((option) => rules[option] !== given.rules[option]);
  return [...presets, ...options].filter(({ ruleSet }) => differs(ruleSet) && isPlayable(ruleSet, deal));
}
