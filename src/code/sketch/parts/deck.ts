import * as engine from '../../../engine/deck';
import { type Card, FULL_DECK } from '../../../engine/cards';
import { nodesIn } from '../../../processing/tree';
import type { Exam, Questions } from '../exam';
import { RULES } from '../standIns';
import { expectBins } from './hands';
import { expectMixing, flawIn } from './mixing';

function expectDeckSize(exam: Exam, call: string, deck: Card[] | null): asserts deck is Card[] {
  if (deck?.length === FULL_DECK) return;
  const [found, at] = [deck ? `an array of ${deck.length} bins` : 'null', exam.returnedAt];
  exam.fail(`${call} returned ${found}${exam.on(at)}. It should return an array of ${FULL_DECK}.`, at);
}

export const generateDeck: Questions = (exam) => {
  const expected = engine.generateDeck(RULES);
  let earlier: Card[] | undefined;
  for (const call of ['generateDeck()', 'A second call of generateDeck()']) {
    exam.arrays = undefined;
    const deck = exam.call(call, []) as Card[] | null;
    expectDeckSize(exam, call, deck);
    exam.arrays = () => [{ name: 'deck', expected: { bins: expected }, found: { bins: deck } }];
    const at = exam.returnedAt;
    if (deck === earlier)
      exam.fail(
        `${call} returned the same array as the first${exam.on(at)}. Each call should make a new one.`,
        at,
      );
    expectBins(exam, call, 'the deck', deck, expected);
    // As a shuffle would.
    earlier = deck.reverse();
  }
  return undefined;
};

export const shuffleDeck: Questions = (exam) => {
  const [call, { sketch, procedure }] = ['shuffleDeck(deck)', exam];
  const isResultUsed = nodesIn(sketch.program.procedures.flatMap(({ body }) => body)).every(
    (node) =>
      node.kind !== 'evaluate' || node.expression.kind !== 'call' || node.expression.procedure !== procedure,
  );
  let isCopy = false;
  const shuffled = (): Card[] => {
    const given = engine.generateDeck(RULES);
    let deck: Card[] | null = given;
    exam.arrays = () => [
      { name: 'deck', before: { bins: engine.generateDeck(RULES) }, found: { bins: deck ?? [] } },
    ];
    const result = exam.call(call, [given]);
    // If any caller drops what it returns, it has to work on the array that it is given.
    if (procedure.returns === 'int[]' && isResultUsed) deck = result as Card[] | null;
    expectDeckSize(exam, call, deck);
    isCopy = deck !== given;
    const fault = flawIn(deck);
    const at = fault && exam.writtenAt(deck, fault.index);
    if (fault)
      exam.fail(
        `${call} does not keep the same cards: ${fault.flaw}. Bin ${fault.index} was ${at === undefined ? 'not written' : `last written${exam.on(at)}`}.`,
        at,
      );
    return deck;
  };
  expectMixing(exam, call, 200, shuffled, (bin) => `bin ${bin}`);
  return {
    notes: isCopy
      ? ['It returns a shuffled copy. The handout has it shuffle the array that it is given.']
      : [],
  };
};
