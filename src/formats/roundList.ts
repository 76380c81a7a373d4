import { getText } from '../engine/cards';
import type { Step } from '../engine/steps';
import { type Cast, explainBattle, explainShortWar } from './sentences';

/** One round on one line, starting with its two cards in the form that the log check reads. */
export function roundLine(steps: readonly Step[], cast: Cast): string {
  const parts: string[] = [];
  let round = 0;
  for (const step of steps) {
    if (step.kind === 'judge')
      parts.push(`${step.cards.map(getText).join(' vs ')}.`, explainBattle(step, cast.rules));
    if (step.kind === 'muster') parts.push(explainShortWar(step, cast) ?? 'Then');
    if (step.kind === 'coin' || step.kind === 'order') {
      parts.push(`${cast.names[step.player]} takes ${step.order.map(getText).join(' ')}.`);
    }
    if (step.kind === 'count') round = step.rounds;
  }
  return `Round ${round}: ${parts.join(' ')}`;
}
