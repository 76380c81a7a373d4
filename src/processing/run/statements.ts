import type { SketchText } from '../source';
import type { Expression, JumpLabel, Procedure, Statement, StatementOf } from '../tree';
import { nullCrash, Text, Thrown, type Value } from '../values';
import { Assembler, type Code, type Label, type Runtime } from './code';
import { Expressions } from './expressions';

const LONGEST_MESSAGE = 200;

/** A switch compares Strings by their characters. */
const keyOf = (value: Value): Value | string => (value instanceof Text ? value.chars : value);

class Statements {
  private readonly expressions: Expressions;
  private readonly jumps = new Map<JumpLabel, { break: Label; continue: Label }>();

  constructor(
    private readonly code: Assembler,
    source: SketchText,
  ) {
    this.expressions = new Expressions(code, source);
  }

  private startLine(at: number): void {
    const { runtime, isRecording, visible } = this.code;
    this.code.at = at;
    if (!isRecording) return;
    const line = this.code.perform((frame) => {
      runtime.record({
        kind: 'line',
        at,
        locals: visible.map((variable) => ({ variable, value: frame[variable.slot] })),
      });
    });
    line.cost = 0;
  }

  /** The variables that `compile` declares go out of sight after it, and `label`'s break lands there. */
  private scoped(
    label: JumpLabel | undefined,
    compile: (exits: { break: Label; continue: Label }) => void,
  ): void {
    const exits = { break: {}, continue: {} };
    const { visible } = this.code;
    if (label) this.jumps.set(label, exits);
    compile(exits);
    this.code.place(exits.break);
    this.code.visible = visible;
  }

  private branch(test: Expression, otherwise: Label): void {
    this.startLine(test.at);
    this.expressions.jumpUnless(test, otherwise);
  }

  private loop(node: StatementOf<'loop'>): void {
    const { at, label, testsFirst, test, body, update } = node;
    this.scoped(label, (exits) => {
      const start = {};
      this.code.place(start);
      if (testsFirst) this.branch(test, exits.break);
      this.statement(body);
      this.code.place(exits.continue);
      for (const statement of update) this.statement(statement);
      if (!testsFirst) this.branch(test, exits.break);
      this.code.at = at;
      this.code.jump(start, node);
    });
  }

  private switch({ label, selector, cases, body }: StatementOf<'switch'>): void {
    const { runtime, isRecording } = this.code;
    this.scoped(label, (exits) => {
      const starts = Array.from({ length: body.length + 1 }, (): Label => ({}));
      const targets = new Map(cases.map(({ value, start }) => [keyOf(value), starts[start]]));
      const valueOf = this.expressions.value(selector);
      this.code.emit((frame) => {
        const value = valueOf(frame);
        if (value === null) throw nullCrash('The String of this switch', selector.at);
        const match = targets.get(keyOf(value));
        if (isRecording) runtime.record({ kind: 'test', at: selector.at, outcome: match !== undefined });
        return (match ?? targets.get(undefined) ?? exits.break).target;
      });
      starts.forEach((start, index) => {
        this.code.place(start);
        if (index < body.length) this.statement(body[index]);
      });
    });
  }

  return(at: number, node?: Expression): void {
    const { runtime, procedure, isRecording } = this.code;
    const valueOf = node ? this.expressions.value(node) : (): Value => undefined;
    if (!isRecording) return void this.code.emit((frame) => runtime.leave(valueOf(frame)));
    this.code.emit((frame) => {
      const value = valueOf(frame);
      runtime.record({ kind: 'return', at, procedure, value });
      return runtime.leave(value);
    });
  }

  private throw({ at, exception, value }: StatementOf<'throw'>): void {
    const messageOf = value && this.expressions.value(value);
    this.code.perform((frame) => {
      const message = messageOf?.(frame);
      const words = message instanceof Text ? `: "${message.chars.slice(0, LONGEST_MESSAGE)}"` : '';
      throw new Thrown('crash', `It throws an exception${words}. (${exception})`, at);
    });
  }

  statement(node: Statement): void {
    const { code, expressions } = this;
    if (!/^(block|loop|if)$/.test(node.kind)) this.startLine(node.at);
    switch (node.kind) {
      case 'block':
        return this.scoped(node.label, () => node.body.forEach((statement) => this.statement(statement)));
      case 'declare': {
        const { variable, value } = node;
        if (value) code.perform(expressions.storeInVariable(node, expressions.value(value)));
        // On a loop's second lap it would still show its value from the first.
        else code.store(variable.slot, () => undefined);
        if (code.isRecording && variable.name) code.visible = [...code.visible, variable];
        return;
      }
      case 'evaluate': {
        const action = expressions.value(node.expression);
        if (node.expression.kind !== 'call') code.perform(action);
        return;
      }
      case 'if': {
        const otherwise = {};
        const end = {};
        this.branch(node.test, otherwise);
        this.statement(node.yes);
        if (node.no) code.jump(end);
        code.place(otherwise);
        if (node.no) this.statement(node.no);
        return code.place(end);
      }
      case 'loop':
        return this.loop(node);
      case 'switch':
        return this.switch(node);
      case 'return':
        return this.return(node.at, node.value);
      case 'throw':
        return this.throw(node);
      default:
        return code.jump(this.jumps.get(node.label)?.[node.kind] as Label);
    }
  }
}

export function assemble(
  procedure: Procedure,
  source: SketchText,
  runtime: Runtime,
  isRecording: boolean,
): Code {
  const code = new Assembler(runtime, procedure, isRecording);
  const statements = new Statements(code, source);
  for (const statement of procedure.body) statements.statement(statement);
  statements.return((code.at = procedure.end - 1));
  return code.code;
}
