import { checkArraySize } from '../library/arrays';
import { printed } from '../library/texts';
import type { SketchText } from '../source';
import { childrenOf, type Expression, type ExpressionOf } from '../tree';
import { elementOf, type Type } from '../types';
import { binCrash, Boxed, nullCrash, Text, type Value, zeroOf } from '../values';
import type { Assembler, Closure, Label } from './code';
import { cellsPerBin, OVERHEAD } from './memory';

/** What a built-in costs, in steps, beside the bins and characters that it is given. */
const BUILTIN_COST = 20;

const callers = new WeakMap<Expression, boolean>();

/** Whether it calls one of the sketch's functions, and so needs instructions of its own. */
function hasCall(node: Expression): boolean {
  if (!callers.has(node))
    callers.set(node, node.kind === 'call' || (childrenOf(node) as Expression[]).some(hasCall));
  return callers.get(node) as boolean;
}

const localSlotOf = (node: Expression): number | undefined =>
  node.kind === 'variable' && !node.variable.isGlobal ? node.variable.slot : undefined;

function bulkOf(value: Value): number {
  if (value instanceof Boxed) return bulkOf(value.value);
  if (value instanceof Text) return value.chars.length / 8;
  if (!Array.isArray(value)) return 0;
  return typeof value[0] === 'object'
    ? value.reduce((sum: number, item) => sum + 1 + bulkOf(item), 0)
    : value.length;
}

function made(type: Type, [size, ...inner]: number[]): Value[] {
  const array = Array<Value>(size).fill(zeroOf(elementOf(type)));
  return inner.length > 0 ? array.map(() => made(elementOf(type), inner)) : array;
}

export class Expressions {
  constructor(
    private readonly code: Assembler,
    private readonly source: SketchText,
  ) {}

  /** Java works from left to right, so whatever stands before a call is worked out before it. */
  private inOrder(nodes: Expression[]): Closure[] {
    const lastCall = nodes.findLastIndex(hasCall);
    return nodes.map((node, index) => {
      const value = this.value(node);
      const isSettled = node.kind === 'constant' || node.kind === 'call';
      return index < lastCall && !isSettled ? this.code.setAside(value) : value;
    });
  }

  test(node: Expression): Closure {
    const value = this.value(node);
    const { runtime, isRecording } = this.code;
    if (!isRecording || node.kind === 'constant') return value;
    return (frame) => {
      const outcome = value(frame) as boolean;
      runtime.record({ kind: 'test', at: node.at, outcome });
      return outcome;
    };
  }

  jumpUnless(node: Expression, label: Label): void {
    const test = this.test(node);
    this.code.emit((frame) => (test(frame) ? undefined : label.target));
  }

  private choice(node: ExpressionOf<'choice'>): Closure {
    if (!hasCall(node.yes) && !hasCall(node.no)) {
      const test = this.test(node.test);
      const yes = this.value(node.yes);
      const no = this.value(node.no);
      return (frame) => (test(frame) ? yes(frame) : no(frame));
    }
    const { code } = this;
    const otherwise = {};
    const end = {};
    const slot = code.slots++;
    this.jumpUnless(node.test, otherwise);
    code.store(slot, this.value(node.yes));
    code.jump(end);
    code.place(otherwise);
    code.store(slot, this.value(node.no));
    code.place(end);
    return (frame) => frame[slot];
  }

  /** Most operands are a local or a constant, and reading those in place saves a call each. */
  private operation({ operator, operands, at }: ExpressionOf<'operation'>): Closure {
    const [left, right] = this.inOrder(operands) as Closure<never>[];
    const slot = localSlotOf(operands[0]);
    const second = operands.at(1);
    if (second && second.kind !== 'constant') {
      if (slot === undefined || hasCall(second)) return (frame) => operator(left(frame), right(frame), at);
      return (frame) => operator(frame[slot] as never, right(frame), at);
    }
    const known = second?.value as never;
    if (slot === undefined) return (frame) => operator(left(frame), known, at);
    return (frame) => operator(frame[slot] as never, known, at);
  }

  private binFault(node: ExpressionOf<'element'>, array: Value[] | null, bin: number): never {
    const name = this.source.excerpt(node.array);
    throw array ? binCrash(name, bin, array.length, node.at) : nullCrash(name, node.at);
  }

  private element(node: ExpressionOf<'element'>): Closure {
    const [arrayOf, binOf] = this.inOrder([node.array, node.index]) as [
      Closure<Value[] | null>,
      Closure<number>,
    ];
    const { runtime, isRecording } = this.code;
    if (!isRecording)
      return (frame) => {
        const array = arrayOf(frame);
        const bin = binOf(frame);
        return array !== null && bin >= 0 && bin < array.length
          ? array[bin]
          : this.binFault(node, array, bin);
      };
    return (frame) => {
      const array = arrayOf(frame);
      const bin = binOf(frame);
      if (!array || !(bin in array)) return this.binFault(node, array, bin);
      runtime.record({ kind: 'read', at: node.at, array, bin, value: array[bin] });
      return array[bin];
    };
  }

