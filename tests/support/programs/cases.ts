// A seed, and perhaps a bug, fix everything: the rules, the program, its game and its printing.

import { BUGS } from './bugs';
import { diceFor } from './dice';
import { print } from './print';
import { run, WAR_ORDERS } from './program';
import { styleFor } from './style';

const SUIT_WAR = {
  ace: 'low',
  compare: 'rank',
  tie: 'suit',
  faceDown: 3,
  shortWar: 'lose',
  sumEleven: false,
  pickup: 'random',
  loseAt: 0,
  atLimit: 'undecided',
  shuffle: 'fair',
  ranks: 13,
  suits: 4,
};
const PRESETS = {
  'suit-war': SUIT_WAR,
  'card-wars': {
    ...SUIT_WAR,
    ace: 'high',
    compare: 'card-wars',
    tie: 'destroy',
    sumEleven: true,
    pickup: 'winner-first',
    loseAt: 10,
  },
  classic: { ...SUIT_WAR, ace: 'high', tie: 'war' },
};
const FIXED_PICKUPS = ['winner-first', 'loser-first', 'p1-first', 'p2-first'];
const PICKUPS = [...FIXED_PICKUPS, 'random', 'reshuffle', 'aside'];

/** The options that `auto` may infer in a game with wars. */
const houseRules = ({ pick, below }) => ({
  ace: pick('high', 'high', 'low'),
  faceDown: below(6),
  shortWar: pick('lose', 'lose', 'last-card', 'draw'),
  pickup: pick(...PICKUPS),
});

const anyRules = (dice) => ({
  ...houseRules(dice),
  compare: dice.pick('rank', 'rank', 'card-wars'),
  tie: dice.pick('suit', 'war', 'destroy'),
  sumEleven: dice.oneIn(4),
  loseAt: dice.pick(0, 0, 3, 7),
  atLimit: dice.pick('undecided', 'undecided', 'most-cards'),
  ranks: dice.pick(13, 13, 13, 9),
  suits: dice.pick(4, 4, 4, 3, 2),
});

function changesFor(kind, bug, dice) {
  if (bug)
    return kind === 'classic' ? { faceDown: 1 + dice.below(3), pickup: dice.pick(...FIXED_PICKUPS) } : {};
  if (kind === 'classic') return houseRules(dice);
  if (kind === 'one-pass')
    return { pickup: 'aside', tie: dice.pick('destroy', 'war'), ace: dice.pick('high', 'low') };
  return kind === 'any' ? anyRules(dice) : {};
}

function programFor(seed, bug) {
  const dice = diceFor('program', seed);
  const kinds = bug
    ? BUGS[bug].presets
    : ['suit-war', 'card-wars', 'classic', 'classic', 'one-pass', 'any', 'any'];
  const kind = dice.pick(...kinds);
  const preset = kind in PRESETS ? kind : 'classic';
  const changes = changesFor(kind, bug, dice);
  const rules = { ...PRESETS[preset], ...changes };
  const stores = kind === 'card-wars' && !bug ? ['list', 'appended'] : ['list', 'ring'];
  const store = BUGS[bug]?.store ?? (rules.pickup === 'reshuffle' ? 'list' : dice.pick(...stores));
  return {
    seed,
    bug,
    kind,
    preset,
    changes,
    rules,
    store,
    language: dice.pick('java', 'python', store === 'ring' ? 'processing' : 'js'),
    warOrder: rules.tie === 'war' ? dice.pick('', '', ...Object.keys(WAR_ORDERS)) : '',
    maxRounds: rules.atLimit === 'most-cards' ? dice.pick(20, 100) : 1_000_000,
    patience: dice.pick(60, 150, 300, 300),
  };
}

/** The first round in which two games differ, seen or unseen: 0 for the deal, and the last round for the ending. */
function firstDifference(game, other) {
  const differ = (a, b) => JSON.stringify(a) !== JSON.stringify(b);
  if (differ(game.start, other.start)) return 0;
  const round = game.rounds.find((played, at) => differ(played, other.rounds[at]));
  if (round) return round.number;
  const endsAlike = game.outcome === other.outcome && game.rounds.length === other.rounds.length;
  return endsAlike ? undefined : game.rounds.length;
}

export function caseFor(seed, bug?, quirks?) {
  const program = { ...programFor(seed, bug), ...(quirks && { quirks, store: 'list' }) };
  const style = styleFor(program, diceFor('style', seed));
  const game = run(program);
  const rightGame = bug || quirks ? run({ ...program, bug: undefined, quirks: undefined }) : game;
  const changedIn = (bug || quirks) && firstDifference(game, rightGame);
  const { preset, rules, maxRounds } = program;
  return {
    program,
    style,
    game,
    rightGame,
    changedIn,
    later: game.rounds.length - (changedIn ?? Infinity),
    ruleSet: { preset, rules, maxRounds },
    get text() {
      return print(program, game, style);
    },
  };
}

/** The log of a case that a failure names. */
export const logFor = (seed, bug?) => caseFor(seed, bug).text;

export function describeCase({ program, style }) {
  const { seed, bug, preset, changes, store, warOrder } = program;
  const chosen = (choices) =>
    Object.entries(choices)
      .filter(([, value]) => value !== '' && value !== false)
      .map(([name, value]) => (value === true ? name : `${name}=${value}`))
      .join(' ');
  return `logFor(${seed}${bug ? `, '${bug}'` : ''}) ${preset} ${chosen({ ...changes, store, warOrder })} | ${chosen(style)}`;
}

/** Whether a correct program's rules are among those that `auto` promises to work out from this log. */
export function autoFinds({ program: { kind, rules }, game }) {
  if (kind === 'any') return false;
  if (rules.pickup === 'aside') return game.outcome !== undefined;
  return rules.tie !== 'war' || game.rounds.some(({ battles }) => battles.length > 1);
}

/** Whether a program with this slip could have printed the log. */
export function accountsFor(slip, log) {
  const { program, style, text } = log;
  const { slip: own, alike } = BUGS[program.bug];
  if (slip === own || alike?.(log).includes(slip)) return true;
  return Object.entries(BUGS).some(([bug, other]) => {
    if (other.slip !== slip || !other.presets.includes(program.preset)) return false;
    const store = other.store ?? program.store;
    if (style.arrays && store !== 'ring') return false;
    const twin = { ...program, bug, store };
    const game = run(twin);
    return game.crash?.kind === log.game.crash?.kind && print(twin, game, style) === text;
  });
}
