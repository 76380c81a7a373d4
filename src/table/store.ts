// The table's store: the engine's game at one position, the speed, and whether it is paused.
// The table and the arrays both draw this one state. What each action does to it is worked out in game/.

import { create } from 'zustand';
import type { Card, Player } from '../engine/cards';
import type { Preset } from '../engine/rules';
import type { LoggedGame, Setup, Slip } from '../engine/setup';
import type { Notation } from '../explain/notation';
import type { Unknowns } from '../explain/unknownCards';
import { type ArrayShape, type Link, type Position, readLink, type StepBy } from '../input/link';
import { usePage } from '../page/store';
import type { Moment } from '../replay/history';
import { Replay } from '../replay/replay';
import * as games from './game/games';
import * as move from './game/move';
import { DEFAULT_SPEED } from './game/pace';
import * as playback from './game/playback';
import * as seeking from './game/seeking';
import {
  type BinPlace,
  freshGame,
  PAUSED,
  replayFor,
  type SketchOnTable,
  type TableState,
  withInspectedBin,
} from './game/tableState';

interface TableActions {
  play(): void;
  pause(): void;
  togglePlay(): void;
  step(): void;
  stepBack(): void;
  setSpeed(speed: number): void;
  setBy(by: StepBy): void;
  setAsk(ask: boolean): void;
  finishBlock(): void;
  pauseUnlessSeeking(): void;
  /** Pauses on the spot. It runs none of the game, so it is safe after an error. */
  halt(): void;

  /** These two are the clock's. */
  playTo(position: Position): void;
  playAhead(): void;

  seek(position: Position): void;
  seekEnd(): void;
  jumpTo(moment: Moment): void;
  restart(): void;
  showEnding(): void;
  walkTheDeal(): void;

  newGame(): void;
  playAgain(): void;
  choosePreset(preset: Preset): void;
  startSetup(setup: Setup): void;
  setSlip(slip: Slip | undefined): void;
  loadLink(link: Link, problems: string[]): void;
  loadLoggedGame(setup: Setup, logged: LoggedGame): void;
  loadSketchGame(replay: Replay, sketch: SketchOnTable): void;

  setName(player: Player, name: string): void;
  setShowArrays(showArrays: boolean): void;
  setArrayShape(arrayShape: ArrayShape): void;
  setShowTable(showTable: boolean): void;
  setShortcuts(shortcuts: boolean): void;
  inspect(card: Card | undefined): void;
  inspectBin(place: BinPlace | undefined): void;
  dismissLinkProblems(): void;
}

export const useTable = create<TableState & TableActions>()((set) => ({
  ...freshGame(replayFor(readLink('').link.setup)),
  paused: true,
  speed: DEFAULT_SPEED,
  by: 'round',
  ask: false,
  names: ['', ''],
  showArrays: true,
  arrayShape: 'rows',
  showTable: true,
  shortcuts: true,
  beforeQuick: undefined,

  play: () => set(playback.play),
  pause: () => set(move.pause),
  togglePlay: () => set(playback.togglePlay),
  step: () => set(playback.step),
  stepBack: () => set(playback.stepBack),
  setSpeed: (speed) => set((state) => playback.setSpeed(state, speed)),
  setBy: (by) => set((state) => playback.setBy(state, by)),
  setAsk: (ask) => set((state) => playback.setAsk(state, ask)),
  finishBlock: () => set(playback.finishBlock),
  pauseUnlessSeeking: () => set(move.pauseUnlessSeeking),
  halt: () => set({ ...PAUSED, notice: undefined }),

  playTo: (position) => set((state) => playback.playTo(state, position)),
  playAhead: () => set(seeking.playAhead),

  seek: (position) => set((state) => seeking.seek(state, position)),
  seekEnd: () => set(seeking.seekEnd),
  jumpTo: (moment) => set((state) => seeking.jumpTo(state, moment)),
  restart: () => set(seeking.restart),
  showEnding: () => set(seeking.showEnding),
  walkTheDeal: () => set(seeking.walkTheDeal),

  newGame: () => set(games.newGame),
  playAgain: () => set((state) => games.playAgain(state, usePage.getState().embed === true)),
  choosePreset: (preset) => set((state) => games.choosePreset(state, preset)),
  startSetup: (setup) => set((state) => games.startSetup(state, setup)),
  setSlip: (slip) => set((state) => games.setSlip(state, slip)),
  loadLink: (link, problems) => set((state) => games.loadLink(state, link, problems)),
  loadLoggedGame: (setup, logged) => set((state) => games.loadLoggedGame(state, setup, logged)),
  loadSketchGame: (replay, sketch) => set((state) => games.loadSketchGame(state, replay, sketch)),

  setName: (player, name) =>
    set(({ names }) => ({ names: player === 0 ? [name, names[1]] : [names[0], name] })),
  setShowArrays: (showArrays) => set({ showArrays }),
  setArrayShape: (arrayShape) => set({ arrayShape }),
  setShowTable: (showTable) => set({ showTable }),
  setShortcuts: (shortcuts) => set({ shortcuts }),
  inspect: (inspected) => set({ inspected, inspectedBin: undefined }),
  inspectBin: (place) => set((state) => withInspectedBin(state, place)),
  dismissLinkProblems: () => set({ linkProblems: [] }),
}));

/** The cards that only stand in for those that a log never showed. */
export const useUnknown = (): Unknowns => ({ unknown: useTable((state) => state.setup.logged?.unknown) });

/** How the sketch on the table, if one is, writes its cards and names its arrays. */
export const useNotation = (): Notation | undefined => useTable((state) => state.sketch?.notation);
