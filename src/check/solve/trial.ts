import type { Pair, Player } from '../../engine/cards';
import type { Finish } from '../../engine/game';
import type { Verdict } from '../../engine/judge';
import type { Face } from '../observations';
import type { Place } from './places';
import type { Script } from './script';
import type { Table } from './table';
import type { Theory } from './theory';

/** Why an observation is impossible, with what was expected in its place. */
export type Objection =
  | { kind: 'card'; player: Player; face: Face; place: Place | undefined }
  | { kind: 'over' | 'result'; finish: Finish }
  | { kind: 'verdict'; verdict: Verdict; faces: Pair<Face> }
  | { kind: 'face-down'; player: Player; expected: number; found: number }
  | { kind: 'count' | 'score' | 'decode'; expected: number }
  | { kind: 'pointer'; name: 'top' | 'bottom'; expected: number; found: number }
  | { kind: 'spare' | 'straight-back'; earlierLine: number }
  | { kind: 'total'; total: number; values: Pair<number> }
  | { kind: 'against-score'; values: Pair<number> }
  | { kind: 'hand' | 'deck' | 'guard' | 'crash' | 'unfinished' | 'stuck' | 'unpaid' };

export type Failure = Objection & {
  /** The index of the observation, and of its battle. */
  at: number;
  battle: number;
  /** The game as it stood then. */
  table: Table;
};

/** The tables as they stood before a battle. */
export interface Checkpoint {
  battle: number;
  tables: readonly Table[];
}

/** One theory being held to one game. */
export class Trial {
  battle = -1;
  /** Work not yet charged to a budget, in battles. */
  effort = 0;
  /** The furthest that any table got before it failed. */
  failure: Failure | undefined;
  /** The latest two, the older first. */
  checkpoints: (Checkpoint | undefined)[] = [];
  /** The parts of the theory that have mattered so far, in order, with the battle in which each last did. */
  readonly consulted = new Map<keyof Theory, number>();

  constructor(
    readonly theory: Theory,
    readonly script: Script,
  ) {}

  ask<Key extends keyof Theory>(key: Key): Theory[Key] {
    this.consulted.set(key, this.battle);
    return this.theory[key];
  }

  /** The program, or the search, cannot go on from this battle. */
  crash(table: Table): void {
    this.fail(table, this.script.starts[this.battle], { kind: 'crash' });
  }

  fail(table: Table, at: number, objection: Objection): false {
    if (!this.failure || at > this.failure.at)
      this.failure = { ...objection, at, battle: this.battle, table };
    return false;
  }
}
