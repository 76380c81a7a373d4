import { forBoth, type Pair, PLAYERS } from '../engine/cards';
import { layoutOf, OPTION_NAMES } from '../engine/rules';
import type { Setup } from '../engine/setup';
import { readDeal, writeDeal } from './deal/deal';
import { strengthsWarnings } from './deal/strengths';
import { LinkReader, type Parameters, ruleSetParameters } from './linkReader';
import { readLoggedGame, withCoinsInQuery, writeLoggedGame } from './loggedGame';
import { type Plan, planParameters, readPlan, readSets, setParameters } from './plan';
import { followsParameters, practiceParameters, type PracticePlan, readPracticePlan } from './practicePlan';
import { type CheckRules, defaultSeed } from './ruleSet';
import type { FieldValue } from './schema';

/** After `round` rounds, and `step` lines of the next. */
export interface Position {
  round: number;
  step: number;
}

/** The deal is walked like a round that comes before the first. */
export const DEAL_ROUND = -1;
export const START: Position = { round: 0, step: 0 };

export type StepBy = FieldValue<'by'>;
export type ArrayShape = Exclude<FieldValue<'arrays'>, 'hidden'>;
export type View = FieldValue<'view'>;

export interface Link {
  setup: Setup;
  names: Pair<string>;
  position: Position;
  by: StepBy;
  /** Whether an endless game is being watched past its proof. */
  laps: boolean;
  /** Present when a loop's proof shows at the earlier of its two rounds. */
  proof?: boolean;
  /** Present when the table asks before each write. */
  ask?: boolean;
  /** Present when the answer is on show, on a line that also starts the next question. */
  answer?: boolean;
  /** Present in a quick game, where player 1 plays the computer. */
  quick?: boolean;
  /** Present when the page is cut down for a frame in a course page. */
  embed?: boolean;
  view: View;
  arrays: FieldValue<'arrays'>;
  table: FieldValue<'table'>;
  /** What the Lab, or the log check, is set to, where that is not simply the table's rules. */
  plan?: Plan;
  checking?: CheckRules;
  practice?: PracticePlan;
  /** The row, from 1, that is open in the class that this window has marked. */
  student?: number;
}

export const isCheckView = (view: View): boolean => view === 'check' || view === 'code';

function readSetup(reader: LinkReader, givenSeed: number | undefined): Setup {
  const typed = reader.text('deal');
  const numbers = reader.field('numbers');
  const reading = typed === undefined ? undefined : reader.guarded(() => readDeal(typed, numbers), 'deal: ');
  const deal = reading?.deal;
  const ruleSet = reader.ruleSet(deal);
  reader.problems.push(...strengthsWarnings(ruleSet.rules, reading, (option, value) => `${option}=${value}`));
  let slip = reader.field('slip');
  if (slip && layoutOf(ruleSet.rules) !== 'ring') {
    reader.problems.push(
      'slip breaks the ring layout, and these rules use the sweep layout, so it is left off.',
    );
    slip = undefined;
  }
  const seed = givenSeed ?? defaultSeed(ruleSet.preset);
  return {
    ...ruleSet,
    seed,
    game: reader.field('game') ?? 0,
    deal,
    slip,
    logged: readLoggedGame(reader, deal),
  };
}

function readPosition(reader: LinkReader): Position {
  const position = { round: reader.field('round') ?? 0, step: reader.field('step') ?? 0 };
  const dealStep = reader.field('step', 'dealStep');
  return dealStep === undefined ? position : { round: DEAL_ROUND, step: Math.max(dealStep, 1) };
}

/** Those of `set`, or else the table's. A link that names none leaves the check to find them. */
function readCheckRules(reader: LinkReader, setup: Setup): CheckRules {
  const namesRules = ['set', 'rules', 'maxRounds', ...OPTION_NAMES].some(
    (name) => reader.all(name).length > 0,
  );
  return namesRules && reader.all('set')[0] !== 'auto' ? readSets(reader, setup)[0] : 'auto';
}

export function readLink(query: string): { link: Link; problems: string[] } {
  const reader = new LinkReader(new URLSearchParams(withCoinsInQuery(query)));
  const seed = reader.field('seed');
  const link: Link = {
    setup: readSetup(reader, seed),
    names: forBoth((player) => reader.text(`p${player + 1}`) ?? ''),
    position: readPosition(reader),
    by: reader.field('by') ?? 'round',
    laps: reader.field('flag', 'laps') ?? false,
    view: reader.field('view') ?? 'table',
    arrays: reader.field('arrays') ?? 'rows',
    table: reader.field('table') ?? 'shown',
  };
  if (reader.field('flag', 'proof')) link.proof = true;
  if (reader.field('flag', 'ask')) link.ask = true;
  if (reader.field('flag', 'answer')) link.answer = true;
  if (reader.field('flag', 'quick')) link.quick = true;
  if (reader.field('flag', 'embed')) link.embed = true;
  if (link.view === 'lab') {
    const plan = readPlan(reader, link.setup);
    if (planParameters(plan, link.setup).length > 0) link.plan = plan;
  }
  if (link.view === 'check') link.checking = readCheckRules(reader, link.setup);
  if (link.view === 'practice') link.practice = readPracticePlan(reader, seed);
  const student = isCheckView(link.view) && reader.field('student');
  if (student) link.student = student;
  reader.noteMisspellings();
  return { link, problems: reader.problems };
}

/** The query string, with its question mark. Defaults are left out, but the rules and the seed never are. */
export function writeLink(link: Pick<Link, 'setup'> & Partial<Link>): string {
  const { setup, names = ['', ''], position = START, by = 'round', laps = false, view = 'table' } = link;
  const parameters: Parameters = ruleSetParameters(setup);
  // Practice has a seed of its own, and none until it has been opened.
  const seed = view === 'practice' ? link.practice?.seed : setup.seed;
  if (seed !== undefined) parameters.push(['seed', String(seed)]);
  const add = (name: string, value: string | number | boolean | undefined): void => {
    if (value) parameters.push([name, String(value)]);
  };
  add('game', setup.game);
  add('deal', setup.deal && writeDeal(setup.deal));
  add('slip', setup.slip);
  const logged = writeLoggedGame(setup.logged);
  parameters.push(...logged.parameters);
  for (const player of PLAYERS) add(`p${player + 1}`, names[player]);
  add('by', by !== 'round' && by);
  add('round', Math.max(position.round, 0));
  add(position.round === DEAL_ROUND ? 'dealStep' : 'step', position.step);
  add('laps', laps);
  add('proof', link.proof);
  add('ask', link.ask);
  add('answer', link.answer);
  add('quick', link.quick);
  add('arrays', link.arrays !== 'rows' && link.arrays);
  add('table', link.table !== 'shown' && link.table);
  add('view', view !== 'table' && view);
  if (view === 'practice' && link.practice)
    parameters.push(...practiceParameters(link.practice), ...followsParameters(link.practice));
  if (view === 'lab' && link.plan) parameters.push(...planParameters(link.plan, setup));
  if (view === 'check' && link.checking === 'auto') add('set', 'auto');
  else if (view === 'check' && typeof link.checking === 'object')
    parameters.push(...setParameters([link.checking], setup));
  add('student', isCheckView(view) && link.student);
  add('embed', link.embed);
  return `?${new URLSearchParams(parameters).toString().replaceAll('%3A', ':')}${logged.fragment}`;
}
