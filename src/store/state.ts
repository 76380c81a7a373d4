import { create } from 'zustand';
import type { Card, Pair } from '../engine/cards';
import type { RuleSet, Setup } from '../engine/setup';
import { type Link, type Position, readLink, START, type StepBy, type View } from '../input/link';
import type { Plan } from '../input/plan';
import { DEFAULT_SPEED } from './pace';
import { type Frame, Reel } from './reel';

/** A place to go that may lie beyond what has been played ahead. It answers once it can. */
export type Wish = () => Position | undefined;

export interface TableState {
  setup: Setup;
  names: Pair<string>;
  view: View;
  /** The Lab and the log check follow the table's rules until they are given their own. */
  plan?: Plan;
  checking?: RuleSet;
  reel: Reel;
  frame: Frame;
  /** Whether the frame was reached by playing forward, so that cards may fly to their places. */
  smooth: boolean;
  playing: boolean;
  /** The round that a single Step is on its way to. */
  heading: number | undefined;
  wish: Wish | undefined;
  speed: number;
  by: StepBy;
  /** The furthest round that has been seen: the Timeline gives away nothing after it. */
  furthest: number;
  showArrays: boolean;
  shortcuts: boolean;
  /** The card being pointed at, on the table or in a bin. */
  inspected: Card | undefined;
  /** An answer to a request that moved nothing. */
  notice: string | undefined;
  linkProblems: string[];
}

export const AT_REST = { playing: false, heading: undefined, wish: undefined, notice: undefined };

/** The part of the state that belongs to one game, at its start. */
export function freshGame(
  setup: Setup,
): Omit<TableState, 'names' | 'view' | 'speed' | 'by' | 'showArrays' | 'shortcuts'> {
  const reel = new Reel(setup);
  const frame = reel.frameAt(START);
  return {
    ...AT_REST,
    setup,
    reel,
    frame,
    smooth: false,
    furthest: 0,
    inspected: undefined,
    linkProblems: [],
  };
}

export const useTable = create<TableState>(() => ({
  ...freshGame(readLink('').link.setup),
  names: ['', ''],
  view: 'table',
  plan: undefined,
  checking: undefined,
  speed: DEFAULT_SPEED,
  by: 'round',
  showArrays: true,
  shortcuts: true,
}));

/** The link to what is on show. A round in flight counts as landed. */
export function linkOf(state: TableState): Link {
  const { setup, names, view, by, frame, reel, playing, heading, plan, checking } = state;
  const { round, step } = frame.position;
  const inFlight = by === 'round' && step > 0 && (playing || heading !== undefined);
  const position = inFlight ? { round: round + 1, step: 0 } : frame.position;
  return { setup, names, view, by, position, laps: reel.laps, plan, checking };
}
