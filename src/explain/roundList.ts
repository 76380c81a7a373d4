import type { Card } from '../engine/cards';
import type { Step } from '../engine/steps';
import { does } from '../words/names';
import { type Wording, explainBattle, explainShortWar } from './sentences';
import { textIn } from './unknownCards';

/** One round on one line, starting with its two cards in the form that the log check reads. */
export function roundLine(steps: readonly Step[], wording: Wording): string {
  const parts: string[] = [];
  const text = (card: Card): string => textIn(wording, card);
  let round = 0;
  for (const step of steps) {
    if (step.kind === 'judge')
      parts.push(`${step.cards.map(text).join(' vs ')}.`, explainBattle(step, wording.rules, wording));
    if (step.kind === 'enough-cards') parts.push(explainShortWar(step, wording) ?? 'Then');
    if (step.kind === 'coin' || step.kind === 'order') {
      parts.push(`${does(wording.names[step.player], 'take')} ${step.order.map(text).join(' ')}.`);
    }
    if (step.kind === 'aside')
      parts.push(`${does(wording.names[step.player], 'set')} ${step.cards.map(text).join(' ')} aside.`);
    if (step.kind === 'count') round = step.rounds;
  }
  return `Round ${round}: ${parts.join(' ')}`;
}
