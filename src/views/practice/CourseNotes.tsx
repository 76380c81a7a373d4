import type { ReactElement } from 'react';
import { scoreOf } from '../../practice/progress';
import { type Course, creditSet, declineOffer, type PracticeSet } from './store';

interface Props {
  course: Course;
  set: PracticeSet;
  onLeave: () => void;
}

/** What a student in a course page must know about which answers count. */
export function CourseNotes({
  course: { key, offer, isOverruled },
  set,
  onLeave,
}: Props): ReactElement | null {
  function carryOn(earlier: PracticeSet): void {
    onLeave();
    creditSet(earlier);
  }
  if (offer)
    return (
      <p className="caution row" role="status">
        This tab has earlier answers, with {scoreOf(offer.progress, offer.questions).asked} of{' '}
        {offer.progress.count} questions done. Are they yours?
        <button onClick={() => carryOn(offer)}>Yes, carry on</button>
        <button onClick={declineOffer}>No, start afresh</button>
      </p>
    );
  if (key !== set.key)
    return (
      <p className="soft">
        This set is extra practice. Your course keeps the score of the set that it gave you.
      </p>
    );
  if (!isOverruled) return null;
  return (
    <p className="caution" role="status">
      Your course already had answers from you, so the set goes on from those.
    </p>
  );
}
