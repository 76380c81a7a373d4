// What is wrong under any rules of War, and so needs no search.

import type { Run } from '../solve/follow';
import { numbersEachPair, type Script, showsTie } from '../solve/script';
import { dealTable } from '../solve/table';
import type { Theory } from '../solve/theory';
import { lowerWins, spareCard, straightBack } from './cardFacts';
import { countFacts } from './countFacts';
import { battlesIn, type Fact } from './plainRounds';
import { againstScore, winnerUnpaid } from './scoreFacts';

export function firstFact(script: Script): Fact | undefined {
  const battles = battlesIn(script);
  const crashAt = script.observations.findLastIndex(({ kind }) => kind === 'crash');
  const facts: (Fact | undefined)[] = [
    ...[spareCard, straightBack, lowerWins, winnerUnpaid, againstScore].map((find) => find(script, battles)),
    ...countFacts(script, battles),
    crashAt < 0 ? undefined : { kind: 'crash', at: crashAt },
  ];
  return facts.filter((fact) => fact !== undefined).sort((one, other) => one.at - other.at)[0];
}

/** A run that knows only this fact, for a game that could not be followed. */
export function runTo(fact: Fact, theory: Theory, script: Script): Run {
  const { faces, has, starts } = script;
  const battle = starts.findLastIndex((start) => start <= fact.at);
  const table = dealTable(theory);
  const goesOn = (index: number): boolean =>
    has.has('war') && !numbersEachPair(script) && showsTie(faces, index - 1);
  for (let index = 0; index <= battle; index++) table.rounds += Number(!goesOn(index));
  return { theory, failure: { ...fact, battle, table }, tables: [table], consulted: new Map() };
}
