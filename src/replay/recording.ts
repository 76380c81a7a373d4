import type { Ending, Loop, Outcome } from '../engine/ending';
import {
  cloneGame,
  finishOf,
  type Game,
  type Picture,
  pictureOf,
  resetDecks,
  startGame,
  undealtGame,
} from '../engine/game';
import { GuardError } from '../engine/guards';
import { playRound } from '../engine/round';
import { hasFixedPickup } from '../engine/rules';
import type { Setup } from '../engine/setup';
import { withSlip } from '../engine/slips';
import { type Step, Trace } from '../engine/steps';
import { History } from './history';
import { fingerprint, PositionIndex, samePosition } from './positions';

const CHECKPOINT_EVERY = 256;

/** Runs `play`, and returns the guard that stopped it, if one did. */
function catchGuard(play: () => void): GuardError | undefined {
  try {
    play();
    return undefined;
  } catch (error) {
    if (error instanceof GuardError) return error;
    throw error;
  }
}

/** One game, played ahead as far as asked, in which any round can be reached from a nearby checkpoint. */
export class Recording {
  readonly history = new History();
  /** How many whole rounds have been played ahead. */
  known = 0;
  ending: Ending | undefined;
  /** The guard that stopped a game with a slip, in the round after `known`. */
  crash: GuardError | undefined;

  private readonly frontier: Game;
  private readonly checkpoints: Game[] = [];
  private positions: PositionIndex | undefined;

  constructor(readonly setup: Setup) {
    const dealt = startGame(setup);
    this.frontier = setup.slip ? withSlip(dealt, setup.slip) : dealt;
    if (hasFixedPickup(setup.rules) && !setup.slip) this.positions = new PositionIndex();
    this.note();
  }

  get complete(): boolean {
    return this.ending !== undefined || this.crash !== undefined;
  }

  /** Plays ahead to `round`, or to the end if that comes first. */
  extendTo(round: number): this {
    while (this.known < round && !this.complete) this.playAhead();
    return this;
  }

  /** Plays an endless game on, past its proof. */
  lapTo(round: number): void {
    while (this.known < round && this.ending?.loop) this.playAhead();
  }

  /** A copy of the game after `round` rounds, which must be known. */
  gameAt(round: number): Game {
    const game = cloneGame(this.checkpoints[Math.floor(round / CHECKPOINT_EVERY)]);
    while (game.rounds < round) playRound(game);
    return game;
  }

  /** The lines of the round that follows `round` rounds. In a game that crashes there, they end on the guard. */
  stepsAfter(round: number): Step<Picture>[] {
    const game = this.gameAt(round);
    const trace = new Trace(() => pictureOf(game));
    catchGuard(() => playRound(game, trace));
    return trace.steps;
  }

  dealSteps(): Step<Picture>[] {
    const game = undealtGame(this.setup);
    const trace = new Trace(() => pictureOf(game));
    resetDecks(game, this.setup.deal, trace);
    return trace.steps;
  }

  /** The steps of each round from `first` to `last`, without pictures. */
  *rounds(first: number, last: number): Generator<Step[]> {
    const game = this.gameAt(first - 1);
    while (game.rounds < last) {
      const trace = new Trace(() => undefined);
      playRound(game, trace);
      yield trace.steps;
    }
  }

  private playAhead(): void {
    if (this.setup.slip) this.crash = catchGuard(() => playRound(this.frontier));
    else playRound(this.frontier);
    if (!this.crash) this.note();
  }

  private note(): void {
    const game = this.frontier;
    this.known = game.rounds;
    this.history.add(game);
    if (game.rounds % CHECKPOINT_EVERY === 0) this.checkpoints.push(cloneGame(game));
    if (this.ending) return;

    const finish = finishOf(game);
    const loop = finish ? undefined : this.findLoop();
    if (finish) this.end(finish);
    else if (loop) this.end('endless', loop);
    else if (game.rounds >= this.setup.maxRounds) this.end('undecided');
  }

  private findLoop(): Loop | undefined {
    const game = this.frontier;
    const suspects = this.positions?.add(fingerprint(game));
    const start = suspects?.find((round) => samePosition(this.gameAt(round), game));
    return start === undefined ? undefined : { start, period: game.rounds - start };
  }

  private end(outcome: Outcome, loop?: Loop): void {
    const { rounds, battles, wars } = this.frontier;
    this.ending = { outcome, rounds, battles, wars, ...(loop && { loop }) };
    this.positions = undefined;
  }
}

/** Plays a game without a slip to its end. */
export function playOut(setup: Setup): { recording: Recording; ending: Ending } {
  const recording = new Recording(setup).extendTo(Infinity);
  if (!recording.ending) throw recording.crash ?? new Error('The game did not end.');
  return { recording, ending: recording.ending };
}
