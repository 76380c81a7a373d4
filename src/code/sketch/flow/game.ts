// One run of the whole sketch, with nothing borrowed. It watches the two hands, and ends at the first fault.

import {
  type Card,
  forBoth,
  FULL_DECK,
  opponent,
  type Pair,
  type Player,
  PLAYERS,
} from '../../../engine/cards';
import { Life, type MouseButton } from '../../../processing/run/lifecycle';
import { Machine } from '../../../processing/run/machine';
import type { Offset } from '../../../processing/source';
import { Stop } from '../../../processing/values';
import { grouped } from '../../../words/numbers';
import { type Global, read } from '../conventions/globals';
import { flawIn } from '../parts/mixing';
import type { Sketch } from '../sketch';
import { isCard, type SuitOrder } from '../standIns';
import { Fault, faultOnStop } from './faults';
import { giveBestCard, giveHighCards } from './luck';
import { RingWatch } from './ringWatch';
import { Words } from './words';

export interface Stage {
  sketch: Sketch;
  hands: Pair<Global>;
  suits: SuitOrder;
  stepsInACall: number;
}

/** A game is left to chance for this long. Then the cards are stacked, and it ends within 51 rounds. */
const BY_CHANCE = { rounds: 1500, steps: 5_000_000 };
const ROUNDS_WHEN_STACKED = 500;
const STEPS_IN_A_GAME = 60_000_000;
/** What it costs us to look at the hands. */
const STEPS_TO_LOOK = 100;

export class WatchedGame {
  readonly machine: Machine;
  readonly life: Life;
  readonly words = new Words();
  readonly ring: RingWatch;
  rounds = 0;
  /** Set from the moment that one hand holds all the cards. */
  winner?: Player;
  /** Whether a question had been given our fixed answer by then. */
  hadAsked = false;
  hasDealtAgain = false;
  /** The button of the click that is being handled. */
  clicking?: MouseButton;
  deals = 0;
  /** The hands when they last held a whole deck. */
  private seen?: string;
  private isInRound = false;
  private stackedAt?: number;

  /** Luck is on the side of `favoured`. */
  constructor(
    readonly stage: Stage,
    private readonly favoured: Player,
    seed: number,
  ) {
    const { program, procedures } = stage.sketch;
    const hear = (text: string, isPrinted: boolean): void => {
      if (this.isInRound && this.winner === undefined) this.lookForEnding();
      if (!this.hasDealtAgain) this.words[isPrinted ? 'print' : 'draw'](text, this.machine.at);
      if (isPrinted) this.ring.onPrint(this.when);
    };
    this.machine = new Machine(
      program,
      (text) => hear(text, true),
      (text) => hear(text, false),
    );
    this.machine.seed(seed);
    this.machine.state.ignoresSeeds = true;
    this.life = new Life(this.machine, stage.stepsInACall, 0);
    this.ring = new RingWatch(this.machine, stage, () => this.isInRound);
    this.machine.observe(procedures.resetDecks, (_, at) => this.onDeal(at));
    this.machine.observe(procedures.doRound, (_, at) => this.onRound(at));
  }

  get isOver(): boolean {
    return this.winner !== undefined;
  }

  get when(): string {
    return this.rounds === 0 ? 'Before the first round' : `After round ${grouped(this.rounds)}`;
  }

  private bins(): Pair<Card[]> {
    return forBoth((player) => (read(this.machine, this.stage.hands[player]) ?? []) as Card[]);
  }

  counts(): Pair<number> {
    return forBoth((player) => this.bins()[player].filter(isCard).length);
  }

  /** Why the hands are not one whole deck, if they are not. */
  flaw(): string | undefined {
    const cards = this.bins().flatMap((bins) => bins.filter(isCard));
    return cards.length === FULL_DECK
      ? flawIn(cards)?.flaw
      : `the hands hold ${cards.length} cards, not ${FULL_DECK}`;
  }

  get hasChanged(): boolean {
    return this.bins().join('|') !== this.seen;
  }

  private lookForEnding(): void {
    const counts = this.counts();
    const loser = PLAYERS.find((player) => counts[player] === 0);
    if (loser === undefined || this.flaw()) return;
    if (this.isInRound) this.rounds++;
    this.winner = opponent(loser);
    this.hadAsked = this.machine.state.hasAsked === true;
    this.seen = this.bins().join('|');
    this.words.beginEnding();
  }

