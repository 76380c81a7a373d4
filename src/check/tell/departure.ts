import type { Pair } from '../../engine/cards';
import type { Examined } from '../examine';
import type { Cause, Departure } from '../findings';
import type { ReadLog } from '../observations';
import type { Family } from '../solve/families';
import type { Failure } from '../solve/trial';
import { tellObjection } from './objections';
import { quoteOf } from './quotes';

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
  return lines.map((at) => quoteOf(log, at)).filter((quoted) => quoted.text !== '' || quoted.line === line);
}

const IN_CARD_WARS: Partial<Record<string, string>> = {
  generateDeck: 'Deck()',
  shuffleDeck: 'shuffle',
  isBetter: 'the operators of Card',
  doRound: 'main',
  'the main loop': 'main',
};

/** A function as the assignment names it. Other games have no names that we know. */
function namedIn({ ruleSet, isWorkedOut }: Family, name: string): string | undefined {
  if (isWorkedOut || ruleSet.preset === 'classic') return undefined;
  return ruleSet.preset === 'suit-war' ? name : IN_CARD_WARS[name];
}

export function departureOf(
  { script, run, causes, fits, family }: Examined,
  failure: Failure,
  where: { log: ReadLog; names: Pair<string>; game: number },
): Departure {
  const { observations, starts } = script;
  const { kind, table, at, battle } = failure;
  const { earlierLine, ...told } = tellObjection(failure, { script, theory: run.theory, names: where.names });
  const { line } = observations[Math.min(at, observations.length - 1)];
  const [cause] = causes as (Cause | undefined)[];
  // A printed deck or result speaks for itself. Any other line names a function only through its cause.
  const suspects = told.lookAt ? [told.lookAt] : causes.map(({ lookAt }) => lookAt);
  return {
    ...told,
    game: where.game,
    round:
      table.rounds +
      Number(kind === 'over' || (kind === 'guard' && table.rounds === 0 && script.battles > 0)),
    line,
    aspect: cause?.slip === 'bad-deck' ? 'deal' : cause?.lookAt === 'isBetter' ? 'comparison' : told.aspect,
    lookAt: [...new Set(suspects.flatMap((name) => namedIn(family, name) ?? []))],
    quotes: quotesFor(where.log, line, observations[starts[battle]]?.line ?? line, earlierLine),
    causes: causes.map(({ slip, sentence }) => ({ slip, sentence })),
    fits,
  };
}
