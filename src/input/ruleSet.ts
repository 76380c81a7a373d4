import {
  DEFAULT_MAX_ROUNDS,
  OPTION_NAMES,
  type OptionName,
  type Preset,
  PRESETS,
  type Rules,
} from '../engine/rules';
import type { RuleSet } from '../engine/setup';

/** What the log check holds a log to: given rules, or those that it works out. */
export type CheckRules = RuleSet | 'auto';

const CARD_WARS_SEED = 469;

export const presetRuleSet = (preset: Preset, changes: Partial<Rules> = {}): RuleSet => ({
  preset,
  rules: { ...PRESETS[preset], ...changes },
  maxRounds: DEFAULT_MAX_ROUNDS,
});

export const overridesOf = ({ preset, rules }: RuleSet): OptionName[] =>
  OPTION_NAMES.filter((option) => rules[option] !== PRESETS[preset][option]);

export const freshSeed = (): number => crypto.getRandomValues(new Uint32Array(1))[0];

export const defaultSeed = (preset: Preset): number =>
  preset === 'card-wars' ? CARD_WARS_SEED : freshSeed();
