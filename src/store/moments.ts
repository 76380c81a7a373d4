import { getNumber } from '../engine/cards';
import type { Step } from '../engine/steps';
import { wrappedPointer } from '../explain/sentences';
import type { Position } from '../input/link';
import type { Moment } from '../replay/history';
import { makeWish, pause } from './playback';
import { useTable } from './state';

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

/** Goes to the next moment of a kind: to the end of its round or, when stepping by line, to its very line. */
export function jumpTo(moment: Moment): void {
  pause();
  const { reel, frame, by } = useTable.getState();
  const { happensOn, none } = MOMENT_KINDS[moment];
  const from = frame.position;

  const placeIn = (round: number): Position | undefined => {
    if (by === 'round') return { round, step: 0 };
    const done = round === from.round + 1 ? from.step : 0;
    const line = reel.stepsAfter(round - 1).findIndex((step, index) => index >= done && happensOn(step));
    return line < 0 ? undefined : reel.nearest({ round: round - 1, step: line + 1 });
  };

  let next = Math.max(from.round, 0) + 1;
  makeWish(() => {
    const last = Math.min(reel.recording.known, reel.end?.round ?? Infinity);
    while (next <= last) {
      const round = reel.recording.history.find(moment, next, last);
      next = (round ?? last) + 1;
      const place = round === undefined ? undefined : placeIn(round);
      if (place) return place;
    }
    if (!reel.covers(Infinity)) return undefined;
    useTable.setState({ notice: `${none} in the rest of this game.` });
    return from;
  });
}
