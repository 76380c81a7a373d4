import { shuffleDeck } from '../engine/deck';
import { Random } from '../engine/random';
import { TOPICS } from '../input/schema';
import type { Variant } from './games';
import type { Plan } from './progress';
import type { Question, Topic } from './question';
import { cards } from './topics/cards';
import { compare } from './topics/compare';
import { cursor } from './topics/cursor';
import { findTheBug } from './topics/findTheBug';
import { fullOrEmpty } from './topics/fullOrEmpty';
import type { Level, Maker } from './topics/maker';
import { add, remove } from './topics/pointers';
import { round } from './topics/round';

const MAKERS: Record<Topic, Maker> = {
  cards,
  compare,
  remove,
  add,
  round,
  'full-or-empty': fullOrEmpty,
  cursor,
  'find-the-bug': findTheBug,
};

const SHORT_SETS: Level[][] = [[], [2], [0, 2], [0, 1, 2]];
const TRIES_AT_A_LEVEL = 8;

/** However few questions a topic gets, one is its hard case. */
const levelsFor = (count: number): Level[] =>
  SHORT_SETS.at(count) ??
  Array.from({ length: count }, (_, index) => Math.floor((4 * index) / count) as Level);

const looksOf = ({ asks, identity }: Question): string =>
  JSON.stringify(identity ?? asks.map(({ prompt, scene }) => [prompt, scene]));

interface Ranked {
  level: Level;
  question: Question;
}

function questionsOn(topic: Topic, count: number, random: Random, variant: Variant): Ranked[] {
  const seen = new Set<string>();
  const turns = [0, 0, 0, 0];
  const draw = (level: Level): Ranked => ({
    level,
    question: { topic, ...MAKERS[topic]({ level, turn: turns[level], random, variant }) },
  });

  return levelsFor(count).map((planned) => {
    // A long set can use up a level, and then borrows from level 1, which has the most to give.
    let drawn = draw(planned);
    for (let tries = 1; seen.has(looksOf(drawn.question)) && tries < 8 * TRIES_AT_A_LEVEL; tries++) {
      const level = tries < TRIES_AT_A_LEVEL ? planned : 1;
      if (tries >= TRIES_AT_A_LEVEL) turns[level]++;
      drawn = draw(level);
    }
    seen.add(looksOf(drawn.question));
    turns[planned]++;
    return drawn;
  });
}

/** From easy to hard. Links store only the plan and the rules, so the questions that they give must never change. */
export function questionsFor({ seed, topics, count }: Plan, variant: Variant): Question[] {
  // Chance says which topics get one more, when the questions do not share out evenly.
  const places = [...topics.keys()];
  shuffleDeck(places, 'fair', Random.forGame(seed, TOPICS.length));
  return topics
    .flatMap((topic, index) => {
      const share = Math.floor(count / topics.length) + (places[index] < count % topics.length ? 1 : 0);
      return questionsOn(topic, share, Random.forGame(seed, TOPICS.indexOf(topic)), variant);
    })
    .sort((one, other) => one.level - other.level)
    .map(({ question }) => question);
}
