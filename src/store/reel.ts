import type { Ending } from '../engine/ending';
import type { Picture } from '../engine/game';
import type { Setup } from '../engine/setup';
import type { Step } from '../engine/steps';
import { DEAL_ROUND, type Position, START } from '../input/link';
import { type Felt, feltAfter } from '../replay/felt';
import { Recording } from '../replay/recording';

/** Everything that the table and the arrays show at one position. */
export interface Frame {
  position: Position;
  /** The lines run so far in this round; between rounds, all the lines of the one before. */
  steps: Step<Picture>[];
  /** The round that those lines belong to, counting from 1; 0 for the deal. */
  stepsRound: number;
  picture: Picture;
  felt: Felt;
  ending?: Ending;
  /** The message of the guard that stops the game on this line. */
  crash?: string;
}

const ROUNDS_KEPT = 4;

export const samePlace = (one: Position, other: Position): boolean =>
  one.round === other.round && one.step === other.step;

/** A recording seen line by line: which positions exist, and what each one shows. */
export class Reel {
  readonly recording: Recording;
  /** Whether an endless game may be watched past its proof. */
  laps = false;
  private readonly recent = new Map<number, Step<Picture>[]>();

  constructor(setup: Setup) {
    this.recording = new Recording(setup);
  }

  /** The last position, once the game has been played that far ahead. */
  get end(): Position | undefined {
    const { ending, crash, known, setup } = this.recording;
    if (crash) return { round: known, step: this.stepsAfter(known).length };
    return ending && { round: this.laps && ending.loop ? setup.maxRounds : ending.rounds, step: 0 };
  }

  isEnd(position: Position): boolean {
    const { end } = this;
    return end !== undefined && samePlace(position, end);
  }

  /** Whether `nearest` can answer for this round without playing far ahead. */
  covers(round: number): boolean {
    const { end } = this;
    return round < this.recording.known || (end !== undefined && end.round <= this.recording.known);
  }

  /** Plays ahead to `round`, or to the end if that comes first. */
  reach(round: number): void {
    this.recording.extendTo(round);
    if (this.laps) this.recording.lapTo(Math.min(round, this.recording.setup.maxRounds));
  }

  /** The position itself if the game has it, or else the nearest that it does have. */
  nearest({ round, step }: Position): Position {
    this.reach(round + 1);
    const { end } = this;
    if (end && (round > end.round || (round === end.round && step >= end.step))) return end;
    if (step === 0) return round === DEAL_ROUND ? { round, step: 1 } : { round, step };
    return step < this.stepsAfter(round).length ? { round, step } : { round: round + 1, step: 0 };
  }

  nextLine({ round, step }: Position): Position {
    return this.nearest({ round, step: step + 1 });
  }

  previousLine({ round, step }: Position): Position {
    if (step > 0) return this.nearest({ round, step: step - 1 });
    return { round: round - 1, step: this.stepsAfter(round - 1).length - 1 };
  }

  previousRound({ round, step }: Position): Position {
    return round <= 0 ? START : { round: step > 0 ? round : round - 1, step: 0 };
  }

  /** Where the loop, or else the routine, that is running at `position` has finished. */
  endOfBlock(position: Position): Position {
    const steps = this.stepsAfter(position.round);
    const current = steps[position.step - 1] as Step | undefined;
    if (!current) return this.nextLine(position);
    const inLoop = this.inLongLoop(position);
    const inside = (step: Step): boolean =>
      inLoop ? step.loop === current.loop : step.caller >= current.caller;
    const outside = steps.findIndex((step, index) => index >= position.step && !inside(step));
    return this.nearest({ round: position.round, step: outside < 0 ? steps.length : outside + 1 });
  }

  /** Whether the line just run is in a loop that has further to go than one call. */
  inLongLoop({ round, step }: Position): boolean {
    const steps = step > 0 ? this.stepsAfter(round) : [];
    const loop = steps[step - 1]?.loop ?? -1;
    return loop >= 0 && steps.filter((other) => other.loop === loop).length > 10;
  }

  stepsAfter(round: number): Step<Picture>[] {
    const steps =
      this.recent.get(round) ??
      (round === DEAL_ROUND ? this.recording.dealSteps() : this.recording.stepsAfter(round));
    this.recent.delete(round);
    this.recent.set(round, steps);
    for (const oldest of this.recent.keys()) if (this.recent.size > ROUNDS_KEPT) this.recent.delete(oldest);
    return steps;
  }

  frameAt(position: Position): Frame {
    const { ending, crash, history } = this.recording;
    const before = position.step === 0 ? position.round - 1 : position.round;
    const all = this.stepsAfter(before);
    const steps = position.step === 0 ? all : all.slice(0, position.step);
    return {
      position,
      steps,
      stepsRound: before + 1,
      picture: steps[steps.length - 1].after,
      felt: feltAfter(steps, before === DEAL_ROUND ? [0, 0] : history.counts(before)),
      ending: ending && position.round >= ending.rounds ? ending : undefined,
      crash: this.isEnd(position) ? crash?.message : undefined,
    };
  }
}
