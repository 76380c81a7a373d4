import type { Progress } from '../../practice/progress';
import type { Answer, Question } from '../../practice/question';

export interface PracticeSet {
  /** Names the rules and the plan, and so the questions. */
  key: string;
  questions: Question[];
  progress: Progress;
}

export interface PracticeState {
  set?: PracticeSet;
  /** The latest try at the ask on show. */
  given?: Answer;
  /** The step of Show me that is on show, and whether the next follows by itself. */
  showing?: { step: number; playing: boolean };
}
