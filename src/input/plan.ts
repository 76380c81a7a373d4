import { deckSize, hasFixedPickup, type OptionName, type Rules } from '../engine/rules';
import type { Deal, RuleSet } from '../engine/setup';
import { listed, quoted } from '../words/text';
import { InputError } from './error';
import { LinkReader, type Parameters, ruleSetParameters } from './linkReader';
import { type FieldValue, madePlayable } from './schema';

export const DEFAULT_GAMES = 100_000;
export const MOST_SETS = 4;
export const LARGEST_CENSUS = 12;

export type RunKind = FieldValue<'run'>;

/** The part of the Lab's form that changes without a run. */
export interface Choices {
  sets: RuleSet[];
  /** Present when every game starts from the table's deal, with fresh coins. */
  replays?: true;
}

/** What the Lab is asked to do. */
export interface Plan extends Choices {
  seed: number;
  games: number;
  /** Set once it has been run, so that its link runs it again. */
  run?: RunKind;
  /** Present when it was run by pressing one of the Lab's questions. */
  question?: true;
  /** What the form has been changed to since that run, whose results are still on show. */
  next?: Choices;
}

type Table = RuleSet & { seed: number; deal?: Deal };

/** `label` and `choice` give an option and its value as the user knows them. */
export function checkCensus(
  rules: Rules,
  label: (option: string) => string,
  choice: (option: OptionName, value: string) => string = (_, value) => value,
): void {
  const fixedPickups = ['winner-first', 'loser-first', 'p1-first', 'p2-first', 'aside'];
  const reasons = [
    deckSize(rules) > LARGEST_CENSUS &&
      `A census takes up to ${LARGEST_CENSUS} cards, and this deck has ${deckSize(rules)}: even 13 have over six billion orders. Lower ${label('ranks')} or ${label('suits')}.`,
    !hasFixedPickup(rules) &&
      `A census needs a fixed pickup: with ${rules.pickup === 'random' ? 'a random one' : 'reshuffles'} the deal does not settle the game. Change ${label('pickup')} to ${listed(
        fixedPickups.map((pickup) => choice('pickup', pickup)),
        'or',
      )}.`,
    rules.atLimit === 'most-cards' &&
      `A census plays each deal to its end or its loop, so it has no limit at which to count cards. Change ${label('atLimit')} to ${choice('atLimit', 'undecided')}.`,
  ].filter(Boolean);
  if (reasons.length > 0) throw new InputError(reasons.join(' '));
}

/** The nearest rules under which a census can be taken, with a deck that it counts in a moment. */
export function forCensus(ruleSet: RuleSet): RuleSet {
  const { rules } = ruleSet;
  const deck = deckSize(rules) > LARGEST_CENSUS && { ranks: 4, suits: 2, loseAt: 0 };
  const pickup = hasFixedPickup(rules) ? rules.pickup : 'winner-first';
  return { ...ruleSet, rules: { ...rules, ...deck, pickup, atLimit: 'undecided' } };
}

/** The table's rules, for shuffled deals unless a deal is given. */
export const ruleSetOf = ({ preset, rules, maxRounds }: RuleSet, deal?: Deal): RuleSet => ({
  preset,
  rules: madePlayable(rules, deal),
  maxRounds,
});

export const planFor = (table: Table): Plan => ({
  sets: [ruleSetOf(table)],
  seed: table.seed,
  games: DEFAULT_GAMES,
});

/** A set of rules in one parameter: "classic faceDown:1". */
const writeSet = (ruleSet: RuleSet): string =>
  ruleSetParameters(ruleSet)
    .map(([name, value]) => (name === 'rules' ? value : `${name}:${value}`))
    .join(' ');

export function readSets(reader: LinkReader, table: RuleSet, deal?: Deal, name = 'set'): RuleSet[] {
  const texts = reader.all(name);
  if (texts.length > MOST_SETS)
    reader.problems.push(`${name} is given ${texts.length} times; the first ${MOST_SETS} are used.`);
  const sets = texts.slice(0, MOST_SETS).map((text) => {
    const parts = text
      .split(' ')
      .map((part) => (part.includes(':') ? part.split(/:(.*)/s, 2) : ['rules', part]));
    const inner = new LinkReader(new URLSearchParams(parts));
    const ruleSet = inner.ruleSet(deal);
    const strangers = inner.unasked().map((name) => `${quoted(name)} is not an option.`);
    reader.problems.push(...[...inner.problems, ...strangers].map((problem) => `${name}: ${problem}`));
    return ruleSet;
  });
  return sets.length > 0 ? sets : [ruleSetOf(table, deal)];
}

export function setParameters(sets: RuleSet[], table: RuleSet, deal?: Deal): Parameters {
  const texts = sets.map(writeSet);
  return texts.join() === writeSet(ruleSetOf(table, deal)) ? [] : texts.map((text) => ['set', text]);
}

export const sameChoices = (one: Choices, other: Choices): boolean =>
  one.replays === other.replays && one.sets.map(writeSet).join() === other.sets.map(writeSet).join();

export const sameRun = (one: Plan, other: Plan): boolean =>
  sameChoices(one, other) &&
  one.seed === other.seed &&
  one.games === other.games &&
  one.run === other.run &&
  one.question === other.question;

const choicesOf = ({ sets, replays }: Choices): Choices => ({ sets, replays });

/** What the form shows. */
export const formOf = (plan: Plan): Choices => plan.next ?? choicesOf(plan);

/** The plan with its form changed. A run stays as it is, so that the link still gives its results. */
export function withForm({ sets, replays, seed, games, run, question }: Plan, form: Choices): Plan {
  if (!run) return { ...choicesOf(form), seed, games };
  const ran = { sets, replays, seed, games, run, question };
  return sameChoices(ran, form) ? ran : { ...ran, next: choicesOf(form) };
}

function readChoices(reader: LinkReader, table: Table, setName: string, dealName: string): Choices {
  const replays = reader.field('flag', dealName);
  const sets = readSets(reader, table, replays ? table.deal : undefined, setName);
  return replays ? { sets, replays } : { sets };
}

export function readPlan(reader: LinkReader, table: Table): Plan {
  const plan = {
    ...readChoices(reader, table, 'set', 'labDeal'),
    seed: reader.field('seed', 'labSeed') ?? table.seed,
    games: reader.field('games') ?? DEFAULT_GAMES,
    run: reader.field('run'),
    ...(reader.field('flag', 'question') && { question: true as const }),
  };
  if (plan.run === 'census' && plan.replays) {
    reader.problems.push('labDeal replays one deal, and a census plays them all, so it is left off.');
    delete plan.replays;
  }
  if (reader.all('nextSet').length === 0) return plan;
  return withForm(plan, readChoices(reader, table, 'nextSet', 'nextLabDeal'));
}

export function planParameters(
  { sets, replays, seed, games, run, question, next }: Plan,
  table: Table,
): Parameters {
  const parameters = setParameters(sets, table, replays && table.deal);
  if (replays) parameters.push(['labDeal', 'true']);
  if (seed !== table.seed) parameters.push(['labSeed', String(seed)]);
  if (games !== DEFAULT_GAMES) parameters.push(['games', String(games)]);
  if (run) parameters.push(['run', run]);
  if (question) parameters.push(['question', 'true']);
  for (const set of next?.sets ?? []) parameters.push(['nextSet', writeSet(set)]);
  if (next?.replays) parameters.push(['nextLabDeal', 'true']);
  return parameters;
}
