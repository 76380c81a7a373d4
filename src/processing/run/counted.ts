import { operatorFor } from '../arithmetic';
import {
  type Expression,
  type Node,
  nodesIn,
  type Statement,
  type StatementOf,
  type Variable,
} from '../tree';

const is = (node: Node, ...symbols: string[]): node is Expression & { operands: Expression[] } =>
  node.kind === 'operation' && symbols.some((symbol) => node.operator === operatorFor(symbol, 'int'));

const variableOf = (node: Node): Variable | undefined =>
  node.kind === 'variable' ? node.variable : undefined;

const unconditional = (statement: Statement): Statement[] =>
  statement.kind === 'block' ? statement.body.flatMap(unconditional) : [statement];

/** Whether the loop counts towards a limit that it leaves alone, as `for (int i = 0; i < 100000; i++)` does. It then ends. */
export function isCounted({ test, body, update }: StatementOf<'loop'>): boolean {
  if (!is(test, '<', '<=', '>', '>=')) return false;
  const counter = variableOf(test.operands[0]);
  const limit = test.operands[1];
  const nodes = nodesIn([test, body, ...update]);
  const changes = nodes.flatMap((node) => (node.kind === 'assign' ? node : []));
  const isChanged = (node: Node): boolean =>
    changes.some(({ target }) => variableOf(node) && variableOf(target) === variableOf(node));
  const steps = changes.filter(({ target }) => variableOf(target) === counter);
  if (
    !counter ||
    counter.isGlobal ||
    steps.length !== 1 ||
    nodesIn([limit]).some((node) => isChanged(node) || node.kind === 'call')
  )
    return false;

  const everyLap = nodes.some(({ kind }) => kind === 'continue')
    ? update
    : [...unconditional(body), ...update];
  const [step] = steps;
  if (!everyLap.some((statement) => statement.kind === 'evaluate' && statement.expression === step))
    return false;
  if (!is(step.value, is(test, '<', '<=') ? '+' : '-')) return false;
  const [from, by] = step.value.operands;
  return variableOf(from) === counter && by.kind === 'constant' && (by.value as number) > 0;
}
