import { NO_CARD } from '../../engine/cards';
import type { Finish } from '../../engine/game';
import { NOT_A_CARD } from '../observations';
import { isBroken, playBattle } from './battle';
import { facesIn, seenFrom, seenIn } from './script';
import { cloneTable, finishOf, leaderOf, noteTest, type Table } from './table';
import { Trial } from './trial';

/** The ways in which the game could stand after one more battle, which a program may not have got to print. */
function afterUnprintedBattle(trial: Trial, table: Table): Table[] {
  const tables: Table[] = [];
  const ahead = new Trial({ ...trial.theory, hidesWars: false }, trial.script);
  ahead.battle = trial.script.battles;
  playBattle(ahead, cloneTable(table), tables);
  for (const key of ahead.consulted.keys()) trial.ask(key);
  return tables;
}

/** Whether the log shows the harm, just where a faulty program would come to it. */
export function showsBreak({ script, battle }: Trial): boolean {
  if (script.has.has('crash') && battle >= script.battles - 1) return true;
  return [battle - 1, battle, battle + 1].some(
    (near) =>
      seenIn(script, 'guard', near).length > 0 ||
      facesIn(script, near).some((face) => face === NO_CARD || face === NOT_A_CARD),
  );
}

/** The results that a program may rightly announce. */
function resultsOf({ theory }: Trial, table: Table, finish: Finish): Finish[] {
  // A game of one pass is often scored by rounds.
  if (theory.pickup === 'aside') return [finish, leaderOf(table.won.rounds), leaderOf(table.won.battles)];
  // When both run low in Card Wars, the defender keeps the country.
  return finish === 'draw' && theory.loseAt > 0 ? [finish, 'p1'] : [finish];
}

function holdResult(trial: Trial, table: Table, claimed: Finish, at: number): Table | false {
  const { theory, script } = trial;
  const finish = finishOf(table, theory);
  if (finish) {
    // With nothing shown of the game, some course of it leads to any result.
    if (script.faces[0] >= 0 || table.tested > 0) noteTest(table, 'ending');
    const holds = theory.fault?.ending === 'misnamed' || resultsOf(trial, table, finish).includes(claimed);
    return holds ? table : trial.fail(table, at, { kind: 'result', finish });
  }
  // Giving up on a game is no claim about who won it.
  const givesUp = script.has.has('stopped') || claimed === 'draw';
  if ((givesUp && theory.endsAbruptly) || theory.fault?.ending === 'early') return table;
  return endedByTie(trial, table, claimed) ?? trial.fail(table, at, { kind: 'unfinished' });
}

/** The game as it would end with this result on a tie that was never printed, if it could. */
function endedByTie(trial: Trial, table: Table, claimed: Finish): Table | undefined {
  const { theory } = trial;
  if (theory.tie !== 'war' || !theory.endsAbruptly || theory.pickup === 'aside') return undefined;
  return afterUnprintedBattle(trial, table).find(
    (after) => after.cutShort && finishOf(after, theory) === claimed,
  );
}

/** Holds the end of the log to the game. Returns the game as it was left. */
export function holdEnding(trial: Trial, table: Table): Table | false {
  const { script, theory } = trial;
  const last = script.battles - 1;
  let left: Table | false = table;
  for (const [{ player }, at] of seenFrom(script, 'game-won', last)) {
    if (last >= 0)
      left &&= holdResult(trial, left, player === undefined ? 'draw' : player === 0 ? 'p1' : 'p2', at);
  }
  const [crash] = seenFrom(script, 'crash', last);
  if (!left || !crash) return left;
  const mayBreak = theory.fault?.hand ?? theory.fault?.drawsFromEmpty;
  if (mayBreak && afterUnprintedBattle(trial, left).some(isBroken)) return left;
  return trial.fail(left, crash[1], { kind: 'crash' });
}
