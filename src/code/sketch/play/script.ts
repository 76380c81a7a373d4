// A sketch's game as plain data. A worker writes it, and the page reads it without running any of the sketch.

import type { Pair } from '../../../engine/cards';
import { type Finish, type Picture, undealtGame } from '../../../engine/game';
import type { Setup } from '../../../engine/setup';
import type { Action, Step } from '../../../engine/steps';
import type { Notation } from '../../../explain/notation';
import { DEAL_ROUND } from '../../../input/link';
import { History } from '../../../replay/history';
import type { Playable } from '../../../replay/replay';

/** One line that has just run. One of borrowed code may have no place in the sketch. */
export interface SourceLine {
  file?: string;
  line?: number;
  /** The calls that are running, outermost first. */
  stack: string[];
  /** Such as `bottom = 51`. */
  locals: string[];
  said: string;
  printed?: string;
  /** How many lines before this one are left out. */
  skipped?: number;
}

export type SketchStep = Step<Picture> & { source: SourceLine; printedBefore: string };

/** `after` is left out if it has not changed. */
export type ScriptLine = Action &
  Partial<Pick<Step<Picture>, 'routine' | 'player' | 'move' | 'after'>> & { source: SourceLine };

export interface ScriptRound {
  printedBefore: string;
  lines: ScriptLine[];
}

export interface Script {
  /** The deal and then each round, as JSON. Bytes reach the page uncopied: a long game's text would hold it up for 150 ms. */
  rounds: Uint8Array[];
  /** The cards in each hand after the deal and after each whole round. */
  counts: Pair<number>[];
  /** With neither of these, the game was cut short. */
  finish?: Finish;
  fault?: string;
  notation: Notation;
  /** The names of the functions and variables that are War Table's. */
  borrowed: string[];
}

/** The characters of earlier printing that stay on show. */
export const PRINTED_KEPT = 1000;

function stepsOf(json: Uint8Array): SketchStep[] {
  const round = JSON.parse(new TextDecoder().decode(json)) as ScriptRound;
  const callers: number[] = [];
  let picture = round.lines[0].after as Picture;
  let printedBefore = round.printedBefore;
  return round.lines.map((line, index) => {
    const { stack, said, printed = '' } = line.source;
    const step = { routine: 'main', player: 0, move: undefined, loop: -1, ...line } as const;
    callers[stack.length] = index;
    picture = line.after ?? picture;
    const whole = { ...step, said, printedBefore, after: picture, caller: callers[stack.length - 1] ?? -1 };
    if (printed) printedBefore = (printedBefore + printed).slice(-PRINTED_KEPT);
    return whole;
  });
}

/** The game as the table takes one. It is all known from the start. */
export function playableOf({ rounds, counts, finish, fault }: Script, setup: Setup): Playable {
  const history = new History();
  const game = undealtGame(setup);
  const known = counts.length - 1;
  counts.forEach((held, round) => {
    game.hands.forEach((hand, player) => Object.assign(hand, { count: held[player] }));
    history.add({ ...game, rounds: round });
  });
  const ending = { outcome: finish ?? 'undecided', rounds: known, battles: known, wars: 0 } as const;
  // A game that stops in its deal has nothing but the deal.
  const stepsAfter = (round: number): SketchStep[] => stepsOf(rounds[Math.min(round + 1, rounds.length - 1)]);
  return {
    setup,
    history,
    known,
    complete: true,
    ending: fault ? undefined : ending,
    crash: fault ? new Error(fault) : undefined,
    stepsAfter,
    dealSteps: () => stepsAfter(DEAL_ROUND),
  };
}
