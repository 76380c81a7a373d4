import {
  DEFAULT_MAX_ROUNDS,
  OPTION_NAMES,
  type OptionName,
  type Preset,
  PRESETS,
  type Rules,
} from '../engine/rules';

/** A set of rules, with the preset that it started from, which decides the wording. */
export interface Variant {
  preset: Preset;
  rules: Rules;
  maxRounds: number;
}

const CARD_WARS_SEED = 469;

export const presetVariant = (preset: Preset, changes: Partial<Rules> = {}): Variant => ({
  preset,
  rules: { ...PRESETS[preset], ...changes },
  maxRounds: DEFAULT_MAX_ROUNDS,
});

export const overridesOf = ({ preset, rules }: Variant): OptionName[] =>
  OPTION_NAMES.filter((option) => rules[option] !== PRESETS[preset][option]);

export const freshSeed = (): number => crypto.getRandomValues(new Uint32Array(1))[0];

export const defaultSeed = (preset: Preset): number =>
  preset === 'card-wars' ? CARD_WARS_SEED : freshSeed();
