import { OPTION_NAMES, PRESET_NAMES, type Rules } from '../engine/rules';
import type { Deal, RuleSet } from '../engine/setup';
import { listed, quoted } from '../words/text';
import { InputError } from './error';
import { type CheckRules, defaultSeed, presetRuleSet } from './ruleSet';
import { checkPlayable, type FieldName, type FieldValue, readField } from './schema';

export function kindOf(value: unknown): string {
  if (value === null || value === undefined) return String(value);
  if (Array.isArray(value)) return 'a list';
  return typeof value === 'object' ? 'an object' : `a ${typeof value}`;
}

/** Reads a command's flags, or the options of one of the package's functions, by the one schema. */
export class OptionReader {
  constructor(
    private readonly values: Readonly<Record<string, unknown>>,
    /** Gives an option's name as the caller knows it. */
    readonly label: (name: string) => string,
  ) {}

  /** For a program's options, which may hold the rules and the `own` names, and nothing else. */
  static ofKeys(options: unknown, own: readonly string[]): OptionReader {
    if (kindOf(options) !== 'an object')
      throw new InputError(
        `The options must be an object, such as { rules: 'classic' }, not ${kindOf(options)}.`,
      );
    const values = options as Record<string, unknown>;
    const names = [...own, 'rules', ...OPTION_NAMES];
    const stranger = Object.keys(values).find((name) => !names.includes(name));
    if (stranger !== undefined)
      throw new InputError(`${quoted(stranger)} is not an option here. Use ${listed(names, 'or')}.`);
    return new OptionReader(values, (name) => name);
  }

  text(name: string): string | undefined {
    const value = this.values[name];
    if (value === undefined) return undefined;
    if (['string', 'number', 'bigint', 'boolean'].includes(typeof value)) return String(value);
    throw new InputError(`${this.label(name)} cannot be ${kindOf(value)}.`);
  }

  field<Name extends FieldName>(field: Name, name: string = field): FieldValue<Name> | undefined {
    const text = this.text(name);
    return text === undefined ? undefined : readField(field, text, this.label(name));
  }

  /** Lists of cards become the JSON that a typed deal may be. */
  dealText(): string | undefined {
    const { deal } = this.values;
    if (!Array.isArray(deal)) return this.text('deal');
    const isCard = (card: unknown): boolean => typeof card === 'string' || Number.isInteger(card);
    if (deal.length === 2 && deal.every((hand) => Array.isArray(hand) && [...hand].every(isCard)))
      return JSON.stringify(deal);
    throw new InputError(`${this.label('deal')} must be text, or two lists of cards.`);
  }

  ruleSet(deal?: Deal): RuleSet {
    const changes = OPTION_NAMES.map((option) => [option, this.field(option)]).filter(
      ([, value]) => value !== undefined,
    );
    const ruleSet = presetRuleSet(
      this.field('rules') ?? 'suit-war',
      Object.fromEntries(changes) as Partial<Rules>,
    );
    checkPlayable(ruleSet.rules, deal, this.label);
    return { ...ruleSet, maxRounds: this.field('maxRounds') ?? ruleSet.maxRounds };
  }

  checkRules(deal?: Deal): CheckRules {
    const rules = this.text('rules')?.trim();
    const choices = [...PRESET_NAMES, 'auto'];
    if (rules !== undefined && !choices.includes(rules))
      throw new InputError(`${this.label('rules')} must be ${listed(choices, 'or')}, not ${quoted(rules)}.`);
    const given = [...OPTION_NAMES, 'maxRounds']
      .filter((name) => this.values[name] !== undefined)
      .map(this.label);
    if (given.length === 0 && (rules ?? 'auto') === 'auto') return 'auto';
    if (rules !== 'auto') return this.ruleSet(deal);
    throw new InputError(
      `${this.label('rules')} auto works the rules out from the log, so it cannot go with ${listed(given, 'or')}. ` +
        `Leave that out, or name the preset to change: ${listed(PRESET_NAMES, 'or')}.`,
    );
  }

  seed({ preset }: RuleSet): number {
    return this.field('seed') ?? defaultSeed(preset);
  }
}
