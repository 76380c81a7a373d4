import * as v from 'valibot';
import { handSizes } from '../engine/game';
import { CHOICES, PRESET_NAMES, RANGES, type Rules } from '../engine/rules';
import { type Deal, SLIPS } from '../engine/setup';
import { counted, grouped } from '../words/numbers';
import { listed, quoted } from '../words/text';
import { InputError } from './error';

export const LAST_SEED = 2 ** 32 - 1;
const MOST_ROUNDS = 10_000_000;
const MOST_GAMES = 1_000_000_000;
export const TOPICS = [
  'cards',
  'compare',
  'remove',
  'add',
  'round',
  'full-or-empty',
  'cursor',
  'find-the-bug',
] as const;

interface Field<Value> {
  schema: v.GenericSchema<string, Value>;
  expected: string;
}

const oneOf = <const Value extends string>(values: readonly Value[]): Field<Value> => ({
  schema: v.picklist(values),
  expected: listed(values, 'or'),
});

/** Commas count only between groups of three, since 5,00 may mean five or five hundred. */
const DIGITS = /^(\d+|[1-9]\d{0,2}(,\d{3})+)$/;
const DIGITS_OR_POWER = new RegExp(`${DIGITS.source}|^\\d+e\\d+$`, 'i');

const wholeNumber = (low: number, high: number, spelling = DIGITS): Field<number> => ({
  schema: v.pipe(
    v.string(),
    v.regex(spelling),
    v.transform((text) => Number(text.replaceAll(',', ''))),
    v.minValue(low),
    v.maxValue(high),
  ),
  expected: `a whole number from ${grouped(low)} to ${grouped(high)}`,
});

const trueOrFalse: Field<boolean> = {
  schema: v.pipe(
    v.picklist(['true', 'false']),
    v.transform((text) => text === 'true'),
  ),
  expected: 'true or false',
};

/** The one schema behind links, flags and the rules editor. */
const FIELDS = {
  rules: oneOf(PRESET_NAMES),
  ace: oneOf(CHOICES.ace),
  compare: oneOf(CHOICES.compare),
  tie: oneOf(CHOICES.tie),
  faceDown: wholeNumber(...RANGES.faceDown),
  shortWar: oneOf(CHOICES.shortWar),
  sumEleven: trueOrFalse,
  pickup: oneOf(CHOICES.pickup),
  loseAt: wholeNumber(...RANGES.loseAt),
  atLimit: oneOf(CHOICES.atLimit),
  shuffle: oneOf(CHOICES.shuffle),
  ranks: wholeNumber(...RANGES.ranks),
  suits: wholeNumber(...RANGES.suits),
  maxRounds: wholeNumber(1, MOST_ROUNDS),
  logRounds: wholeNumber(0, MOST_ROUNDS),
  seed: wholeNumber(0, LAST_SEED),
  game: wholeNumber(0, LAST_SEED),
  numbers: oneOf(['ids', 'strengths']),
  round: { ...wholeNumber(0, Infinity), expected: 'a whole number, 0 or more' },
  step: { ...wholeNumber(0, Infinity), expected: 'a whole number, 0 or more' },
  by: oneOf(['round', 'line']),
  arrays: oneOf(['rows', 'ring', 'hidden']),
  table: oneOf(['shown', 'hidden']),
  slip: oneOf(SLIPS),
  view: oneOf(['table', 'lab', 'check', 'code', 'practice']),
  topic: oneOf([...TOPICS, 'mixed']),
  student: wholeNumber(1, MOST_ROUNDS),
  questions: wholeNumber(1, 100),
  flag: trueOrFalse,
  games: wholeNumber(1, MOST_GAMES, DIGITS_OR_POWER),
  run: oneOf(['games', 'census']),
  threads: wholeNumber(1, 256),
  frames: wholeNumber(0, MOST_ROUNDS),
  port: wholeNumber(0, 65535),
};

export type FieldName = keyof typeof FIELDS;
export type FieldValue<Name extends FieldName> = v.InferOutput<(typeof FIELDS)[Name]['schema']>;

/** Reads `text` as a field, which the user knows as `label`. */
export function readField<Name extends FieldName>(name: Name, text: string, label: string): FieldValue<Name> {
  const { schema, expected } = FIELDS[name];
  const result = v.safeParse(schema, text.trim());
  if (!result.success) throw new InputError(`${label} must be ${expected}, not ${quoted(text)}.`);
  return result.output;
}

/** The largest loseAt under which neither player has lost before the game starts; -1 if a hand is empty. */
export const highestLoseAt = (rules: Rules, deal?: Deal): number =>
  Math.min(...handSizes({ rules, deal })) - 1;

/** Refuses a deal that is lost before it starts. `label` gives an option's name as the user knows it. */
export function checkPlayable(rules: Rules, deal: Deal | undefined, label: (option: string) => string): void {
  const highest = highestLoseAt(rules, deal);
  if (rules.loseAt <= highest) return;
  if (highest < 0) {
    throw new InputError(
      `A deck of 1 card cannot be dealt to two players: raise ${label('ranks')} or ${label('suits')}.`,
    );
  }
  const player = handSizes({ rules, deal }).lastIndexOf(highest + 1) + 1;
  throw new InputError(
    `Player ${player} would start with ${counted(highest + 1, 'card')} and so would have lost already, because ` +
      `${label('loseAt')} is ${rules.loseAt}. Lower it to ${highest}${highest > 0 ? ' or less' : ''}, or use more cards.`,
  );
}

/** The nearest rules under which the deal can be played. */
export function madePlayable(rules: Rules, deal?: Deal): Rules {
  const dealable = highestLoseAt(rules, deal) < 0 ? { ...rules, ranks: 13, suits: 4 } : rules;
  return { ...dealable, loseAt: Math.min(dealable.loseAt, highestLoseAt(dealable, deal)) };
}

/** Calls `read`, and hands back a refusal as a value. */
export function attempt<Value>(read: () => Value): Value | InputError {
  try {
    return read();
  } catch (error) {
    if (error instanceof InputError) return error;
    throw error;
  }
}
