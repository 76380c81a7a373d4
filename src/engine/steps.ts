import type { Card, Pair, Player } from './cards';
import type { Judgement, Test } from './judge';

export type Routine =
  | 'main'
  | 'resetDecks'
  | 'generateDeck'
  | 'shuffleDeck'
  | 'resetHand'
  | 'countCards'
  | 'doRound'
  | 'doWar'
  | 'shuffleHand'
  | 'getTopCard'
  | 'removeTopCard'
  | 'addCardToBottom'
  | 'getCard'
  | 'getText'
  | 'getNumber'
  | 'getSuit'
  | 'isBetter';

/** What one line of the program did, with the values that it saw. */
export type Action =
  | { kind: 'call'; callee: Routine; values: number[] }
  /** `rival` is the card whose suit the caller now compares with this one's. */
  | { kind: 'return'; value: number; from: number; rival?: Card }
  | { kind: 'assign'; callee: Routine; value: number }
  /** A line that should have stored or written `value`, and did nothing. */
  | { kind: 'omit'; callee?: Routine; value: number }
  | { kind: 'guard'; bin: number; found: Card | undefined; passed: boolean }
  | { kind: 'write'; bin: number; card: Card }
  | { kind: 'generate'; bin: number; card: Card }
  | { kind: 'pick'; bin: number; choices: number; picked: number }
  | { kind: 'swap'; bins: Pair<number> }
  | { kind: 'start' }
  | { kind: 'deal'; bin: number; card: Card }
  | { kind: 'continue'; counts: Pair<number> }
  | { kind: 'show'; cards: Pair<Card> }
  | { kind: 'test'; test: Test; cards: Pair<Card>; holds: boolean }
  | { kind: 'judge'; cards: Pair<Card>; judgement: Judgement }
  | { kind: 'enough-cards'; counts: Pair<number>; needed: number; lays: Pair<number> }
  | { kind: 'coin'; tails: boolean; order: Card[] }
  | { kind: 'order'; order: Card[] }
  | { kind: 'aside'; cards: Card[]; total: number }
  | { kind: 'destroy'; cards: Card[]; bin?: number }
  | { kind: 'shift'; by: -1 | 1; first: number; last: number }
  | { kind: 'advance'; from: number; by: number; to: number }
  | { kind: 'skip'; from: number; card: Card; to: number }
  | { kind: 'count'; rounds: number }
  /** Any other line of a student's own code. */
  | { kind: 'line' };

/** Cards that change place on the table on this line. */
export interface Move {
  cards: Card[];
  to: 'table' | 'pile' | 'aside' | 'nowhere';
}

export type Step<Picture = unknown> = Action & {
  routine: Routine;
  /** Whose hand or card the line is about; inside a call, the caller's. */
  player: Player;
  /** The index of the step that called this routine, or -1. */
  caller: number;
  /** The index of the first step of the loop that this one is in, or -1. */
  loop: number;
  move: Move | undefined;
  /** The arrays just after this line. */
  after: Picture;
  /** A line of a student's own code brings its own sentence. */
  said?: string;
};

export type StepOf<Kind extends Action['kind'], Picture = unknown> = Extract<Step<Picture>, { kind: Kind }>;

/** Writes down the steps of a deal or a round. Fast play passes none, and so records nothing. */
export class Trace<Picture = unknown> {
  readonly steps: Step<Picture>[] = [];
  private routine: Routine = 'main';
  private caller = -1;
  private loop = -1;

  constructor(private readonly takePicture: () => Picture) {}

  add(action: Action, player?: Player, move?: Move): void {
    const { routine, caller, loop } = this;
    player ??= caller < 0 ? 0 : this.steps[caller].player;
    this.steps.push(
      Object.assign(action, { routine, player, caller, loop, move, after: this.takePicture() }),
    );
  }

  enter(callee: Routine, values: number[] = [], player?: Player): void {
    this.add({ kind: 'call', callee, values }, player);
    this.routine = callee;
    this.caller = this.steps.length - 1;
  }

  leave(): void {
    ({ routine: this.routine, caller: this.caller } = this.steps[this.caller]);
  }

  leaveWith(from: number, value: number, rival?: Card): void {
    this.add({ kind: 'return', from, value, ...(rival !== undefined && { rival }) });
    this.leave();
  }

  /** A whole call of a one-line function. */
  lookUp(callee: Routine, from: number, value: number, player: Player, rival?: Card): void {
    this.enter(callee, [from], player);
    this.leaveWith(from, value, rival);
  }

  guard(hand: readonly Card[], bin: number, passes: (hand: readonly Card[], bin: number) => boolean): void {
    this.add({ kind: 'guard', bin, found: hand[bin], passed: passes(hand, bin) });
  }

  /** A stand-in for `array` that adds a step for each write, so that a plain function can be watched filling it. */
  watch(array: Card[], kind: 'write' | 'generate'): Card[] {
    return new Proxy(array, {
      set: (_, key, card: Card) => {
        const bin = Number(key);
        array[bin] = card;
        this.add({ kind, bin, card });
        return true;
      },
    });
  }

  /** Enters a routine whose whole body is one loop. */
  enterLoop(callee: Routine, values?: number[], player?: Player): void {
    this.enter(callee, values, player);
    this.beginLoop();
  }

  leaveLoop(): void {
    this.endLoop();
    this.leave();
  }

  beginLoop(): void {
    this.loop = this.steps.length;
  }

  endLoop(): void {
    this.loop = -1;
  }
}
