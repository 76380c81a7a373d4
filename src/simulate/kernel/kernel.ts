import binary from 'virtual:kernel';
import type { Card } from '../../engine/cards';
import { generateDeck } from '../../engine/deck';
import { judge } from '../../engine/judge';
import { CHOICES, type Rules } from '../../engine/rules';
import { BATCH, DESTROY, P1, P2, RESULT_WORDS, ROW, WAR } from './codes';
import { bestCardOf, codeOf, orderAt } from './ranking';

interface Exports {
  memory: WebAssembly.Memory;
  VERDICTS: WebAssembly.Global;
  DECK: WebAssembly.Global;
  RESULTS: WebAssembly.Global;
  prepare: (...settings: (number | boolean)[]) => void;
  playGames: (seed: number, firstGame: number, games: number) => void;
  playOrders: (orders: number) => void;
}

/** Gets RESULT_WORDS words for each game from `first` on. They are overwritten after it returns. */
export type ResultReader = (results: Int32Array, first: number) => void;

const VERDICT_CODES = { p1: P1, p2: P2, war: WAR, destroy: DESTROY };
const SUIT_BITS = 3;

let compiled: WebAssembly.Module | undefined;

/** The fast engine, set up for one set of rules. */
export class Kernel {
  private readonly wasm: Exports;
  private readonly bytes: Uint8Array;
  private readonly deck: Card[];

  constructor(
    private readonly rules: Rules,
    maxRounds: number,
  ) {
    compiled ??= new WebAssembly.Module(Uint8Array.from(atob(binary), (letter) => letter.charCodeAt(0)));
    this.wasm = new WebAssembly.Instance(compiled).exports as unknown as Exports;
    this.bytes = new Uint8Array(this.wasm.memory.buffer);
    this.deck = generateDeck(rules);
    const tieBits = rules.tie === 'suit' ? 0 : SUIT_BITS;
    const ordered = this.fillVerdicts(tieBits);
    this.wasm.prepare(
      this.deck.length,
      rules.faceDown,
      CHOICES.shortWar.indexOf(rules.shortWar),
      CHOICES.pickup.indexOf(rules.pickup),
      rules.loseAt,
      rules.shuffle === 'naive',
      maxRounds,
      codeOf(rules, bestCardOf(rules)),
      ordered,
      tieBits,
    );
  }

  playGames(seed: number, first: number, count: number, read: ResultReader): void {
    this.setDeck(this.deck);
    this.inBatches(first, count, read, (from, games) => this.wasm.playGames(seed, from, games));
  }

  /** Plays the deals of a census. Their outcomes are exact, but an endless game's counts are not. */
  playOrders(first: number, count: number, read: ResultReader): void {
    this.setDeck(orderAt(this.rules, first));
    this.inBatches(first, count, read, (_, orders) => this.wasm.playOrders(orders));
  }

  /** Asks the readable judge about every pair. Returns whether, ties apart, the higher code always won. */
  private fillVerdicts(tieBits: number): boolean {
    const { rules, deck } = this;
    let ordered = true;
    for (const first of deck) {
      for (const second of deck) {
        const [one, other] = [codeOf(rules, first), codeOf(rules, second)];
        const verdict = VERDICT_CODES[judge(rules, [first, second]).verdict];
        this.bytes[this.wasm.VERDICTS.value + one * ROW + other] = verdict;
        ordered &&= (one ^ other) <= tieBits || verdict === (one > other ? P1 : P2);
      }
    }
    return ordered;
  }

  private setDeck(deck: Card[]): void {
    this.bytes.set(
      deck.map((card) => codeOf(this.rules, card)),
      this.wasm.DECK.value,
    );
  }

  private inBatches(
    first: number,
    count: number,
    read: ResultReader,
    play: (from: number, games: number) => void,
  ): void {
    for (let done = 0; done < count; done += BATCH) {
      const games = Math.min(BATCH, count - done);
      play(first + done, games);
      read(new Int32Array(this.bytes.buffer, this.wasm.RESULTS.value, games * RESULT_WORDS), first + done);
    }
  }
}
