import { type Card, FULL_DECK } from '../../../engine/cards';
import * as engine from '../../../engine/deck';
import { nodesIn } from '../../../processing/tree';
import { RULES } from '../standIns';
import type { TestRun, Tests } from '../testRun';
import { expectBins } from './hands';
import { expectMixing, flawIn } from './mixing';

function expectDeckSize(run: TestRun, call: string, deck: Card[] | null): asserts deck is Card[] {
  if (deck?.length === FULL_DECK) return;
  const found = deck ? `an array of ${deck.length} bins` : 'null';
  const at = run.returnedAt;
  run.fail(`${call} returned ${found}${run.on(at)}. It should return an array of ${FULL_DECK}.`, at);
}

export const generateDeck: Tests = (run) => {
  const expected = engine.generateDeck(RULES);
  let earlier: Card[] | undefined;
  for (const call of ['generateDeck()', 'A second call of generateDeck()']) {
    run.arrays = undefined;
    const deck = run.call(call, []) as Card[] | null;
    expectDeckSize(run, call, deck);
    run.arrays = () => [{ name: 'deck', expected: { bins: expected }, found: { bins: deck } }];
    const at = run.returnedAt;
    if (deck === earlier)
      run.fail(
        `${call} returned the same array as the first${run.on(at)}. Each call should make a new one.`,
        at,
      );
    expectBins(run, call, 'the deck', deck, expected);
    // As a shuffle would.
    earlier = deck.reverse();
  }
  return undefined;
};

export const shuffleDeck: Tests = (run) => {
  const call = 'shuffleDeck(deck)';
  const { sketch, procedure } = run;
  const isResultUsed = nodesIn(sketch.program.procedures.flatMap(({ body }) => body)).every(
    (node) =>
      node.kind !== 'evaluate' || node.expression.kind !== 'call' || node.expression.procedure !== procedure,
  );
  let isCopy = false;
  const shuffled = (): Card[] => {
    const given = engine.generateDeck(RULES);
    let deck: Card[] | null = given;
    run.arrays = () => [
      { name: 'deck', before: { bins: engine.generateDeck(RULES) }, found: { bins: deck ?? [] } },
    ];
    const result = run.call(call, [given]);
    // If any caller drops what it returns, it has to work on the array that it is given.
    if (procedure.returns === 'int[]' && isResultUsed) deck = result as Card[] | null;
    expectDeckSize(run, call, deck);
    isCopy = deck !== given;
    const fault = flawIn(deck);
    const at = fault && run.writtenAt(deck, fault.index);
    if (fault)
      run.fail(
        `${call} does not keep the same cards: ${fault.flaw}. Bin ${fault.index} was ${at === undefined ? 'not written' : `last written${run.on(at)}`}.`,
        at,
      );
    return deck;
  };
  expectMixing(run, call, 200, shuffled, (bin) => `bin ${bin}`);
  return {
    notes: isCopy
      ? ['It returns a shuffled copy. The handout has it shuffle the array that it is given.']
      : [],
  };
};
