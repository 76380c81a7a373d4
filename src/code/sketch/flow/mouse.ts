// A right click pauses, a left click then plays one round, and another right click resumes.

import { MOUSE_HANDLERS } from '../../../processing/run/lifecycle';
import type { Procedure } from '../../../processing/tree';
import { counted } from '../../../words/numbers';
import type { Sketch } from '../sketch';
import { begin, playsOn, WAIT, waitForRound } from './driver';
import { Fault } from './faults';
import type { WatchedGame } from './game';

export const mouseHandlerOf = ({ program }: Sketch): Procedure | undefined =>
  program.procedures.find(
    ({ name, parameters, absence }) => MOUSE_HANDLERS.includes(name) && (absence || parameters.length === 0),
  );

/** The rounds that are played in this many frames. */
function roundsIn(game: WatchedGame, frames: number): number {
  const { rounds } = game;
  for (let left = frames; left > 0;) left -= waitForRound(game, left) ?? left;
  return game.rounds - rounds;
}

/** What the clicks do other than they should, if anything. */
function shortfallOf(game: WatchedGame): string | undefined {
  const playsItself = begin(game);
  const frames = 2 * (waitForRound(game, playsItself ? WAIT.long : 0) ?? 0) + WAIT.blink;
  game.click('RIGHT');
  // A round that was under way may still land.
  waitForRound(game, frames);
  const whilePaused = roundsIn(game, frames);
  const { rounds } = game;
  game.click('LEFT');
  if (game.rounds === rounds) waitForRound(game, WAIT.short);
  roundsIn(game, frames);
  const stepped = game.rounds - rounds;
  game.click('RIGHT');
  const resumes = playsOn(game, WAIT.long);
  // This one is only to see that it does no harm.
  if (!game.isOver) game.click('LEFT');
  if (!game.isOver) waitForRound(game, frames);

  if (!playsItself) return 'The game never plays by itself, whatever is clicked.';
  if (whilePaused > 0) return 'A right click does not pause the game.';
  if (stepped !== 1)
    return `While the game is paused, a left click plays ${stepped === 0 ? 'no round' : counted(stepped, 'round')}.`;
  return resumes ? undefined : 'A second right click does not resume the game.';
}

/** Gives a note, if the mouse could not be judged. */
export function judgeMouse(game: WatchedGame): string | undefined {
  const handler = mouseHandlerOf(game.stage.sketch);
  if (!handler) return 'It has no handler for the mouse, so pausing and stepping are not judged.';
  if (handler.absence) return `The mouse is not judged. ${handler.problems[0].message}`;
  let shortfall: string | undefined;
  try {
    shortfall = shortfallOf(game);
  } catch (fault) {
    if (!(fault instanceof Fault)) throw fault;
    if (fault.status === 'unchecked') return `The mouse is not judged. ${fault.message}`;
    if (!game.isOver) throw fault;
  }
  if (game.isOver) return 'The game ends before the mouse can be tried, so the mouse is not judged.';
  if (!shortfall) return undefined;
  throw new Fault(
    'incomplete',
    `${shortfall} A right click should pause, a left click then play one round, and another right click resume.`,
    'mouse',
  );
}

/** Whatever a click does after the end costs nothing. Gives a note, if it does harm. */
export function clickAfterEnd(game: WatchedGame): string | undefined {
  try {
    for (const button of ['LEFT', 'RIGHT', 'LEFT'] as const) game.click(button);
    game.expectNoChange();
    return undefined;
  } catch (fault) {
    if (!(fault instanceof Fault)) throw fault;
    return fault.status === 'wrong'
      ? `A click after the end is not judged, but it goes wrong. ${fault.message}`
      : undefined;
  }
}
