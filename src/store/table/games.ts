import { layoutOf, OPTION_NAMES, type Preset } from '../../engine/rules';
import type { Setup, Slip } from '../../engine/setup';
import type { Position } from '../../input/link';
import { defaultSeed, freshSeed, presetRuleSet } from '../../input/ruleSet';
import { madePlayable } from '../../input/schema';
import { grouped } from '../../words/numbers';
import type { PageState } from '../page/state';
import { replayFor, type Stores } from '../stores';
import { updateDealDraft } from './dealDraft';
import { pauseUnlessSeeking } from './move';
import { narrate } from './narration';
import { play } from './playback';
import { seek } from './seeking';
import { freshGame, isAtEnd, placeOf, type TableState } from './state';

export function loadGame(
  stores: Stores,
  setup: Setup,
  changes?: Partial<TableState>,
  page?: Partial<PageState>,
  replay = replayFor(setup),
): void {
  const game = freshGame(replay);
  updateDealDraft(stores, stores.table.getState().setup, setup);
  stores.replay = replay;
  stores.isHalfChanged = true;
  if (page) stores.page.setState(page);
  stores.isHalfChanged = false;
  stores.table.setState({ ...game, ...changes });
}

const rulesAndDealOf = ({ rules, maxRounds, deal }: Setup): string =>
  JSON.stringify([OPTION_NAMES.map((option) => rules[option]), maxRounds, deal]);

/** Other rules or another deal make a game that is no longer the log's. */
export function startSetup(stores: Stores, setup: Setup): void {
  const isSameGame = rulesAndDealOf(setup) === rulesAndDealOf(stores.table.getState().setup);
  const slip = layoutOf(setup.rules) === 'ring' ? setup.slip : undefined;
  loadGame(stores, { ...setup, slip, logged: isSameGame ? setup.logged : undefined });
}

export const dismissLinkProblems = ({ table }: Stores): void => table.setState({ linkProblems: [] });

export function newGame(stores: Stores): void {
  const { setup } = stores.table.getState();
  startSetup(stores, {
    ...setup,
    rules: madePlayable(setup.rules),
    deal: undefined,
    seed: freshSeed(),
    game: 0,
  });
}

/** A course's game, a typed deal and a sketch's game are played over, and any other is dealt afresh. */
export function playAgain(stores: Stores): void {
  const { setup, sketch } = stores.table.getState();
  if (!stores.page.getState().embed && !sketch && !setup.deal) newGame(stores);
  play(stores);
}

export function choosePreset(stores: Stores, preset: Preset): void {
  const typed = stores.dealDraft.getState();
  startSetup(stores, { ...presetRuleSet(preset), seed: defaultSeed(preset), game: 0 });
  stores.dealDraft.setState(typed);
}

/** While a bug holds the game short of the teacher's place, the next choice still goes back to that place. */
function placeToKeep(state: TableState): Position {
  const { position } = placeOf(state);
  const { placeBeforeBug: wanted = position } = state;
  const isFurther = (wanted.round - position.round || wanted.step - position.step) > 0;
  return isAtEnd(state) && isFurther ? wanted : position;
}

/** Keeps the place, unless the bug stops the game before it: then it opens that stop, and says so. */
export function setSlip(stores: Stores, slip: Slip | undefined): void {
  const { table } = stores;
  pauseUnlessSeeking(stores);
  const position = placeToKeep(table.getState());
  startSetup(stores, { ...table.getState().setup, slip });
  table.setState({ placeBeforeBug: position });
  seek(stores, position);
  const { frame: reached } = table.getState();
  if (!reached.crash || reached.position.round >= position.round) return;
  const wanted = position.round + Number(position.step > 0);
  const moved = `With this bug the game stops in round ${grouped(reached.stepsRound)}, before round ${grouped(wanted)} is reached.`;
  table.setState({ notice: `${moved} ${narrate(table.getState())[0]}` });
}
