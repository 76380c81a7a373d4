import type { Progress } from '../../practice/progress';
import type { Answer, Question } from '../../practice/question';

export interface PracticeSet {
  /** Names the rules and the plan, and so the questions. */
  key: string;
  questions: Question[];
  progress: Progress;
}

/** In a frame: the one set whose score goes to the course page. */
export interface Course {
  key: string;
  /** Answers that the tab remembers. They may be those of the last student to sit here, so they are only offered. */
  offer?: PracticeSet;
  /** Whether the course's own record has just replaced answers that were given here. */
  isOverruled?: boolean;
}

export interface PracticeState {
  set?: PracticeSet;
  /** By key, each set that has been answered since the page was loaded. */
  answered: Record<string, PracticeSet | undefined>;
  course?: Course;
  /** The latest try at the ask on show. */
  given?: Answer;
  /** The step of Show me that is on show, and whether the next follows by itself. */
  showing?: { step: number; playing: boolean };
}