  private storeInBin(target: ExpressionOf<'element'>, node: Expression): Closure {
    const [arrayOf, binOf, valueOf] = this.inOrder([target.array, target.index, node]);
    const { runtime, isRecording } = this.code;
    return (frame) => {
      const array = arrayOf(frame) as Value[] | null;
      const bin = binOf(frame) as number;
      const value = valueOf(frame);
      if (array === null || bin < 0 || bin >= array.length) return this.binFault(target, array, bin);
      if (isRecording)
        runtime.record({ kind: 'write', at: target.at, array, bin, before: array[bin], value });
      return (array[bin] = value);
    };
  }

  storeInVariable(
    { variable, at }: Pick<ExpressionOf<'variable'>, 'variable' | 'at'>,
    valueOf: Closure,
  ): Closure {
    const { slot, isGlobal, name } = variable;
    const { runtime, isRecording } = this.code;
    const { globals } = runtime;
    if (!isRecording || name === '')
      return isGlobal
        ? (frame) => (globals[slot] = valueOf(frame))
        : (frame) => (frame[slot] = valueOf(frame));
    return (frame) => {
      const value = valueOf(frame);
      const home = isGlobal ? globals : frame;
      runtime.record({ kind: 'assign', at, variable, before: home[slot], value });
      return (home[slot] = value);
    };
  }

  private assign({ target, value, result }: ExpressionOf<'assign'>): Closure {
    const store =
      target.kind === 'element'
        ? this.storeInBin(target, value)
        : this.storeInVariable(target, this.value(value));
    if (!result) return store;
    const resultOf = this.value(result);
    return (frame) => {
      store(frame);
      return resultOf(frame);
    };
  }

  private call({ procedure, operands, at }: ExpressionOf<'call'>): Closure {
    const values = this.inOrder(operands);
    const { code } = this;
    const slot = code.slots++;
    const { runtime, at: statement } = code;
    code.at = at;
    const valuesIn: Closure<Value[]> = (frame) => values.map((value) => value(frame));
    const call = code.emit((frame) => runtime.enter(procedure, valuesIn(frame), slot, call));
    code.at = statement;
    return (frame) => frame[slot];
  }

  /** For what takes all its operands at once, and may need memory or crash. */
  private gathered(node: Expression & { operands: Expression[] }, make: (values: Value[]) => Value): Closure {
    const operands = this.inOrder(node.operands);
    const { runtime } = this.code;
    const { at } = node;
    this.code.cost += BUILTIN_COST;
    return (frame) => {
      const values = operands.map((operand) => operand(frame));
      runtime.at = at;
      return make(values);
    };
  }

  private builtin(node: ExpressionOf<'builtin'>): Closure {
    const { runtime } = this.code;
    const { name, run } = node.builtin;
    const isInstant = /#(length|charAt)$/.test(name);
    return this.gathered(node, (values) => {
      if (!isInstant) runtime.spend(bulkOf(values));
      return run?.(runtime, values);
    });
  }

  private newArray(node: Expression & { operands: Expression[] }): Closure {
    const { runtime } = this.code;
    const weight = cellsPerBin(zeroOf(node.type.replaceAll('[]', '')));
    return this.gathered(node, (values) => {
      if (node.kind === 'items') {
        runtime.reserve(OVERHEAD + values.length * weight);
        return values;
      }
      const sizes = values as number[];
      sizes.forEach(checkArraySize);
      const cells = sizes.reduceRight((inner, size) => OVERHEAD + size * (inner + weight), 0);
      runtime.reserve(cells);
      // Dear enough that a loop which fills memory runs out of steps before it has made much garbage.
      runtime.spend(cells * 2);
      return made(node.type, sizes);
    });
  }

  value(node: Expression): Closure {
    const { runtime } = this.code;
    this.code.cost++;
    switch (node.kind) {
      case 'constant': {
        const { value } = node;
        return () => value;
      }
      case 'variable': {
        const { slot, isGlobal } = node.variable;
        const { globals } = runtime;
        return isGlobal ? () => globals[slot] : (frame) => frame[slot];
      }
      case 'length': {
        const arrayOf = this.value(node.array) as Closure<Value[] | null>;
        return (frame) => {
          const array = arrayOf(frame);
          if (array === null) throw nullCrash(this.source.excerpt(node.array), node.at);
          return array.length;
        };
      }
      case 'operation':
        return this.operation(node);
      case 'concat': {
        const [left, right] = node.operands.map(({ type }) => type);
        return this.gathered(node, (both) =>
          runtime.text(printed(left, both[0], runtime) + printed(right, both[1], runtime)),
        );
      }
      case 'element':
        return this.element(node);
      case 'assign':
        return this.assign(node);
      case 'choice':
        return this.choice(node);
      case 'call':
        return this.call(node);
      case 'builtin':
        return this.builtin(node);
      default:
        return this.newArray(node);
    }
  }
}
