import { ACE, type Card, getNumber, getPoints, getSuit } from '../engine/cards';
import type { Verdict } from '../engine/judge';
import { DEFAULT_MAX_ROUNDS, type Rules } from '../engine/rules';
import type { StepOf } from '../engine/steps';
import { ruleSetTitle } from '../explain/ruleText';
import { explainBattle } from '../explain/sentences';
import { cardLabel, SUIT_NAMES } from '../words/cards';
import { demonstrate, type Round, sceneOf, type Variant } from './games';
import type { Ask } from './question';

export const rulesSetting = (variant: Variant): string =>
  `Rules: ${ruleSetTitle({ ...variant, maxRounds: DEFAULT_MAX_ROUNDS })}.`;

function whyNotWinner(rules: Rules, { cards, judgement: { reason } }: StepOf<'judge'>, card: Card): string {
  const label = cardLabel(card);
  const aces = cards.some((one) => getNumber(one) === ACE) ? ` Aces are ${rules.ace}.` : '';
  switch (reason) {
    case 'eleven':
      return `${label} does not win: the points come first, and ${cards.map(getPoints).join(' + ')} makes 11.`;
    case 'tie':
      return `${label} does not win: the numbers are equal, and suits do not break a tie in these rules.`;
    case 'same-number':
      return `The numbers are equal, and ${label} has the weaker suit. From weakest: ${SUIT_NAMES.join(', ')}.`;
    case 'ace-two':
      return getNumber(card) === ACE
        ? `${label} meets a two of another suit, and there the two beats the ace.`
        : `${label} meets the ace of its own suit, and there the ace beats the two.`;
    case 'same-suit':
      return `${label} is the higher card, but both are ${SUIT_NAMES[getSuit(card)]}, and in one suit the lower wins.${aces}`;
    case 'higher':
      return `${label} is the lower card${rules.compare === 'rank' ? '' : ', which loses when the suits differ'}.${aces}`;
  }
}

function whyNotVerdict(rules: Rules, battle: StepOf<'judge'>, verdict: Verdict): string {
  const { cards } = battle;
  if (verdict === 'p1' || verdict === 'p2')
    return whyNotWinner(rules, battle, cards[verdict === 'p1' ? 0 : 1]);
  if (verdict === 'war') return 'A war needs equal numbers, and these differ.';
  const [one, two] = cards.map(getPoints);
  const causes = [
    ...(rules.tie === 'destroy' ? ['the numbers differ'] : []),
    ...(rules.sumEleven ? [`the points make ${one} + ${two} = ${one + two}, not 11`] : []),
  ];
  return `Nothing is destroyed: ${causes.join(', and ')}.`;
}

/** Who wins the round's first battle. Only what these rules can bring about is offered. */
export function battleAsk(round: Round): Ask {
  const { rules, steps } = round;
  const battle = steps.find((step) => step.kind === 'judge');
  if (!battle) throw new Error('This round has no battle.');
  const verdicts: Verdict[] = ['p1', 'p2'];
  if (rules.tie === 'war') verdicts.push('war');
  if (rules.tie === 'destroy' || rules.sumEleven) verdicts.push('destroy');
  const [one, two] = battle.cards.map(cardLabel);
  const titles = { p1: `${one} wins`, p2: `${two} wins`, war: 'It is war', destroy: 'Both are destroyed' };
  const shown = steps.findIndex((step) => step.kind === 'show');
  return {
    kind: 'choice',
    choices: verdicts.map((verdict) => titles[verdict]),
    prompt: `${one} meets ${two}. What happens?`,
    scene: sceneOf({ cards: battle.cards }),
    answer: verdicts.indexOf(battle.judgement.verdict),
    because: explainBattle(battle, rules),
    whyNot: (given) => whyNotVerdict(rules, battle, verdicts[given]),
    demonstration: demonstrate(round, shown, steps.indexOf(battle), []),
  };
}
