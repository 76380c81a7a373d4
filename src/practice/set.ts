import { Random } from '../engine/random';
import type { Variant } from './games';
import type { Plan } from './progress';
import type { Question, Topic } from './question';
import { isHard, type Level, type Maker } from './topics/maker';
import { add, remove } from './topics/pointers';

const MAKERS: Partial<Record<Topic, Maker>> = { remove, add };

/** The same plan and rules always give the same questions. */
export function questionsFor({ seed, topics, count }: Plan, variant: Variant): Question[] {
  const ready = topics.filter((topic) => topic in MAKERS);
  return Array.from({ length: count }, (_, turn) => {
    const topic = ready[turn % ready.length] ?? 'add';
    const level = Math.floor((4 * turn) / count) as Level;
    const random = Random.forGame(seed, turn);
    return { topic, hard: isHard(level), ...(MAKERS[topic] ?? add)({ level, turn, random, variant }) };
  });
}
