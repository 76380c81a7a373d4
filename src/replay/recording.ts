import type { Card } from '../engine/cards';
import type { Ending, Loop, Outcome } from '../engine/ending';
import {
  cloneGame,
  finishByScore,
  finishOf,
  type Game,
  type Picture,
  pictureOf,
  resetDecks,
  scoresOf,
  startGame,
  undealtGame,
} from '../engine/game';
import { GuardError } from '../engine/guards';
import { cardsOf } from '../engine/hand';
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

function endingOf(game: Game, outcome: Outcome): Ending {
  const { rounds, battles, wars, rules } = game;
  return { outcome, rounds, battles, wars, ...(rules.pickup === 'aside' && { aside: scoresOf(game) }) };
}

function endingAtLimit(game: Game): Ending {
  if (game.rules.atLimit === 'undecided') return endingOf(game, 'undecided');
  const ending = endingOf(game, finishByScore(game));
  return ending.aside ? ending : { ...ending, held: scoresOf(game) };
}

/** One game, played ahead as far as asked, in which any round can be reached from a nearby checkpoint. */
export class Recording {
  readonly history = new History();
  /** How many whole rounds have been played ahead. */
  known = 0;
  ending: Ending | undefined;
  /** A loop that does not end the game, because the most cards win at the limit. */
  lap: Loop | undefined;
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

  /** A copy of the game after `round` rounds. It is quick for a round that is known. */
  gameAt(round: number): Game {
    const game = cloneGame(this.checkpoints[Math.floor(Math.min(round, this.known) / CHECKPOINT_EVERY)]);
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
    if (finish) this.ending = endingOf(game, finish);
    else if (loop && game.rules.atLimit === 'undecided') this.ending = { ...endingOf(game, 'endless'), loop };
    else if (game.rounds >= this.setup.maxRounds) this.ending = endingAtLimit(game);
    else this.lap ??= loop;
    if (this.ending || this.lap) this.positions = undefined;
  }

  private findLoop(): Loop | undefined {
    const game = this.frontier;
    // A log may go round a loop many times, and its game is not cut off before the log ends.
    const from = this.setup.logged?.rounds ?? 0;
    if (game.rounds < from) return undefined;
    const suspects = this.positions?.add(fingerprint(game));
    const start = suspects
      ?.map((since) => from + since)
      .find((round) => samePosition(this.gameAt(round), game));
    return start === undefined ? undefined : { start, period: game.rounds - start };
  }
}

/** The game at its limit, with whole laps counted and not played. Its cards are right, but not its pointers. */
function skipLaps(recording: Recording, { start, period }: Loop): Game {
  const { maxRounds } = recording.setup;
  const before = recording.gameAt(start);
  const after = recording.gameAt(start + period);
  const laps = Math.floor((maxRounds - start) / period);
  const game = recording.gameAt(maxRounds - laps * period);
  for (const count of ['rounds', 'battles', 'wars'] as const)
    game[count] += laps * (after[count] - before[count]);
  return game;
}

/** Plays a game without a slip to its end. `lastHands` gives the cards that are then held, top first. */
export function playOut(setup: Setup): { recording: Recording; ending: Ending; lastHands: () => Card[][] } {
  const recording = new Recording(setup);
  while (!recording.complete && !recording.lap) recording.extendTo(recording.known + 1);
  if (recording.lap) {
    const last = skipLaps(recording, recording.lap);
    return { recording, ending: endingAtLimit(last), lastHands: () => last.hands.map(cardsOf) };
  }
  if (!recording.ending) throw recording.crash ?? new Error('The game did not end.');
  const lastHands = (): Card[][] => recording.gameAt(recording.known).hands.map(cardsOf);
  return { recording, ending: recording.ending, lastHands };
}
