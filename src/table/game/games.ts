// Putting another game on the table.

import { layoutOf, OPTION_NAMES, type Preset } from '../../engine/rules';
import type { LoggedGame, Setup, Slip } from '../../engine/setup';
import { type Link, type Position, START } from '../../input/link';
import { defaultSeed, freshSeed, presetRuleSet } from '../../input/ruleSet';
import { madePlayable } from '../../input/schema';
import { Replay } from '../../replay/replay';
import { grouped } from '../../words/numbers';
import { pauseUnlessSeeking } from './move';
import { narrate } from './narration';
import { play } from './playback';
import { enterQuickGame, isQuick, leaveQuickGame } from './quickGame';
import { seek } from './seeking';
import {
  freshGame,
  isAtEnd,
  placeOf,
  replayFor,
  type SketchOnTable,
  stopOf,
  type TableState,
} from './tableState';

const loadGame = (state: TableState, replay: Replay): TableState => ({
  ...leaveQuickGame(state),
  ...freshGame(replay),
});

const rulesAndDealOf = ({ rules, maxRounds, deal }: Setup): string =>
  JSON.stringify([OPTION_NAMES.map((option) => rules[option]), maxRounds, deal]);

/** Other rules or another deal make a game that is no longer the log's. */
export function startSetup(state: TableState, setup: Setup): TableState {
  const isSameGame = rulesAndDealOf(setup) === rulesAndDealOf(state.setup);
  const slip = layoutOf(setup.rules) === 'ring' ? setup.slip : undefined;
  return loadGame(state, replayFor({ ...setup, slip, logged: isSameGame ? setup.logged : undefined }));
}

export function newGame(before: TableState): TableState {
  const state = leaveQuickGame(before);
  const rules = madePlayable(state.setup.rules);
  return startSetup(state, { ...state.setup, rules, deal: undefined, seed: freshSeed(), game: 0 });
}

/** A course's game, a typed deal and a sketch's game are played over, and any other is dealt afresh. */
export function playAgain(state: TableState, isCourses: boolean): TableState {
  if (isCourses || state.sketch || state.setup.deal) return play(state);
  if (!isQuick(state)) return play(newGame(state));
  return play({ ...state, ...freshGame(replayFor({ ...state.setup, seed: freshSeed() })) });
}

export const choosePreset = (state: TableState, preset: Preset): TableState =>
  startSetup(state, { ...presetRuleSet(preset), seed: defaultSeed(preset), game: 0 });

/** While a bug holds the game short of the teacher's place, the next choice still goes back to that place. */
function placeToKeep(state: TableState): Position {
  const { position } = placeOf(state);
  const { placeBeforeBug: wanted = position } = state;
  const isFurther = (wanted.round - position.round || wanted.step - position.step) > 0;
  return isAtEnd(state) && isFurther ? wanted : position;
}

/** Keeps the place, unless the bug stops the game before it: then it opens that stop, and says so. */
export function setSlip(before: TableState, slip: Slip | undefined): TableState {
  const position = placeToKeep(pauseUnlessSeeking(before));
  const state = seek(
    { ...startSetup(before, { ...before.setup, slip }), placeBeforeBug: position },
    position,
  );
  const reached = state.frame;
  if (!reached.crash || reached.position.round >= position.round) return state;
  const wanted = position.round + Number(position.step > 0);
  const moved = `With this bug the game stops in round ${grouped(reached.stepsRound)}, before round ${grouped(wanted)} is reached.`;
  return { ...state, notice: `${moved} ${narrate(state)[0]}` };
}

/** The game that a link names, at its place and drawn as it asks. */
export function loadLink(state: TableState, link: Link, linkProblems: string[]): TableState {
  const { setup, names, by, laps, ask = false, arrays, table, position, proof, answer } = link;
  const loaded: TableState = {
    ...(link.quick ? enterQuickGame : leaveQuickGame)(state),
    ...freshGame(replayFor(setup)),
    names,
    by,
    laps: laps === true,
    ask,
    linkProblems,
    showArrays: arrays !== 'hidden',
    arrayShape: arrays === 'hidden' ? state.arrayShape : arrays,
    showTable: table === 'shown',
  };
  return seek(loaded, position, { proof, answer: ask && answer });
}

/** A log's own game, paused just before it departs from the rules, or at the log's end. */
export function loadLoggedGame(state: TableState, setup: Setup, logged: LoggedGame): TableState {
  const loaded = { ...loadGame(state, replayFor({ ...setup, logged })), hasLogResult: true };
  return seek(loaded, { round: stopOf(logged), step: 0 });
}

export const loadSketchGame = (state: TableState, replay: Replay, sketch: SketchOnTable): TableState =>
  seek({ ...loadGame(state, replay), sketch, ask: false, showArrays: true }, START);
