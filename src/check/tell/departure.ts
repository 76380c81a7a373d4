import type { Pair } from '../../engine/cards';
import { withoutColours } from '../../input/text/tidy';
import { plainText, shortened } from '../../words/text';
import type { Examined } from '../examine';
import type { Departure } from '../findings';
import type { ReadLog } from '../observations';
import type { Failure } from '../solve/trial';
import { tellObjection } from './objections';

const LONGEST_QUOTE = 200;
const MOST_BEFORE = 6;

/** The offending line, those of its battle before it, and the line that it contradicts. */
function quotesFor(
  log: ReadLog,
  line: number,
  battleLine: number,
  earlierLine?: number,
): Departure['quotes'] {
  const first = Math.max(Math.min(battleLine, line), line - MOST_BEFORE);
  const lines = Array.from({ length: line - first + 1 }, (_, offset) => first + offset);
  if (earlierLine && earlierLine < first) lines.unshift(earlierLine);
  const quote = (text: string): string => plainText(shortened(withoutColours(text), LONGEST_QUOTE)).trimEnd();
  return lines
    .map((at) => ({ line: at, text: quote(log.lineAt(at).slice(0, LONGEST_QUOTE * 20)) }))
    .filter((quoted) => quoted.text !== '' || quoted.line === line);
}

export function departureOf(
  { script, run, causes, fits }: Examined,
  failure: Failure,
  where: { log: ReadLog; names: Pair<string>; game: number },
): Departure {
  const { observations, starts } = script;
  const { kind, table, at, battle } = failure;
  const { earlierLine, ...told } = tellObjection(failure, { script, theory: run.theory, names: where.names });
  const { line } = observations[Math.min(at, observations.length - 1)];
  const isDeck = causes[0]?.slip === 'bad-deck';
  return {
    ...told,
    game: where.game,
    round:
      table.rounds +
      Number(kind === 'over' || (kind === 'guard' && table.rounds === 0 && script.battles > 0)),
    line,
    aspect: isDeck
      ? 'deal'
      : told.lookAt !== 'isBetter' && causes[0]?.lookAt === 'isBetter'
        ? 'comparison'
        : told.aspect,
    lookAt: causes.length === 0 || kind === 'deck' ? told.lookAt : causes[0].lookAt,
    quotes: quotesFor(where.log, line, observations[starts[battle]]?.line ?? line, earlierLine),
    causes: causes.map(({ slip, sentence, lookAt }) => ({
      slip,
      sentence,
      lookAt: kind === 'deck' ? told.lookAt : lookAt,
    })),
    fits,
  };
}