  /** Takes in whatever has been done to the hands since they last held a whole deck. */
  private look(): void {
    this.machine.spend(STEPS_TO_LOOK);
    if (!this.hasChanged || this.flaw()) return;
    const [first, second] = this.counts();
    if (this.isOver) return void (this.hasDealtAgain ||= first === second);
    if (this.seen === undefined || (this.rounds === 0 && first === second))
      giveBestCard(this.bins(), this.favoured, this.stage.suits);
    else this.rounds++;
    this.ring.forget();
    this.lookForEnding();
    this.hurry();
    this.seen = this.bins().join('|');
  }

  private hurry(): void {
    if (this.isOver) return;
    if (this.rounds > (this.stackedAt ?? Infinity) + ROUNDS_WHEN_STACKED)
      throw new Fault(
        'wrong',
        `A game had not ended after ${grouped(this.rounds)} rounds.`,
        this.stage.sketch.procedures.doRound.at,
      );
    const isLong = this.rounds >= BY_CHANCE.rounds || this.machine.stepsTaken > BY_CHANCE.steps;
    if (!isLong || this.stackedAt !== undefined || this.rounds === 0) return;
    this.stackedAt = this.rounds;
    giveHighCards(this.bins(), this.favoured, this.stage.suits);
  }

  private onDeal(at: Offset): () => void {
    if (this.isInRound && !this.isOver) this.lookForEnding();
    // In setup a sketch may try a few rounds out, and then deal for the real game.
    if (!this.isOver && this.rounds > 0 && this.life.frames > 0)
      throw this.clicking
        ? new Fault('incomplete', `A ${this.clicking.toLowerCase()} click in mid-game deals again.`, at)
        : new Fault(
            'wrong',
            `${this.when} both hands held cards, and ${this.stage.sketch.lineName(at)} dealt again. A game is dealt once.`,
            at,
          );
    this.hasDealtAgain = this.isOver;
    this.deals++;
    this.isInRound = false;
    if (!this.isOver) this.rounds = 0;
    return () => this.look();
  }

  private onRound(at: Offset): () => void {
    // A sketch may play game after game within one call.
    if (this.hasDealtAgain && !this.flaw()) throw new Stop('exit', 'A new game has begun.');
    this.look();
    if (!this.isOver) this.expectWholeDeck(at);
    this.isInRound = true;
    const wasOver = this.isOver;
    return () => {
      this.isInRound = false;
      this.look();
      if (wasOver) this.expectNoChange(at);
      else if (!this.isOver) this.expectWholeDeck(at);
    };
  }

  get emptied(): string {
    return `${this.when} ${this.stage.hands[opponent(this.winner ?? 0)].name} was empty`;
  }

  expectNoChange(at?: Offset): void {
    if (this.hasDealtAgain || !this.hasChanged) return;
    const culprit =
      at === undefined
        ? 'the sketch went on to change the hands'
        : `${this.stage.sketch.lineName(at)} played on`;
    throw new Fault(
      'wrong',
      `${this.emptied}, and ${culprit}. The game is over once a hand is empty.`,
      at ?? this.ring.meddledAt,
    );
  }

  expectWholeDeck(at?: Offset): void {
    const flaw = this.flaw();
    if (!flaw) return;
    if (this.deals === 0 && this.seen === undefined)
      throw new Fault(
        'wrong',
        'The cards are never dealt. Call resetDecks in setup, before any round is played.',
        'setup',
      );
    throw new Fault('wrong', `${this.when} ${flaw}.`, this.ring.meddledAt ?? at);
  }

  private settle(): void {
    const { stop } = this.life;
    if (stop && stop.kind !== 'exit') throw faultOnStop(this, stop);
    this.isInRound = false;
    this.look();
    if (this.machine.stepsTaken > STEPS_IN_A_GAME && !this.isOver)
      throw new Fault('unchecked', 'Its frames take too many steps for a whole game to be played.');
  }

  start(): void {
    this.life.start();
    this.settle();
  }

  drawFrame(milliseconds?: number): void {
    this.ring.beginFrame();
    this.life.drawFrame(milliseconds);
    this.settle();
  }

  /** The button is held for one frame, since a sketch may look at it in `draw`. */
  click(button: MouseButton): void {
    for (const isDown of [true, false]) {
      this.clicking = button;
      this.life.setMouse(button, isDown);
      this.settle();
      this.clicking = undefined;
      if (isDown && this.life.isRunning) this.drawFrame();
    }
  }
}
