import type { Player } from '../engine/cards';
import { layoutOf, type Preset } from '../engine/rules';
import type { Slip } from '../engine/slips';
import { type Link, type Match, readLink, type View } from '../formats/link';
import { madePlayable } from '../formats/schema';
import { defaultSeed, freshSeed, presetVariant } from '../formats/variant';
import { pause, seek } from './playback';
import { freshGame, useTable } from './state';

const { getState, setState } = useTable;

export function startMatch(match: Match): void {
  const slip = layoutOf(match.rules) === 'ring' ? match.slip : undefined;
  setState(freshGame({ ...match, slip }));
}

function showLink(
  { match, names, view, by, laps, position, plan, checking }: Link,
  linkProblems: string[] = [],
): void {
  const game = freshGame(match);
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
  const { match } = getState();
  startMatch({ ...match, rules: madePlayable(match.rules), deal: undefined, seed: freshSeed(), game: 0 });
}

export function choosePreset(preset: Preset): void {
  startMatch({ ...presetVariant(preset), seed: defaultSeed(preset), game: 0 });
}

export const setSlip = (slip: Slip | undefined): void => startMatch({ ...getState().match, slip });

export function setName(player: Player, name: string): void {
  setState(({ names }) => ({ names: player === 0 ? [name, names[1]] : [names[0], name] }));
}

export function setView(view: View): void {
  pause();
  setState({ view });
}
