// Sits at the sketch as a player would: waits for its rounds, and clicks if none comes.

import type { MouseButton } from '../../../processing/run/lifecycle';
import { listed } from '../../../words/text';
import { Fault } from './faults';
import type { WatchedGame } from './game';

/** How long to wait for a round. A sketch may play one in every frame, or every few seconds. */
export const WAIT = { blink: 3, short: 200, long: 1200 };
const STEPS_TO_WAIT = { each: 10_000, fewestFrames: 130 };
/** Frames in which nothing is played are slow ones, so that a timer runs out in fewer. */
const IDLE_MILLISECONDS = 97;
const FRAMES_AFTER_END = 130;

/** Draws up to so many frames. Returns how many it took for a round to be played, if one was. */
export function waitForRound(game: WatchedGame, frames: number): number | undefined {
  const { rounds, machine, life } = game;
  const lastStep = machine.stepsTaken + frames * STEPS_TO_WAIT.each;
  for (let frame = 1; frame <= frames && life.isRunning && !game.isOver; frame++) {
    game.drawFrame(frame > WAIT.blink ? IDLE_MILLISECONDS : undefined);
    if (game.rounds > rounds) return frame;
    if (machine.stepsTaken > lastStep && frame > STEPS_TO_WAIT.fewestFrames) break;
  }
  return undefined;
}

/** One round may be the doing of a click, or of the one frame that follows `noLoop`. */
export const playsOn = (game: WatchedGame, frames: number): boolean =>
  [1, 2].every(() => game.isOver || waitForRound(game, frames) !== undefined) || game.isOver;

/** Each click, with how long to wait after it. A sketch may start paused, or on a title. */
const OPENINGS: [MouseButton | undefined, number][] = [
  [undefined, WAIT.short],
  ['RIGHT', WAIT.short],
  ['LEFT', WAIT.short],
  ['RIGHT', WAIT.long],
  ['RIGHT', WAIT.long],
];

/** Starts the sketch, and says whether it can be got to play by itself. */
export function begin(game: WatchedGame): boolean {
  game.start();
  return OPENINGS.some(([button, frames]) => {
    if (button) game.click(button);
    return playsOn(game, frames);
  });
}

/** A round may take more than one click, and a click may be ignored while cards move. */
function clickForRound(game: WatchedGame): boolean {
  const { rounds } = game;
  const buttons: MouseButton[] = ['LEFT', 'LEFT', 'LEFT', 'RIGHT', 'LEFT', 'LEFT', 'LEFT', 'RIGHT'];
  return [WAIT.blink, WAIT.short].some((frames) =>
    buttons.some((button) => {
      game.click(button);
      return game.rounds > rounds || waitForRound(game, frames) !== undefined;
    }),
  );
}

/** A sketch may pause itself, for a right click to resume. */
function resumes(game: WatchedGame): boolean {
  game.click('RIGHT');
  return playsOn(game, WAIT.short);
}

function faultOnRest(game: WatchedGame): Fault {
  const { sketch, hands } = game.stage;
  const isReached = sketch.isCalledFromCallbacks('doRound');
  if (game.rounds === 0 && isReached && sketch.needsMoreThanClicks)
    return new Fault(
      'unchecked',
      'No round was played by waiting, or by clicks in the middle of the window. It may need a key, or a click elsewhere.',
    );
  game.expectWholeDeck();
  if (game.rounds === 0)
    return new Fault(
      'wrong',
      `No round is ever played, by waiting or by clicks${isReached ? '' : ': neither draw nor the mouse calls doRound'}.`,
      'draw',
    );
  const held = game.counts().map((count, player) => `${hands[player].name} held ${count}`);
  return new Fault(
    'wrong',
    `${game.when} the game stopped, though ${listed(held)}. It should go on until one hand is empty.`,
    'draw',
  );
}

/** Plays a whole game, and watches its ending for a while. */
export function playToEnd(game: WatchedGame): void {
  const playsItself = begin(game);
  while (!game.isOver) {
    const goesOn = playsItself
      ? waitForRound(game, WAIT.long) !== undefined || resumes(game)
      : clickForRound(game);
    if (!goesOn && !game.isOver) throw faultOnRest(game);
  }
  const lastStep = game.machine.stepsTaken + FRAMES_AFTER_END * STEPS_TO_WAIT.each * 4;
  for (
    let frame = 0;
    frame < FRAMES_AFTER_END && game.life.isRunning && game.machine.stepsTaken < lastStep;
    frame++
  )
    game.drawFrame(IDLE_MILLISECONDS);
  game.words.closeLine();
  game.expectNoChange();
}
