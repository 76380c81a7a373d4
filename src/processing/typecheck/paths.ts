// Follows every path through a function, as chapters 14.22 and 16 of the Java Language Specification do: no statement
// may be out of reach, no local may be read before it is set, and no final may be set twice.

import { error } from '../diagnostics';
import {
  childrenOf,
  type Expression,
  type JumpLabel,
  type Procedure,
  type Statement,
  type StatementOf,
  type Variable,
} from '../tree';
import { described } from '../types';
import { constantOf } from './conversions';

/** What holds on every path to a point, as a bit for each local. */
interface Facts {
  set: bigint;
  unset: bigint;
}

/** Anything holds on no path. */
const NOWHERE: Facts = { set: -1n, unset: -1n };

const joined = (one: Facts, other: Facts): Facts => ({
  set: one.set & other.set,
  unset: one.unset & other.unset,
});

const bitOf = ({ slot }: Variable): bigint => 1n << BigInt(slot);

class Paths {
  private facts: Facts;
  /** Apart from `facts`, since Java lets `if (false)` hold statements. */
  isReached = true;
  private readonly jumps = { break: new Map<JumpLabel, Facts>(), continue: new Map<JumpLabel, Facts>() };

  constructor(parameters: number) {
    const set = (1n << BigInt(parameters)) - 1n;
    this.facts = { set, unset: ~set };
  }

  private write(variable: Variable, at: number): void {
    if (variable.isGlobal) return;
    const { set, unset } = this.facts;
    const bit = bitOf(variable);
    if (variable.isBlank && !(unset & bit))
      throw error(at, `${variable.name} is final, and may already have a value.`);
    this.facts = { set: set | bit, unset: variable.isBlank ? unset & ~bit : unset };
  }

  /** The facts if it is true, and if it is false. */
  private test(node: Expression): [Facts, Facts] {
    const known = constantOf(node);
    if (typeof known === 'boolean') return known ? [this.facts, NOWHERE] : [NOWHERE, this.facts];
    if (node.kind !== 'choice') {
      this.expression(node);
      return [this.facts, this.facts];
    }
    const sides = this.test(node.test);
    const [yes, no] = [node.yes, node.no].map((side, index) => {
      this.facts = sides[index];
      return this.test(side);
    });
    return [joined(yes[0], no[0]), joined(yes[1], no[1])];
  }

  private expression(node: Expression): void {
    if (node.kind === 'choice') this.facts = joined(...this.test(node));
    else if (node.kind === 'assign') {
      if (node.target.kind === 'element') this.expression(node.target);
      this.expression(node.value);
      if (node.target.kind === 'variable') this.write(node.target.variable, node.at);
    } else if (node.kind === 'variable') {
      const { variable } = node;
      if (variable.isGlobal || this.facts.set & bitOf(variable)) return;
      throw error(node.at, `${variable.name} may have no value yet. Give it one where it is declared.`);
    } else for (const child of childrenOf(node)) this.expression(child as Expression);
  }

  private stop(): void {
    this.facts = NOWHERE;
    this.isReached = false;
  }

  private land(kind: 'break' | 'continue', label: JumpLabel): void {
    const facts = this.jumps[kind].get(label);
    if (facts) {
      this.facts = joined(this.facts, facts);
      this.isReached = true;
    }
    this.jumps[kind].delete(label);
  }

  private loop(node: StatementOf<'loop'>): void {
    const entry = this.facts;
    const known = constantOf(node.test);
    let exit = NOWHERE;
    let isLeft = false;
    const test = (): void => {
      [this.facts, exit] = this.test(node.test);
      isLeft = this.isReached && known !== true;
    };
    if (node.testsFirst) test();
    if (node.testsFirst && known === false) this.isReached = false;
    this.statement(node.body);
    this.land('continue', node.label);
    for (const update of node.update) if (update.kind === 'evaluate') this.expression(update.expression);
    if (!node.testsFirst) test();

    // A final that one lap sets may already be set when the next begins.
    const unset = entry.unset & this.facts.unset;
    if (unset !== entry.unset) {
      this.facts = { set: entry.set, unset };
      this.isReached = true;
      return this.loop(node);
    }
    this.facts = exit;
    this.isReached = isLeft;
    this.land('break', node.label);
  }

  private switch(node: StatementOf<'switch'>): void {
    this.expression(node.selector);
    const entry = this.facts;
    const starts = new Set(node.cases.map(({ start }) => start));
    const enter = (): void => void ([this.facts, this.isReached] = [joined(this.facts, entry), true]);
    this.stop();
    node.body.forEach((statement, index) => {
      if (starts.has(index)) enter();
      this.statement(statement);
    });
    if (starts.has(node.body.length) || node.cases.every(({ value }) => value !== undefined)) enter();
    this.land('break', node.label);
  }

  statement(node: Statement): void {
    if (!this.isReached)
      throw error(
        node.at,
        'This line can never run: a return, a break or an endless loop always comes before it.',
      );
    switch (node.kind) {
      case 'block':
        for (const statement of node.body) this.statement(statement);
        return node.label && this.land('break', node.label);
      case 'declare': {
        const bit = bitOf(node.variable);
        this.facts = { set: this.facts.set & ~bit, unset: this.facts.unset | bit };
        if (node.value) this.expression(node.value);
        return node.value && this.write(node.variable, node.at);
      }
      case 'evaluate':
        return this.expression(node.expression);
      case 'if': {
        const [yes, no] = this.test(node.test);
        this.facts = yes;
        this.statement(node.yes);
        const afterYes = this.facts;
        const isYesLeft = this.isReached;
        this.facts = no;
        this.isReached = true;
        if (node.no) this.statement(node.no);
        this.facts = joined(this.facts, afterYes);
        this.isReached = this.isReached || isYesLeft;
        return;
      }
      case 'loop':
        return this.loop(node);
      case 'switch':
        return this.switch(node);
      case 'return':
      case 'throw':
        if (node.value) this.expression(node.value);
        return this.stop();
      default: {
        const jumps = this.jumps[node.kind];
        jumps.set(node.label, joined(this.facts, jumps.get(node.label) ?? NOWHERE));
        return this.stop();
      }
    }
  }
}

export function checkPaths({ name, at, returns, parameters, body }: Procedure): void {
  const paths = new Paths(parameters.length);
  for (const statement of body) paths.statement(statement);
  if (!paths.isReached || returns === 'void') return;
  throw error(
    at,
    `${name} must return ${described(returns)} whatever happens, but it can reach its end with no return.`,
  );
}
