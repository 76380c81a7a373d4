import type { Card, Pair, Player } from '../../engine/cards';
import { layoutOf } from '../../engine/rules';
import type { LoggedGame, Setup } from '../../engine/setup';
import type { WriteQuestion } from '../../explain/askFirst';
import type { Notation } from '../../explain/notation';
import { type ArrayShape, DEAL_ROUND, type Link, type Position, START, type StepBy } from '../../input/link';
import type { MomentSearch } from '../../replay/moments';
import { Recording } from '../../replay/recording';
import { type End, type Frame, isLast, Replay, samePlace } from '../../replay/replay';

/** Something that may lie beyond what has been played ahead. */
export type Target =
  /** With `proof`, the game's loop is found first, so that its proof can show there. */
  | { kind: 'position'; position: Position; proof?: boolean; answer?: boolean }
  | { kind: 'end' }
  /** The end, but only to draw the Timeline up to it. */
  | { kind: 'preview' }
  | ({ kind: 'moment' } & MomentSearch);

/** What a paused game has still to finish. */
export type Pending =
  /** A single Step, on its way to the end of this round. */
  | { kind: 'step'; round: number }
  /** `reached` is roughly how far it has played ahead. */
  | { kind: 'seek'; target: Target; reached?: number };

export interface BinPlace {
  array: Player | 'deck';
  bin: number;
}

/** What "Ask first" has on show: a question, or its answer. */
export interface Prompt {
  question: WriteQuestion;
  revealed: boolean;
}

/** A student's sketch, while it is the game on the table. */
export interface SketchOnTable {
  notation: Notation;
  /** The link to what was on show before. No link leads to the sketch itself. */
  leftAt: string;
}

/** The part of the state that belongs to one game. */
interface GameState {
  setup: Setup;
  /** The engine's game, played ahead as far as has been needed. It all follows from the setup. */
  replay: Replay;
  /** The hands, the felt and the lines run, at the position on show. */
  frame: Frame;
  paused: boolean;
  pending: Pending | undefined;
  sketch: SketchOnTable | undefined;
  /** Whether this game came from a result that the log check still shows. */
  hasLogResult: boolean;
  prompt: Prompt | undefined;
  /** Whether the frame was reached by playing forward, so that cards may fly to their places. */
  smooth: boolean;
  /** How many of the frame's lines had been shown before the latest move. Only the later ones set cards flying. */
  linesSeen: number;
  /** Whether an endless game is being watched past its proof. */
  laps: boolean;
  /** Set once playing ahead has found it, which may be long before it is seen. */
  end: End | undefined;
  /** The furthest round that has been seen: the Timeline gives away nothing after it. */
  furthest: number;
  /** The card being pointed at, on the table or in a bin. */
  inspected: Card | undefined;
  inspectedBin: BinPlace | undefined;
  /** An answer to a request that moved nothing. */
  notice: string | undefined;
  linkProblems: string[];
  /** Where the table was when a bug was chosen, which may stop the game short of it. */
  placeBeforeBug: Position | undefined;
}

export interface TableState extends GameState {
  names: Pair<string>;
  speed: number;
  by: StepBy;
  /** Whether the game stops to ask before each write to a hand. */
  ask: boolean;
  showArrays: boolean;
  /** Kept while the arrays are hidden, so that they come back as they were. */
  arrayShape: ArrayShape;
  /** What was asked for. Views ask `isTableShown`. */
  showTable: boolean;
  shortcuts: boolean;
  /** Set during a quick game: what the table had before it, and gets back after it. */
  beforeQuick: Pick<TableState, 'setup' | 'speed' | 'by' | 'ask' | 'showArrays' | 'showTable'> | undefined;
}

export type Playback = Pick<GameState, 'paused' | 'pending'>;

export const PAUSED: Playback = { paused: true, pending: undefined };
export const PLAYING: Playback = { paused: false, pending: undefined };

export const replayFor = (setup: Setup): Replay => new Replay(new Recording(setup));

export const replayOf = ({ replay, laps }: TableState): Replay => replay.withLaps(laps);

/** A sketch's game has none, since the engine did not play it. */
export const recordingOf = ({ replay: { recording } }: TableState): Recording | undefined =>
  recording instanceof Recording ? recording : undefined;

export const freshGame = (replay: Replay): GameState => ({
  setup: replay.recording.setup,
  replay,
  frame: replay.frameAt(START),
  ...PAUSED,
  sketch: undefined,
  hasLogResult: false,
  prompt: undefined,
  smooth: false,
  linesSeen: 0,
  laps: false,
  end: replay.end,
  furthest: 0,
  inspected: undefined,
  inspectedBin: undefined,
  notice: undefined,
  linkProblems: [],
  placeBeforeBug: undefined,
});

