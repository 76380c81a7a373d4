import { getNumber } from '../engine/cards';
import type { Step } from '../engine/steps';
import { wrappedPointer } from '../explain/sentences';
import type { Position, StepBy } from '../input/link';
import type { Moment } from './history';
import type { Replay } from './replay';

interface MomentKind {
  title: string;
  /** Whether this line is the one on which it happens. */
  happensOn: (step: Step) => boolean;
  none: string;
}

export const MOMENT_KINDS: Record<Moment, MomentKind> = {
  wrap: {
    title: 'a pointer wraps',
    happensOn: (step) => wrappedPointer(step) !== undefined,
    none: 'No pointer wraps',
  },
  tie: {
    title: 'a tie',
    happensOn: (step) => step.kind === 'judge' && getNumber(step.cards[0]) === getNumber(step.cards[1]),
    none: 'There is no tie',
  },
  war: {
    title: 'a war',
    happensOn: (step) => step.kind === 'judge' && step.judgement.verdict === 'war',
    none: 'There is no war',
  },
  destroy: {
    title: 'a card destroyed',
    happensOn: (step) => step.kind === 'destroy',
    none: 'No card is destroyed',
  },
  skip: { title: 'a skip', happensOn: (step) => step.kind === 'skip', none: 'No card is skipped' },
  lead: {
    title: 'the lead changes',
    happensOn: (step) => step.kind === 'count',
    none: 'The lead does not change',
  },
};

export interface MomentSearch {
  moment: Moment;
  after: Position;
  by: StepBy;
  /** The rounds up to this one are already known not to hold it. */
  searchedTo: number;
}

function placeIn(replay: Replay, { moment, after, by }: MomentSearch, round: number): Position | undefined {
  if (by === 'round') return { round, step: 0 };
  const { happensOn } = MOMENT_KINDS[moment];
  const done = round === after.round + 1 ? after.step : 0;
  const line = replay.stepsAfter(round - 1).findIndex((step, index) => index >= done && happensOn(step));
  return line < 0 ? undefined : replay.nearest({ round: round - 1, step: line + 1 });
}

/** Looks through the rounds played so far for the end of the moment's round or, by line, for its very line. */
export function findMoment(replay: Replay, search: MomentSearch): { place?: Position; searchedTo: number } {
  const last = Math.min(replay.recording.known, replay.last?.round ?? Infinity);
  let { searchedTo } = search;
  while (searchedTo < last) {
    const round = replay.recording.history.find(search.moment, searchedTo + 1, last);
    searchedTo = round ?? last;
    const place = round === undefined ? undefined : placeIn(replay, search, round);
    if (place) return { place, searchedTo };
  }
  return { searchedTo };
}
