import { PRESET_NAMES } from '../engine/rules';
import type { RuleSet } from '../engine/setup';
import type { Plan, RunKind } from '../input/plan';
import { presetRuleSet } from '../input/ruleSet';
import { PRESET_TITLES } from '../words/names';
import { listed } from '../words/text';
import { intervalText, percent } from './findings';
import type { Summary } from './summary';

/** A comparison that is ready to run. Its answer is worked out from the games played. */
interface Question {
  title: string;
  run: RunKind;
  sets: RuleSet[];
  /** Whether people compare these sets for other reasons too, so that it is answered only when asked. */
  hasCommonSets?: true;
  answer: (summaries: Summary[]) => string;
}

const ended = ({ ended, games }: Summary): string => percent(ended / games);
const secondWins = ({ outcomes: { p2 }, games }: Summary): string =>
  `${percent(p2 / games)} (${intervalText(p2, games)})`;

const SMALL_DECKS = [5, 6, 7, 8];

export const COIN_SETS = (['random', 'p1-first', 'winner-first'] as const).map((pickup) =>
  presetRuleSet('suit-war', { pickup }),
);

export const QUESTIONS: Question[] = [
  {
    title: 'Does the coin flip matter?',
    run: 'games',
    sets: COIN_SETS,
    answer: ([coin, first, winner]) =>
      `With the coin, ${ended(coin)} of the games ended. With player 1's card always first, ${ended(first)} did; with the winner's, ${ended(winner)}.`,
  },
  {
    title: 'Is the suggested shuffle fair?',
    run: 'games',
    sets: [presetRuleSet('suit-war', { shuffle: 'naive' }), presetRuleSet('suit-war')],
    answer: ([naive, fair]) =>
      `Player 2 won ${secondWins(naive)} after the suggested shuffle, and ${secondWins(fair)} after a fair one.`,
  },
  {
    title: 'What does holding the best card tell you?',
    run: 'games',
    sets: PRESET_NAMES.map((preset) => presetRuleSet(preset)),
    hasCommonSets: true,
    answer: (summaries) =>
      `Whoever was dealt the best card won ${listed(
        summaries.map(
          ({ bestCard, games }, set) =>
            `${percent(bestCard.won / games)} of ${PRESET_TITLES[PRESET_NAMES[set]]} games`,
        ),
      )}.`,
  },
  {
    title: 'Which small decks always end?',
    run: 'census',
    sets: SMALL_DECKS.map((ranks) => presetRuleSet('suit-war', { pickup: 'winner-first', suits: 1, ranks })),
    answer: (summaries) =>
      `With the winner's card first, the share of deals that end is ${listed(
        summaries.map((summary, set) => `${ended(summary)} for ${SMALL_DECKS[set]} cards`),
      )}.`,
  },
];

export const questionOf = ({ sets, run, replays, question: isAsked }: Plan): Question | undefined =>
  QUESTIONS.find(
    (question) =>
      !replays &&
      (isAsked || !question.hasCommonSets) &&
      question.run === run &&
      JSON.stringify(question.sets) === JSON.stringify(sets),
  );
