import { type Card, getNumber, getSuit, type Pair, PLAYERS } from './cards';
import type { Judgement, Test } from './judge';
import { layoutOf, type Rules } from './rules';
import type { Routine, Trace } from './steps';

/** Judging changes no array, so its steps can be written afterwards: every test failed, up to the reason. */
export function recordBattle(trace: Trace, rules: Rules, cards: Pair<Card>, judgement: Judgement): void {
  const ask = (test: Test, holds = test === judgement.reason): boolean => {
    trace.add({ kind: 'test', test, cards, holds });
    return holds;
  };

  // Cards that are objects know their text, number and suit; integers must be taken apart.
  const lookUp = (callee: Routine, read: (card: Card) => number): void => {
    if (layoutOf(rules) === 'sweep') return;
    for (const player of PLAYERS) trace.lookUp(callee, cards[player], read(cards[player]), player);
  };

  const compareSuits = ([first, second]: Pair<Card>): void => {
    trace.lookUp('getSuit', first, getSuit(first), 0);
    trace.lookUp('getSuit', second, getSuit(second), 1, first);
  };

  const compare = (): void => {
    lookUp('getNumber', getNumber);
    if (rules.tie === 'suit' && ask('same-number')) return compareSuits(cards);
    if (rules.compare === 'card-wars' && (ask('ace-two') || ask('same-suit'))) return;
    ask('higher', judgement.verdict === 'p1');
  };

  lookUp('getText', (card) => card);
  trace.add({ kind: 'show', cards });
  const hasNoWinner = (rules.sumEleven && ask('eleven')) || (rules.tie !== 'suit' && ask('tie'));
  if (!hasNoWinner) {
    trace.enter('isBetter', cards);
    compare();
    trace.leave();
  }
  trace.add({ kind: 'judge', cards, judgement });
}
