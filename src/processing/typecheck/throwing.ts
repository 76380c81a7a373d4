import { outside } from '../diagnostics';
import { childNamed, partsOf, type Syntax } from '../parse/syntax';
import type { Statement } from '../tree';
import { valueOf } from './expressions';
import type { Scope } from './scope';

/** Those that need no `throws`, and no import. */
const UNCHECKED =
  /^((Runtime|Arithmetic|NullPointer|UnsupportedOperation|Illegal(State|Argument)|(Array)?IndexOutOfBounds)Exception|(Assertion)?Error)$/;

/** Only `throw new IllegalStateException("…")` and its like, since nothing can catch one. */
export function throwStatement(node: Syntax, scope: Scope): Statement {
  const [, made] = partsOf(node);
  const exception = made.name === 'ObjectCreationExpression' ? scope.source.textOf(made.children[1]) : '';
  const isKnown =
    UNCHECKED.test(exception) ||
    (/^(NoSuchElement|EmptyStack)Exception$/.test(exception) &&
      scope.sketch.isImported(`java.util.${exception}`));
  if (!isKnown) throw outside(node.at, 'This kind of throw');
  const [value, second] = partsOf(childNamed(made, 'ArgumentList') as Syntax).map((one) =>
    valueOf(one, scope),
  );
  if (second || (value && value.type !== 'String'))
    throw outside(node.at, 'An exception with more than a message');
  return { kind: 'throw', at: node.at, exception, value };
}
