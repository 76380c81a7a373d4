import type { Player } from '../engine/cards';
import { layoutOf, type Preset } from '../engine/rules';
import type { Setup, Slip } from '../engine/setup';
import { type Link, readLink, type View } from '../input/link';
import { defaultSeed, freshSeed, presetRuleSet } from '../input/ruleSet';
import { madePlayable } from '../input/schema';
import { pause, seek } from './playback';
import { freshGame, useTable } from './state';

const { getState, setState } = useTable;

export function startSetup(setup: Setup): void {
  const slip = layoutOf(setup.rules) === 'ring' ? setup.slip : undefined;
  setState(freshGame({ ...setup, slip }));
}

function showLink(
  { setup, names, view, by, laps, position, plan, checking }: Link,
  linkProblems: string[] = [],
): void {
  const game = freshGame(setup);
  game.reel.laps = laps;
  setState({
    ...game,
    names,
    view,
    by,
    linkProblems,
    ...(view === 'lab' && { plan }),
    ...(view === 'check' && { checking }),
  });
  seek(position);
}

export function openLink(query: string): void {
  const { link, problems } = readLink(query);
  showLink(link, problems);
}

export function newGame(): void {
  const { setup } = getState();
  startSetup({ ...setup, rules: madePlayable(setup.rules), deal: undefined, seed: freshSeed(), game: 0 });
}

export function choosePreset(preset: Preset): void {
  startSetup({ ...presetRuleSet(preset), seed: defaultSeed(preset), game: 0 });
}

export const setSlip = (slip: Slip | undefined): void => startSetup({ ...getState().setup, slip });

export function setName(player: Player, name: string): void {
  setState(({ names }) => ({ names: player === 0 ? [name, names[1]] : [names[0], name] }));
}

export function setView(view: View): void {
  pause();
  setState({ view });
}
