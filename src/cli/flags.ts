import { type Command, Option } from 'commander';
import { DEFAULT_MAX_ROUNDS, OPTION_NAMES, PRESET_NAMES, valuesOf } from '../engine/rules';
import type { RuleSet } from '../engine/setup';
import { OPTION_TITLES } from '../explain/ruleText';
import { ruleSetParameters } from '../input/linkReader';
import { OptionReader } from '../input/optionReader';
import { grouped } from '../words/numbers';
import { listed } from '../words/text';

export type Flags = Record<string, string | boolean | undefined>;

const flagOf = (name: string): string =>
  `--${name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)}`;

/** The flags that give these rules. */
export const flagsFor = (ruleSet: RuleSet): string =>
  ruleSetParameters(ruleSet)
    .map(([name, value]) => {
      if (value === 'false') return flagOf(name).replace('--', '--no-');
      return value === 'true' ? flagOf(name) : `${flagOf(name)} ${value}`;
    })
    .join(' ');

export const examples = (...lines: string[]): string =>
  `\nExamples:\n${lines.map((line) => `  ${line}`).join('\n')}`;

export const readerOf = (flags: Flags): OptionReader => new OptionReader(flags, flagOf);

export const seedOption = (): Option =>
  new Option(
    '--seed <number>',
    'fixes the shuffle and every coin (default: 469 for Card Wars, else a fresh one)',
  );

export const maxRoundsOption = (): Option =>
  new Option(
    '--max-rounds <number>',
    `the limit after which a game is undecided (default: ${grouped(DEFAULT_MAX_ROUNDS)})`,
  );

export const threadsOption = (): Option =>
  new Option('--threads <number>', 'how many threads play (default: one for each core)');

export function addRuleFlags(command: Command, ...otherRules: string[]): Command {
  command.option('--json', 'print one JSON object');
  command.optionsGroup('Rules:');
  command.option(
    '--rules <preset>',
    `${listed([...PRESET_NAMES, ...otherRules], 'or')} (default: suit-war); the flags below change a preset`,
  );
  for (const option of OPTION_NAMES) {
    const [flag, title, values] = [flagOf(option), OPTION_TITLES[option].toLowerCase(), valuesOf(option)];
    if (typeof values[0] === 'boolean')
      command.option(flag, title).option(flag.replace('--', '--no-'), 'the opposite');
    else if (typeof values[0] === 'number')
      command.option(`${flag} <number>`, `${title}: ${values[0]} to ${values.at(-1)}`);
    else command.option(`${flag} <value>`, `${title}: ${listed(values, 'or')}`);
  }
  return command;
}
