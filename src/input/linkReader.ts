import { DEFAULT_MAX_ROUNDS, OPTION_NAMES, PRESETS, type Rules } from '../engine/rules';
import type { Deal, RuleSet } from '../engine/setup';
import { quoted } from '../words/text';
import { InputError } from './error';
import { overridesOf } from './ruleSet';
import { attempt, checkPlayable, type FieldName, type FieldValue, madePlayable, readField } from './schema';

export type Parameters = [name: string, value: string][];

const loosely = (name: string): string => name.toLowerCase().replace(/[-_]/g, '');

/** Reads a link's parameters one by one. What cannot be read is left out and listed, so the rest still works. */
export class LinkReader {
  readonly problems: string[] = [];
  private readonly asked = new Set<string>();

  constructor(private readonly parameters: URLSearchParams) {}

  all(name: string): string[] {
    this.asked.add(name);
    return this.parameters.getAll(name);
  }

  text(name: string): string | undefined {
    const [first, ...others] = this.all(name);
    if (others.some((other) => other !== first)) {
      this.problems.push(`${name} is given more than once, so the first, ${quoted(first)}, is used.`);
    }
    return first;
  }

  field<Name extends FieldName>(field: Name, name: string = field): FieldValue<Name> | undefined {
    const text = this.text(name);
    return text === undefined ? undefined : this.guarded(() => readField(field, text, name));
  }

  guarded<Value>(read: () => Value, prefix = ''): Value | undefined {
    const value = attempt(read);
    if (!(value instanceof InputError)) return value;
    this.problems.push(prefix + value.message);
    return undefined;
  }

  ruleSet(deal?: Deal): RuleSet {
    const preset = this.field('rules') ?? 'suit-war';
    const options = OPTION_NAMES.map((option) => [option, this.field(option) ?? PRESETS[preset][option]]);
    const rules = Object.fromEntries(options) as Rules;
    this.guarded(() => checkPlayable(rules, deal, (option) => option));
    return {
      preset,
      rules: madePlayable(rules, deal),
      maxRounds: this.field('maxRounds') ?? DEFAULT_MAX_ROUNDS,
    };
  }

  unasked(): string[] {
    return [...new Set(this.parameters.keys())].filter((name) => !this.asked.has(name));
  }

  /** Points out a misspelt parameter, such as face-down. Others, such as utm_source, are ignored. */
  noteMisspellings(): void {
    for (const name of this.unasked()) {
      const meant = [...this.asked].find((known) => loosely(known) === loosely(name));
      if (meant) this.problems.push(`${quoted(name)} is not a parameter: write it as ${meant}.`);
    }
  }
}

export function ruleSetParameters(ruleSet: RuleSet): Parameters {
  const parameters: Parameters = [['rules', ruleSet.preset]];
  for (const option of overridesOf(ruleSet)) parameters.push([option, String(ruleSet.rules[option])]);
  if (ruleSet.maxRounds !== DEFAULT_MAX_ROUNDS) parameters.push(['maxRounds', String(ruleSet.maxRounds)]);
  return parameters;
}
