import { type Command, Option } from 'commander';
import { DEFAULT_MAX_ROUNDS, OPTION_NAMES, PRESET_NAMES, valuesOf } from '../engine/rules';
import type { RuleSet } from '../engine/setup';
import { OPTION_TITLES } from '../explain/ruleText';
import { InputError } from '../input/error';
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

/** Commander would take the flag after a missing value for that value. `--p1=--x` says that it is meant. */
export function refuseFlagsAsValues(command: Command): void {
  for (const [name, value] of Object.entries(command.opts())) {
    if (process.argv.includes(`${flagOf(name)}=${value}`)) continue;
    if (typeof value === 'string' && /^(--[a-z][a-z\d]*(-[a-z\d]+)*(=.*)?|-h)$/.test(value))
      throw new InputError(`${flagOf(name)} needs a value, and "${value}" looks like another flag.`);
  }
}

export const addDealFlags = (command: Command, purpose: string): Command =>
  command
    .option('--deal <cards>', `${purpose}, top card first, such as "AC 3C | 4C 2C"`)
    .addOption(
      new Option('--deal-file <file>', 'a file that holds the deal; - is standard input').conflicts('deal'),
    )
    .option('--numbers <meaning>', 'what bare numbers in a deal are: ids or strengths (default: ids)');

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

export const threadsOption = (work = 'play'): Option =>
  new Option('--threads <number>', `how many threads ${work} (at most, and by default, one for each core)`);

export function addRuleFlags(command: Command, takesAuto = false): Command {
  const presets = takesAuto
    ? `${PRESET_NAMES.join(', ')}, or auto to try the usual rules (default: auto, or suit-war beside a flag below)`
    : `${listed(PRESET_NAMES, 'or')} (default: suit-war)`;
  command.option('--json', 'print one JSON object');
  command.optionsGroup('Rules:');
  command.option('--rules <preset>', `${presets}; the flags below change a preset`);
  for (const option of OPTION_NAMES) {
    const flag = flagOf(option);
    const title = OPTION_TITLES[option].toLowerCase();
    const values = valuesOf(option);
    if (typeof values[0] === 'boolean')
      command.option(flag, title).option(flag.replace('--', '--no-'), 'the opposite');
    else if (typeof values[0] === 'number')
      command.option(`${flag} <number>`, `${title}: ${values[0]} to ${values.at(-1)}`);
    else command.option(`${flag} <value>`, `${title}: ${listed(values, 'or')}`);
  }
  return command;
}
