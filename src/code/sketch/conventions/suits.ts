// The order of the suits, which getText and isBetter must agree on.

import { makeCard, SUIT_LETTERS } from '../../../engine/cards';
import { nodesIn } from '../../../processing/tree';
import { Text, type Value } from '../../../processing/values';
import { SUIT_SYMBOLS } from '../../../words/cards';
import { getText, isBetter } from '../parts/cards';
import { HANDOUT_SUITS, type Harness, installStandIns, type StandInMode, type SuitOrder } from '../standIns';
import { testFunction } from '../testRun';

export interface SuitOrders {
  /** What each of the two is held to. */
  getText: SuitOrder;
  isBetter: SuitOrder;
  /** Each is right under an order of its own. */
  isDisputed?: boolean;
}

const asOrder = (suits: number[]): SuitOrder | undefined =>
  suits.toSorted().join() === HANDOUT_SUITS.join() ? suits : undefined;

const suitOf = (letter = '?'): number =>
  Math.max(SUIT_LETTERS.indexOf(letter.toUpperCase()), SUIT_SYMBOLS.indexOf(letter));

/** Of `{"C", "S", "D", "H"}`, of `{"Clubs", …}`, of the same in chars, and of `"CSDH"`. */
function orderIn(value: Value): SuitOrder | undefined {
  if (value instanceof Text)
    return value.chars.length === 4 ? asOrder([...value.chars].map(suitOf)) : undefined;
  if (!Array.isArray(value) || value.length !== 4) return undefined;
  const initialOf = (item: Value): string =>
    item instanceof Text ? item.chars[0] : String.fromCharCode(Number(item));
  return asOrder(value.map(initialOf).map(suitOf));
}

/** The one that getText uses comes first. */
function orderOfArray({ sketch, machine, ready }: Harness): SuitOrder | undefined {
  machine.restore(ready);
  const { uses, procedures } = sketch.reach.getText;
  const written = nodesIn(procedures.flatMap(({ body }) => body)).map((node) => {
    if (node.kind === 'items')
      return node.operands.map((item) => (item.kind === 'constant' ? item.value : null));
    return node.kind === 'constant' ? node.value : null;
  });
  const valuesOf = (variables: Iterable<Parameters<typeof machine.get>[0]>): Value[] =>
    [...variables].map((one) => machine.get(one));
  return [...valuesOf(uses), ...written, ...valuesOf(sketch.program.globals)].map(orderIn).find(Boolean);
}

const TESTS = { getText, isBetter };

/** The order under which the function is wholly right, if there is one. */
function orderOf(harness: Harness, name: keyof typeof TESTS, mode: StandInMode): SuitOrder | undefined {
  const { sketch, machine } = harness;
  if (!sketch.isWritten(name) || !sketch.hasRightType(name)) return undefined;
  installStandIns(harness, mode, name);
  machine.restore(harness.ready);
  const aces = HANDOUT_SUITS.map((suit) => makeCard(0, suit));
  const ask = (...cards: number[]): Value => machine.call(sketch.procedures[name], cards, 20_000).value;
  const suits = asOrder(
    aces.map((ace) =>
      name === 'getText'
        ? suitOf((ask(ace) as Text | undefined)?.chars.at(-1))
        : aces.filter((other) => other !== ace && ask(ace, other)).length,
    ),
  );
  const isRight =
    suits &&
    testFunction(
      { ...harness, conventions: { ...harness.conventions, suits } },
      name,
      TESTS[name],
      mode,
      true,
    ).status === 'right';
  return isRight ? suits : undefined;
}

export function findSuitOrders(harness: Harness): SuitOrders {
  const [text, strength] = (['getText', 'isBetter'] as const).map(
    (name) => orderOf(harness, name, 'ours') ?? orderOf(harness, name, 'own'),
  );
  if (text && strength) {
    const agreed = text.join() === strength.join() ? text : HANDOUT_SUITS;
    return { getText: agreed, isBetter: agreed, isDisputed: agreed !== text };
  }
  const listed = orderOfArray(harness) ?? text ?? HANDOUT_SUITS;
  return { getText: text?.join() === HANDOUT_SUITS.join() ? text : listed, isBetter: listed };
}
