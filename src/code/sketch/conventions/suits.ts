// The order of the suits, which getText and isBetter must agree on.

import { makeCard, SUIT_LETTERS } from '../../../engine/cards';
import { nodesIn } from '../../../processing/tree';
import { Text, type Value } from '../../../processing/values';
import { SUIT_SYMBOLS } from '../../../words/cards';
import { examine } from '../exam';
import { getText, isBetter } from '../parts/cards';
import { HANDOUT_SUITS, lend, type Lending, type Rig, type SuitOrder } from '../standIns';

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
function orderOfArray({ sketch, machine, ready }: Rig): SuitOrder | undefined {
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

const QUESTIONS = { getText, isBetter };

/** The order under which the function is wholly right, if there is one. */
function orderOf(rig: Rig, name: keyof typeof QUESTIONS, lending: Lending): SuitOrder | undefined {
  const { sketch, machine } = rig;
  if (!sketch.isWritten(name) || !sketch.hasRightType(name)) return undefined;
  lend(rig, lending, name);
  machine.restore(rig.ready);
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
    examine({ ...rig, conventions: { ...rig.conventions, suits } }, name, QUESTIONS[name], lending, true)
      .status === 'right';
  return isRight ? suits : undefined;
}

export function findSuitOrders(rig: Rig): SuitOrders {
  const [text, strength] = (['getText', 'isBetter'] as const).map(
    (name) => orderOf(rig, name, 'ours') ?? orderOf(rig, name, 'own'),
  );
  if (text && strength) {
    const agreed = text.join() === strength.join() ? text : HANDOUT_SUITS;
    return { getText: agreed, isBetter: agreed, isDisputed: agreed !== text };
  }
  const listed = orderOfArray(rig) ?? text ?? HANDOUT_SUITS;
  return { getText: text?.join() === HANDOUT_SUITS.join() ? text : listed, isBetter: listed };
}
