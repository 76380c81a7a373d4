import binary from 'virtual:kernel';
import type { Card } from '../../engine/cards';
import { judge } from '../../engine/judge';
import type { Rules } from '../../engine/rules';
import type { Deal } from '../../engine/setup';
import { BATCH, DESTROY, P1, P2, RESULT_WORDS, ROW, SUIT_BITS, WAR } from './codes';
import { cardsInPlay, codeOf, orderAt } from './ranking';
import { type Engine, type ResultReader, Results } from './results';
import { type Settings, settingsFor } from './settings';

interface Exports extends Record<keyof Settings, WebAssembly.Global> {
  memory: WebAssembly.Memory;
  VERDICTS: WebAssembly.Global;
  DECK: WebAssembly.Global;
  RESULTS: WebAssembly.Global;
  prepare: () => void;
  playGames: (seed: number, firstGame: number, games: number) => void;
  playOrders: (orders: number) => void;
}

const VERDICT_CODES = { p1: P1, p2: P2, war: WAR, destroy: DESTROY };

let compiled: WebAssembly.Module | undefined;

/** The fast engine, set up for one set of rules that it knows, and for shuffles or one deal. */
export class Kernel implements Engine {
  private readonly wasm: Exports;
  private readonly bytes: Uint8Array;
  private readonly deck: Card[];

  constructor(
    private readonly rules: Rules,
    maxRounds: number,
    deal?: Deal,
  ) {
    compiled ??= new WebAssembly.Module(Uint8Array.from(atob(binary), (letter) => letter.charCodeAt(0)));
    this.wasm = new WebAssembly.Instance(compiled).exports as unknown as Exports;
    this.bytes = new Uint8Array(this.wasm.memory.buffer);
    this.deck = cardsInPlay(rules, deal);
    const tieBits = rules.tie === 'suit' ? 0 : SUIT_BITS;
    const ordered = this.fillVerdicts(tieBits);
    const settings: Settings = { ...settingsFor(rules, deal), maxRounds, ordered, tieBits };
    for (const name of Object.keys(settings) as (keyof Settings)[])
      this.wasm[name].value = Number(settings[name]);
    this.wasm.prepare();
  }

  playGames(seed: number, first: number, count: number, read: ResultReader): void {
    this.setDeck(this.deck);
    this.inBatches(first, count, read, (from, games) => this.wasm.playGames(seed, from, games));
  }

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
        const one = codeOf(rules, first);
        const other = codeOf(rules, second);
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
      const words = new Int32Array(this.bytes.buffer, this.wasm.RESULTS.value, games * RESULT_WORDS);
      read(new Results(words, first + done));
    }
  }
}
