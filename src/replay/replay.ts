import type { Ending } from '../engine/ending';
import type { Picture } from '../engine/game';
import type { Step } from '../engine/steps';
import { DEAL_ROUND, type Position, START } from '../input/link';
import { type Felt, feltAfter } from './felt';
import type { Recording } from './recording';

/** What the table needs of a game. One that is complete from the start, as a sketch's is, has no playing ahead. */
export type Playable = Pick<
  Recording,
  'setup' | 'history' | 'known' | 'complete' | 'ending' | 'stepsAfter' | 'dealSteps'
> &
  Partial<Pick<Recording, 'extendTo' | 'lapTo'>> & { crash?: Error };

/** Everything that the table and the arrays show at one position. */
export interface Frame {
  position: Position;
  /** The lines run so far in this round; between rounds, all the lines of the one before. */
  steps: Step<Picture>[];
  /** The round that those lines belong to, counting from 1; 0 for the deal. */
  stepsRound: number;
  picture: Picture;
  felt: Felt;
  /** Whether the line just run is in a loop that has further to go than one call. */
  inLongLoop: boolean;
  ending?: Ending;
  /** The message of the guard that stops the game on this line. */
  crash?: string;
}

const ROUNDS_KEPT = 4;

function inLongLoop(steps: Step[], linesRun: number): boolean {
  const loop = steps[linesRun - 1]?.loop ?? -1;
  return loop >= 0 && steps.filter((other) => other.loop === loop).length > 10;
}

export const samePlace = (one: Position, other: Position): boolean =>
  one.round === other.round && one.step === other.step;

/** Where and how a game stops. One that a guard stops has no ending. */
export interface End {
  position: Position;
  ending?: Ending;
  /** Where an endless game stops when it is watched past its proof. */
  afterLaps?: Position;
}

export const lastPosition = (end: End | undefined, laps: boolean): Position | undefined =>
  (laps && end?.afterLaps) || end?.position;

export function isLast(position: Position, end: End | undefined, laps: boolean): boolean {
  const last = lastPosition(end, laps);
  return last !== undefined && samePlace(position, last);
}

interface Cache {
  recent: Map<number, Step<Picture>[]>;
  end?: End;
}

/** A recording seen line by line: which positions exist, and what each one shows. */
export class Replay {
  constructor(
    readonly recording: Playable,
    /** Whether an endless game may be watched past its proof. */
    readonly laps = false,
    private readonly cache: Cache = { recent: new Map() },
  ) {}

  withLaps(laps: boolean): Replay {
    return laps === this.laps ? this : new Replay(this.recording, laps, this.cache);
  }

  /** Known once the game has been played that far ahead, and from then on always the same object. */
  get end(): End | undefined {
    return (this.cache.end ??= this.findEnd());
  }

  get last(): Position | undefined {
    return lastPosition(this.end, this.laps);
  }

  isEnd(position: Position): boolean {
    return isLast(position, this.end, this.laps);
  }

  /** Whether `nearest` can answer for this round without playing far ahead. */
  covers(round: number): boolean {
    const { last } = this;
    return round < this.recording.known || (last !== undefined && last.round <= this.recording.known);
  }

  /** Plays ahead to `round`, or to the end if that comes first. */
  reach(round: number): void {
    this.recording.extendTo?.(round);
    if (this.laps) this.recording.lapTo?.(Math.min(round, this.recording.setup.maxRounds));
  }

  /** The position itself if the game has it, or else the nearest that it does have. */
  nearest({ round, step }: Position): Position {
    this.reach(round + 1);
    const { last } = this;
    if (last && (round > last.round || (round === last.round && step >= last.step))) return last;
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
    const inLoop = inLongLoop(steps, position.step);
    const inside = (step: Step): boolean =>
      inLoop ? step.loop === current.loop : step.caller >= current.caller;
    const outside = steps.findIndex((step, index) => index >= position.step && !inside(step));
    return this.nearest({ round: position.round, step: outside < 0 ? steps.length : outside + 1 });
  }

  stepsAfter(round: number): Step<Picture>[] {
    const { recent } = this.cache;
    const steps =
      recent.get(round) ??
      (round === DEAL_ROUND ? this.recording.dealSteps() : this.recording.stepsAfter(round));
    recent.delete(round);
    recent.set(round, steps);
    for (const oldest of recent.keys()) if (recent.size > ROUNDS_KEPT) recent.delete(oldest);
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
      inLongLoop: inLongLoop(all, position.step),
      ending: ending && position.round >= ending.rounds ? ending : undefined,
      crash: this.isEnd(position) ? crash?.message : undefined,
    };
  }

  private findEnd(): End | undefined {
    const { ending, crash, known, setup } = this.recording;
    if (crash) return { position: { round: known, step: this.stepsAfter(known).length } };
    if (!ending) return undefined;
    const afterLaps = ending.loop && { round: setup.maxRounds, step: 0 };
    return { position: { round: ending.rounds, step: 0 }, ending, afterLaps };
  }
}
