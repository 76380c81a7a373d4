// The lines that decide a battle or the game, but are no step of their own. Links count steps, so none can be added.
import { type Card, getSuit, getText, type Pair } from '../../engine/cards';
import type { Ending } from '../../engine/ending';
import type { Picture } from '../../engine/game';
import { getHeight, isBetter } from '../../engine/judge';
import { layoutOf, type Rules } from '../../engine/rules';
import type { Step } from '../../engine/steps';
import { cardLabel, numberLabel } from '../../words/cards';
import { listed } from '../../words/text';
import { explainShortWar, type Wording } from '../sentences';
import { isUnknown, UNKNOWN } from '../unknownCards';
import type { Decision } from './listings';

interface Decided {
  line: Decision;
  value: string;
  sentence?: string;
}

/** The return of isBetter that runs within this step, if one does. */
export function verdictIn(step: Step, wording: Wording): Decided | undefined {
  const { rules } = wording;
  const verdict = (line: Decision, cards: Pair<Card>, asked: string, why: string): Decided => {
    const better = isBetter(rules, ...cards);
    if (isUnknown(wording, ...cards)) return { line, value: `${UNKNOWN}: ${better}` };
    const winner = cardLabel(cards[better ? 0 : 1]);
    return { line, value: `${asked} is ${better}`, sentence: `${why}, so ${winner} wins.` };
  };

  if (step.kind === 'return' && step.rival !== undefined) {
    const cards: Pair<Card> = [step.rival, step.from];
    const suits = cards.map(getSuit);
    const why = `Suit ${Math.max(...suits)} beats suit ${Math.min(...suits)}`;
    return verdict('by-suit', cards, suits.join(' > '), why);
  }
  if (step.kind !== 'test' || !step.holds) return undefined;
  const { test, cards } = step;
  if (test === 'ace-two') {
    const why = getSuit(cards[0]) === getSuit(cards[1]) ? 'They share a suit' : 'Their suits differ';
    return verdict('by-ace-two', cards, cards.map(getText).join(' > '), why);
  }
  if (test !== 'same-suit') return undefined;
  // A ring's numbers count from 0; a Card object's are those on its face.
  const sides = cards.map((card) =>
    layoutOf(rules) === 'ring' ? getHeight(rules, card) : numberLabel(card),
  );
  return verdict('by-lower', cards, sides.join(' < '), 'The lower number is better');
}

function loopTest({ hands }: Picture, { loseAt }: Rules): Decided | undefined {
  if (hands.every(({ count }) => count > loseAt)) return undefined;
  return { line: 'loop-ends', value: `${listed(hands.map(({ count }) => `${count} > ${loseAt}`))} is false` };
}

/** The lines of main that run after the last step of a game, in order. */
export function closingLines(steps: readonly Step<Picture>[], ending: Ending, wording: Wording): Decided[] {
  const { rules } = wording;
  const scores = ending.aside ?? ending.held;
  const score: Decided[] = scores ? [{ line: 'by-score', value: scores.join(' to ') }] : [];
  if (ending.outcome === 'endless' || ending.outcome === 'undecided') return [];
  // A war that cannot be fought ends the game on a line of doWar, and the loop's test never runs.
  if (steps.some((step) => step.kind === 'enough-cards' && explainShortWar(step, wording))) return score;
  const limit: Decided = { line: 'at-limit', value: `${ending.rounds} is the limit` };
  return [loopTest(steps[steps.length - 1].after, rules) ?? limit, ...score];
}
