import type { Player } from '../../engine/cards';
import type { Step } from '../../engine/steps';
import type { Mark, Marks } from './binContent';

function mark(marks: Map<number, Mark>, step: Step): void {
  if (step.kind === 'write' || step.kind === 'generate') marks.set(step.bin, 'written');
  if (step.kind === 'destroy' && step.bin !== undefined) marks.set(step.bin, 'written');
  if (step.kind === 'swap') for (const bin of step.bins) marks.set(bin, 'written');
  if (step.kind === 'shift') {
    for (
      let bin = Math.min(step.first, step.first + step.by);
      bin <= Math.max(step.last, step.last + step.by);
      bin++
    ) {
      marks.set(bin, 'shifted');
    }
  }
}

const isAboutDeck = ({ routine, kind }: Step): boolean =>
  routine === 'generateDeck' || routine === 'shuffleDeck' || kind === 'deal';

/** The bins to light in a hand or the deck: by round, all that it wrote; by line, what the running call touches. */
export function marksFor(array: Player | 'deck', steps: readonly Step[], byLine: boolean): Marks {
  const marks = new Map<number, Mark>();
  const concerns = (step: Step): boolean => (isAboutDeck(step) ? array === 'deck' : array === step.player);
  const last = steps[steps.length - 1];
  if (!byLine) {
    if (last.kind !== 'start') for (const step of steps) if (concerns(step)) mark(marks, step);
    return marks;
  }
  // A written bin stays lit through the return and the caller's assignment, which finish the same job.
  const latest = steps.findLast(({ kind }) => kind !== 'return' && kind !== 'assign') ?? last;
  if (concerns(latest)) {
    mark(marks, latest);
    if (latest.kind === 'guard') marks.set(latest.bin, latest.passed ? 'read' : 'failed');
    if (latest.kind === 'skip') marks.set(latest.from, 'read');
    if (latest.kind === 'pick' && array === 'deck') marks.set(latest.bin, 'read').set(latest.picked, 'read');
  }
  const dealt = array === 'deck' ? steps.findLast((step) => step.kind === 'deal') : undefined;
  if (dealt) marks.set(dealt.bin, 'read');
  return marks;
}