/** The felt gives its room to the arrays, so it comes back when they go. */
export const isTableShown = ({ showTable, showArrays }: TableState): boolean => showTable || !showArrays;

/** What is being pointed at once this frame shows: whatever its bin now holds, or a card that still lies face up. */
export function inspectedIn(
  { picture, felt }: Frame,
  { inspected, inspectedBin }: Pick<GameState, 'inspected' | 'inspectedBin'>,
): Card | undefined {
  if (!inspectedBin)
    return felt.cards.find(({ card, place, faceUp }) => card === inspected && faceUp && place === 'table')
      ?.card;
  const { array, bin } = inspectedBin;
  return (array === 'deck' ? picture.deck : picture.hands[array].bins).at(bin);
}

export function withInspectedBin(state: TableState, inspectedBin: BinPlace | undefined): TableState {
  const before = state.inspectedBin;
  if (inspectedBin?.array === before?.array && inspectedBin?.bin === before?.bin) return state;
  return {
    ...state,
    inspectedBin,
    inspected: inspectedIn(state.frame, { inspected: undefined, inspectedBin }),
  };
}

/** The question that is waiting for its answer, which no part of the page may give away. */
export const openQuestion = ({ prompt }: TableState): WriteQuestion | undefined =>
  prompt?.revealed ? undefined : prompt?.question;

export const isDealing = ({ frame }: TableState): boolean => frame.picture.deck.length > 0;

export const isSeeking = ({ pending }: TableState): boolean => pending?.kind === 'seek';

export const isMoving = ({ paused, pending }: TableState): boolean => !paused || pending?.kind === 'step';

export const isAtEnd = ({ frame, end, laps }: TableState): boolean => isLast(frame.position, end, laps);

/** Whether the game has been played to a result. */
export const isFinished = ({ frame: { ending, crash } }: TableState): boolean =>
  ending !== undefined && !ending.loop && !crash;

/** How many rounds of a log's game are played before it stops: up to the departure, or else to the log's end. */
export const stopOf = ({ rounds, departure }: LoggedGame): number =>
  departure ? Math.min(Math.max(departure.round - 1, 0), rounds) : rounds;

export const isAtLogStop = (state: TableState): boolean =>
  state.setup.logged !== undefined &&
  !isMoving(state) &&
  samePlace(state.frame.position, { round: stopOf(state.setup.logged), step: 0 });

/** Whether the table is stopped just before a round that the log gets wrong. That round's cards are then on show. */
export const isAtDeparture = (state: TableState): boolean =>
  isAtLogStop(state) &&
  !state.frame.ending &&
  state.setup.logged?.departure?.round === state.frame.position.round + 1;

export const canStepBack = ({ frame: { position }, by }: TableState): boolean =>
  by === 'line'
    ? !samePlace(position, { round: DEAL_ROUND, step: 1 })
    : position.round > 0 || (position.round === 0 && position.step > 0);

/** The round on show, if it is one of the two that prove the loop, and the proof has been seen. */
export function provingRound(state: TableState): number | undefined {
  const ending = state.end?.ending;
  const { round, step } = state.frame.position;
  if (!ending?.loop || state.furthest < ending.rounds || step > 0 || isMoving(state)) return undefined;
  if (state.setup.logged?.departure && isAtLogStop(state)) return undefined;
  return round === ending.rounds || round === ending.loop.start ? round : undefined;
}

/** A round in flight counts as landed, and one that is being sought as found. */
export function placeOf(state: TableState): Pick<Link, 'position' | 'proof' | 'answer'> {
  const { pending, by, frame } = state;
  if (state.sketch) return { position: START };
  if (pending?.kind === 'seek' && pending.target.kind === 'position') {
    const { position, proof, answer } = pending.target;
    return { position, proof, answer };
  }
  const { round, step } = frame.position;
  const inFlight = by === 'round' && step > 0 && isMoving(state) && !state.ask;
  return {
    position: inFlight ? { round: round + 1, step: 0 } : frame.position,
    // The later round of the two shows the proof unasked.
    proof: provingRound(state) !== undefined && !frame.ending,
    // Only in Card Wars' layout can one line end a question and start the next.
    answer: state.prompt?.revealed && layoutOf(state.setup.rules) === 'sweep',
  };
}
