import { csvParse } from 'd3-dsv';
import { expect, test } from 'vitest';
import { presetRuleSet } from '../../src/input/ruleSet';
import { Counter } from '../../src/simulate/counter';
import { lengthsCsv, summaryCsv } from '../../src/simulate/csv';
import { summarise } from '../../src/simulate/tally';

test("the Lab's summary keeps its released columns in their order, and adds new ones after them", () => {
  const set = presetRuleSet('classic', { atLimit: 'most-cards' });
  const summary = summarise(new Counter({ ...set, seed: 1 }).count(0, 10));
  const [header, row] = summaryCsv({ sets: [set], seed: 1, games: 10, run: 'games' }, [summary]).split('\n');
  expect(header).toBe(
    'set,rules,ace,compare,tie,faceDown,shortWar,sumEleven,pickup,loseAt,shuffle,ranks,suits,maxRounds,seed,games,' +
      'p1,p1Low95,p1High95,p2,p2Low95,p2High95,draw,drawLow95,drawHigh95,endless,endlessLow95,endlessHigh95,' +
      'undecided,undecidedLow95,undecidedHigh95,meanRounds,medianRounds,p99Rounds,shortest,longest,bestCardWon,bestCardLost,atLimit,partial,gamesPlanned,deal',
  );
  expect(row).toMatch(/,most-cards,false,10,$/);
});

test('both files mark the sets of a census that were cut short', () => {
  const set = presetRuleSet('suit-war', { pickup: 'winner-first', suits: 1, ranks: 4 });
  const plan = { sets: [set, set], seed: 1, games: 10, run: 'census' };
  const tallies = [24, 5].map((deals) => new Counter(set).count(0, deals));
  expect([...csvParse(summaryCsv(plan, tallies.map(summarise)))]).toMatchObject([
    { games: '24', partial: 'false' },
    { games: '5', partial: 'true', gamesPlanned: '24' },
  ]);
  const marks = csvParse(lengthsCsv(plan, tallies)).map(({ set, partial }) => `${set} ${partial}`);
  expect([...new Set(marks)]).toEqual(['A false', 'B true']);
});
