import { ruleSetTitle } from '../../explain/ruleText';
import { setLetter } from '../../simulate/csv';
import { percent } from '../../simulate/findings';
import { tellPlainly } from '../../simulate/plainWords';
import { questionOf } from '../../simulate/questions';
import { gamesIn, isSettled } from '../../simulate/studyPlan';
import type { Summary } from '../../simulate/summary';
import { counted, grouped } from '../../words/numbers';
import { listed } from '../../words/text';
import type { Study } from './store';

export const nounOf = ({ plan }: Pick<Study, 'plan'>): string => (plan.run === 'census' ? 'deal' : 'game');

export const playedIn = ({ tallies }: Study): number => tallies.reduce((sum, { games }) => sum + games, 0);

export const tellPlayed = (study: Study): string =>
  `${grouped(playedIn(study))} of ${counted(study.total, nounOf(study))}`;

/** A census goes through the deals in order, so a part of one is no fair sample. */
export const isBiased = ({ plan, tallies }: Study, set: number): boolean =>
  plan.run === 'census' && tallies[set].games < gamesIn(plan, set);

const NO_ANSWER =
  'Part of a census gives no answer: it takes the deals in order, so those played are not a fair sample.';

export function answerFor(study: Study, summary: Summary, set: number): string {
  const { plan } = study;
  if (isBiased(study, set)) return NO_ANSWER;
  const answer = tellPlainly(summary, plan.sets[set], plan.run === 'census');
  return isSettled(plan, set) ? `${answer} Nothing is left to chance, so it was played once.` : answer;
}

export function headline(study: Study, summaries: Summary[]): string {
  if (playedIn(study) === 0) return study.status === 'running' ? 'Dealing…' : 'Nothing was counted.';
  if (summaries.length === 1) return answerFor(study, summaries[0], 0);
  if (summaries.some((_, set) => isBiased(study, set))) return NO_ANSWER;
  const question = questionOf(study.plan);
  if (question && summaries.every(({ games }) => games > 0)) return question.answer(summaries);
  const shares = summaries.flatMap(({ ended, games }, set) =>
    games > 0 ? `${percent(ended / games)} under ${setLetter(set)}` : [],
  );
  return `The share of games that ended is ${listed(shares)}.`;
}

export function progressText(study: Study): string {
  const { plan, status, total, seconds } = study;
  const rules = plan.sets.length === 1 ? `${ruleSetTitle(plan.sets[0])}. ` : '';
  if (status === 'running') return `${rules}${tellPlayed(study)} played.`;
  if (status === 'cancelled') return `${rules}Cancelled after ${tellPlayed(study)}.`;
  const source =
    plan.run === 'census'
      ? 'Every deal was played, so the counts are exact'
      : `${plan.deal ? 'One deal, seed' : 'Shuffled deals, seed'} ${plan.seed}`;
  return `${rules}${source}: ${counted(total, nounOf(study))} in ${seconds.toFixed(1)} seconds.`;
}

export function censusNote({ plan }: Study): string | false {
  const naive = plan.sets.some(({ rules }) => rules.shuffle === 'naive');
  return (
    plan.run === 'census' &&
    `A census does not shuffle: it plays each order of the deck once.${naive ? ' The naive shuffle favours some orders, so press Run to see its odds.' : ''}`
  );
}
