import { deckSize, hasFixedPickup, type Rules } from '../engine/rules';
import type { RuleSet } from '../engine/setup';
import { quoted } from '../words/text';
import { LinkReader, type Parameters, ruleSetParameters } from './linkReader';
import { type FieldValue, InputError, madePlayable } from './schema';

export const DEFAULT_GAMES = 100_000;
export const MOST_SETS = 4;
export const LARGEST_CENSUS = 12;

export type RunKind = FieldValue<'run'>;

/** What the Lab is asked to do. */
export interface Plan {
  sets: RuleSet[];
  seed: number;
  games: number;
  /** Set once it has been run, so that its link runs it again. */
  run?: RunKind;
}

export function checkCensus(rules: Rules, label: (option: string) => string): void {
  const reasons = [
    deckSize(rules) > LARGEST_CENSUS &&
      `A census takes up to ${LARGEST_CENSUS} cards, and this deck has ${deckSize(rules)}: even 13 have over six billion orders. Lower ${label('ranks')} or ${label('suits')}.`,
    !hasFixedPickup(rules) &&
      `A census needs a fixed pickup: with ${rules.pickup === 'random' ? 'a random one' : 'reshuffles'} the deal does not settle the game. Change ${label('pickup')} to winner-first, loser-first, p1-first, p2-first or aside.`,
    rules.atLimit === 'most-cards' &&
      `A census plays each deal to its end or its loop, so it has no limit at which to count cards. Change ${label('atLimit')} to undecided.`,
  ].filter(Boolean);
  if (reasons.length > 0) throw new InputError(reasons.join(' '));
}

/** The table's rules, for shuffled deals. */
export const ruleSetOf = ({ preset, rules, maxRounds }: RuleSet): RuleSet => ({
  preset,
  rules: madePlayable(rules),
  maxRounds,
});

export const planFor = (table: RuleSet & { seed: number }): Plan => ({
  sets: [ruleSetOf(table)],
  seed: table.seed,
  games: DEFAULT_GAMES,
});

/** A set of rules in one parameter: "classic faceDown:1". */
const writeSet = (ruleSet: RuleSet): string =>
  ruleSetParameters(ruleSet)
    .map(([name, value]) => (name === 'rules' ? value : `${name}:${value}`))
    .join(' ');

export function readSets(reader: LinkReader, table: RuleSet): RuleSet[] {
  const texts = reader.all('set');
  if (texts.length > MOST_SETS)
    reader.problems.push(`set is given ${texts.length} times; the first ${MOST_SETS} are used.`);
  const sets = texts.slice(0, MOST_SETS).map((text) => {
    const parts = text
      .split(' ')
      .map((part) => (part.includes(':') ? part.split(/:(.*)/s, 2) : ['rules', part]));
    const inner = new LinkReader(new URLSearchParams(parts));
    const ruleSet = inner.ruleSet();
    const strangers = inner.unasked().map((name) => `${quoted(name)} is not an option.`);
    reader.problems.push(...[...inner.problems, ...strangers].map((problem) => `set: ${problem}`));
    return ruleSet;
  });
  return sets.length > 0 ? sets : [ruleSetOf(table)];
}

export function setParameters(sets: RuleSet[], table: RuleSet): Parameters {
  const texts = sets.map(writeSet);
  return texts.join() === writeSet(ruleSetOf(table)) ? [] : texts.map((text) => ['set', text]);
}

export const readPlan = (reader: LinkReader, table: RuleSet & { seed: number }): Plan => ({
  sets: readSets(reader, table),
  seed: reader.field('seed', 'labSeed') ?? table.seed,
  games: reader.field('games') ?? DEFAULT_GAMES,
  run: reader.field('run'),
});

export function planParameters(
  { sets, seed, games, run }: Plan,
  table: RuleSet & { seed: number },
): Parameters {
  const parameters = setParameters(sets, table);
  if (seed !== table.seed) parameters.push(['labSeed', String(seed)]);
  if (games !== DEFAULT_GAMES) parameters.push(['games', String(games)]);
  if (run) parameters.push(['run', run]);
  return parameters;
}
