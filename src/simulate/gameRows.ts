import type { Results } from './kernel/results';

export const GAME_ROWS_HEADER = 'game,seed,outcome,rounds,battles,wars,loopStart,loopPeriod\n';

/** CSV. Numbers and five fixed words need no quoting, and a hundred million rows cannot wait for it. */
export function gameRows(results: Results, seed?: number): string {
  const rows: string[] = [];
  for (let index = 0; index < results.games; index++) {
    const loop = results.loop(index);
    const counts = `${results.rounds(index)},${results.battles(index)},${results.wars(index)}`;
    rows.push(
      `${results.first + index},${seed},${results.outcome(index)},${counts},${loop ? `${loop.start},${loop.period}` : ','}\n`,
    );
  }
  return rows.join('');
}
