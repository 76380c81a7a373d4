// Whether a ring function notices that it is misused.

import type { Card } from '../../../engine/cards';
import type { Listener } from '../../../processing/run/steps';
import { Thrown, type Value } from '../../../processing/values';
import type { TestRun } from '../testRun';

/**
 * Adds each print to `signs`, as the calls that led to it, so that a helper may print both debugging and errors. Its
 * words go in too, since one `println` may choose between two messages.
 */
export function printsInto(signs: Set<string>): Listener {
  const path: number[] = [];
  return (step) => {
    if (step.kind === 'call') path.push(step.at);
    if (step.kind === 'return') path.pop();
    if (step.kind !== 'print' || step.text.trim() === '' || signs.size > 10_000) return;
    signs.add([...path.slice(-20), step.at].join());
    for (const [word] of step.text.slice(0, 500).matchAll(/\p{L}{3,}/gu)) signs.add(word);
  };
}

/** Whether this call throws, or prints something that no proper call did. */
export function complains(run: TestRun, values: Value[], proper: ReadonlySet<string>): boolean {
  const signs = new Set<string>();
  const { stop } = run.attempt(values, printsInto(signs));
  return stop instanceof Thrown || [...signs].some((sign) => !proper.has(sign));
}

/** What a call tests, with each outcome. */
export function decisionsOf(run: TestRun, hand: Card[], top: number): string {
  let decisions = '';
  run.attempt([hand, top], (step) => {
    if (step.kind === 'test' && decisions.length < 100_000) decisions += `${step.at} ${step.outcome} `;
  });
  return decisions;
}
