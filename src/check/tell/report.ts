import { counted, grouped } from '../../words/numbers';
import type { Examined } from '../examine';
import type { Departure, LogVerdict, Report } from '../findings';
import type { Reading, ReadLog } from '../observations';
import { ownGameOf } from '../ownGame';
import { OPENING, seenFrom, seenIn, showsTie } from '../solve/script';
import { finishOf } from '../solve/table';
import { aspectsOf } from './aspects';
import { looksUnshuffled } from './decks';
import { departureOf } from './departure';
import { digestOf } from './digest';
import { faceWords, namesIn } from './faces';
import { rulesUsed } from './rulesUsed';

/** The rounds of a whole game, those after its departure included. */
function roundsOf({ script, run: { failure, tables, theory } }: Examined): number {
  let { rounds } = tables[0];
  if (!failure) return rounds;
  const warsAreShown = theory.tie === 'war' && !theory.hidesWars;
  for (let battle = failure.battle + Number(failure.kind !== 'over'); battle < script.battles; battle++) {
    rounds += Number(!(warsAreShown && battle > 0 && showsTie(script.faces, battle - 1)));
  }
  return rounds;
}

function verdictOf({ script, run }: Examined): LogVerdict {
  if (run.failure) return script.has.has('crash') ? 'crashed' : 'wrong';
  return Object.values(run.tables[0].aspects).includes(true) ? 'pass' : 'untested';
}

function headlineOf(
  verdict: LogVerdict,
  rounds: number,
  games: number,
  departure?: Departure,
  isCrash = false,
): string {
  if (!departure) {
    const all = `${rounds > 1 ? 'All' : 'The'} ${counted(rounds, 'round')}${games > 1 ? ` of ${games} games` : ''}`;
    if (verdict === 'untested')
      return `Nothing is wrong in ${counted(rounds, 'round')}, but too little is shown to test the program.`;
    return rounds === 0
      ? 'What is printed is right, though no round is played.'
      : `${all} follow${rounds > 1 ? '' : 's'} the rules.`;
  }
  const { game, round, line, fits } = departure;
  const ofGame = games > 1 ? ` of game ${game}` : '';
  const place =
    round === 0 ? `Line ${grouped(line)}` : `Round ${grouped(round)}${ofGame}, on line ${grouped(line)},`;
  if (isCrash)
    return `The program crashes ${round === 0 ? 'before its first round' : `in or just after round ${grouped(round)}${ofGame}`}.`;
  if (fits.length > 0)
    return `The whole log fits if ${fits[0].phrase}; as it is, ${place.toLowerCase()} breaks the rules.`;
  return `${place} ${round === 0 ? 'is wrong' : 'breaks the rules'}${verdict === 'crashed' ? ', and the program then crashes' : ''}.`;
}

function warningsOn({ script, run }: Examined): string[] {
  const { leftOver, faces } = script;
  const firstCards = faces.slice(0, 52).filter((_, at) => at % 2 === 0);
  const shuffled = seenIn(script, 'deck', OPENING).filter(([{ stage }]) => stage === 'shuffled');
  const lists = [
    firstCards,
    ...[...shuffled, ...seenIn(script, 'hand', OPENING)].map(([seen]) => seen.faces),
  ];

  return [
    !run.theory.deal &&
      lists.some(looksUnshuffled) &&
      'The cards come in order, so the deck seems never to have been shuffled.',
    leftOver &&
      !script.has.has('crash') &&
      `The log ends in half a round: ${faceWords(leftOver.face)} on line ${grouped(leftOver.line)} meets no card.`,
  ].filter((warning) => typeof warning === 'string');
}

function unfinishedNote({ script, run }: Examined): string[] {
  if (run.failure || script.battles === 0 || finishOf(run.tables[0], run.theory)) return [];
  const [named] = seenFrom(script, 'game-won', script.battles - 1);
  return [
    `The game is unfinished where the log stops${named ? ', so the result that it announces was not tested' : ''}.`,
  ];
}

/** The report on a log's games, as one reading has them. */
export function reportOn(
  log: ReadLog,
  reading: Reading,
  games: Examined[],
  isAuto: boolean,
): Omit<Report, 'reading'> {
  const last = games[games.length - 1];
  const told =
    games.find(({ run }) => run.failure) ?? games.findLast((game) => verdictOf(game) === 'pass') ?? last;
  const { script, run } = told;
  const [table] = run.tables;
  const verdict = verdictOf(told);
  const rounds = games.reduce((sum, game) => sum + roundsOf(game), 0);
  const where = { log, names: namesIn(reading), game: games.indexOf(told) + 1 };
  const departure = run.failure && departureOf(told, run.failure, where);
  const used = rulesUsed(told, isAuto);
  const isAtEnd = run.failure === undefined || ['crash', 'unfinished', 'result'].includes(run.failure.kind);
  return {
    ...used,
    verdict,
    headline: headlineOf(verdict, rounds, games.length, departure, run.failure?.kind === 'crash'),
    games: games.length,
    rounds,
    tested: games.reduce((sum, game) => sum + game.run.tables[0].tested, 0),
    outcome:
      last.run.failure && last.run.failure.kind !== 'result'
        ? undefined
        : finishOf(last.run.tables[0], last.run.theory),
    aspects: aspectsOf(table, script, run.theory, departure?.aspect),
    departure,
    ownGame: ownGameOf(told, departure && !isAtEnd ? departure.round - 1 : table.rounds),
    names: reading.names && namesIn(reading),
    cardsDigest: digestOf(games.map((game) => game.script.faces)),
    warnings: [...new Set([...used.warnings, ...games.flatMap(warningsOn)])],
    notes: [...reading.notes, ...used.notes, ...unfinishedNote(last)],
  };
}
