import type { Card, Player } from '../engine/cards';
import type { Picture } from '../engine/game';
import type { HandPicture } from '../engine/hand';
import type { Step } from '../engine/steps';
import type { Program } from '../explain/pseudocode/listings';
import type { Wording } from '../explain/sentences';
import type { TOPICS } from '../input/schema';

export type Topic = (typeof TOPICS)[number];

export const TOPIC_TITLES: Record<Topic | 'mixed', string> = {
  cards: 'Cards as integers',
  compare: 'Who wins',
  remove: 'Remove the top card',
  add: 'Add to the bottom',
  round: 'A whole round',
  'full-or-empty': 'Full or empty',
  cursor: 'The cursor',
  'find-the-bug': 'Find the bug',
  mixed: 'Mixed',
};

export interface ShownHand {
  player: Player;
  picture: HandPicture;
  /** Tells two pictures of one hand apart. */
  caption?: 'Before' | 'After';
}

/** What is drawn. Anything more, such as a card's integer under its face or a ring's count, may be the answer. */
export interface Scene {
  /** Faces. Of two, the first is player 1's. */
  cards: Card[];
  hands: ShownHand[];
  /** A marker would point at the answer when a bin is asked for. */
  pointers: 'markers' | 'numbers';
  /** Lines of pseudocode. */
  code: string[];
}

/** What Show me plays: `steps[from]` to the last. The earlier ones are there for `codePage`. */
export interface Demonstration {
  steps: Step<Picture>[];
  from: number;
  /** The hands to draw from each step's picture; none for a question about cards alone. */
  players: Player[];
  program: Program;
  wording: Wording;
}

/** A bin, a number, or an index into the choices. */
export type Answer = number;

export interface Choice {
  kind: 'choice';
  choices: string[];
  /** The order in which they stand, where a fixed one would give the answer away. */
  order?: number[];
}

/** A `bin` ask draws exactly one array. */
export type Ask = ({ kind: 'bin' | 'number' } | Choice) & {
  prompt: string;
  scene: Scene;
  /** A card that the ask is about, and whose face would give the answer away. It is turned over at the end. */
  hiddenCard?: { card: Card; caption: string };
  answer: Answer;
  /** Why the answer is right. */
  because: string;
  /** Why this other answer is wrong. */
  whyNot: (given: Answer) => string;
  demonstration: Demonstration;
};

export interface Question {
  topic: Topic;
  /** The layout or the rules that it uses, in a sentence. */
  setting: string;
  /** Whether this is its topic's hard case, such as the wrap. */
  hard: boolean;
  /** Answered in order. */
  asks: Ask[];
  /** What makes it a repeat of another, if not its prompts and scenes. Released links depend on this. */
  identity?: unknown;
}

interface Mark {
  right: boolean;
  reason: string;
}

export function mark(ask: Ask, given: Answer): Mark {
  const right = given === ask.answer;
  return { right, reason: right ? ask.because : ask.whyNot(given) };
}

/** A typed answer, or nothing if it is no whole number, which should not cost a try. */
export function readAnswer(text: string): Answer | undefined {
  const digits = text.normalize('NFKC').trim().replace('−', '-');
  return /^[+-]?\d{1,9}$/.test(digits) ? Number(digits) || 0 : undefined;
}
