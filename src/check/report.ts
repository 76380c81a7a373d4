// A followed log, in the words of its report.

import { getNumber } from '../engine/cards';
import type { RuleSet } from '../engine/setup';
import { ruleSetTitle } from '../explain/ruleText';
import { withoutColours } from '../input/text/tidy';
import { counted, grouped } from '../words/numbers';
import { capitalised, plainText, shortened } from '../words/text';
import { aspectsOf } from './aspects';
import type { Aspect, Departure, Fit, LogVerdict, Quote, Report } from './findings';
import type { Entry, GameLines, Log } from './log';
import { wrong } from './objections';
import { replayOf } from './ownGame';
import type { Walk } from './walk';
import { coinWarning, unshuffledWarning } from './warnings';

/** A log under one set of rules: a walk for each game, as far as the first that stops. */
export interface Followed {
  ruleSet: RuleSet;
  walks: Walk[];
  /** Whether the rules were given, or else fit the log, or are one of many that all fail on one line. */
  source: 'given' | 'found' | 'any';
  fits: Fit[];
}

const LINES_AROUND = 2;
const LONGEST_QUOTE = 300;

export const quoteOf = ({ lines }: Log, line: number): Quote => ({
  line,
  text: plainText(shortened(withoutColours(lines[line - 1]), LONGEST_QUOTE)).trimEnd(),
});

/** The line among its neighbours, back to the pair that it is about, after any line that it contradicts. */
function quotesFor(log: Log, line: number, ...others: (number | undefined)[]): Quote[] {
  const around = Array.from({ length: 2 * LINES_AROUND + 1 }, (_, at) => line - LINES_AROUND + at);
  return [...new Set([...around, ...others])]
    .filter((one): one is number => one !== undefined && one >= 1 && one <= log.lines.length)
    .sort((one, other) => one - other)
    .map((one) => quoteOf(log, one))
    .filter(({ text }) => text !== '');
}

function aspectOf({ kind }: Entry, { table, pair, earlierPair }: Walk): Aspect {
  if (kind === 'result' || (kind === 'pair' && table.finish)) return 'ending';
  const isDealtCard = kind === 'pair' && !earlierPair && table.unplayed.every((left) => left > 0);
  if (!pair || isDealtCard) return 'deal';
  return kind === 'pair' || kind === 'array' ? 'order' : 'comparison';
}

function departureIn(log: Log, { walks, fits }: Followed): Departure | undefined {
  const walk = walks.at(-1);
  if (typeof walk?.stop?.problem !== 'object') return undefined;
  const { stop, pair, earlierPair } = walk;
  const { line } = stop.entry;
  const aspect = aspectOf(stop.entry, walk);
  const quotes = quotesFor(log, line, pair?.line, earlierPair?.line);
  const battle = aspect === 'comparison' ? pair?.cards : undefined;
  return {
    ...walk.stop.problem,
    game: walks.length,
    round: pair?.round ?? 0,
    line,
    aspect,
    battle,
    quotes,
    fits,
  };
}

function crashIn(log: Log): Departure | undefined {
  const { crashLine: line, games } = log;
  if (line === undefined) return undefined;
  const pair = games.at(-1)?.pairs.at(-1);
  const crash = wrong('The program runs to the end of its game.', quoteOf(log, line).text.trim());
  const quotes = quotesFor(log, line, pair?.line);
  return {
    ...crash,
    game: games.length || 1,
    round: pair?.round ?? 0,
    line,
    aspect: 'ending',
    quotes,
    fits: [],
  };
}

/** A war's pairs are one round, however they are numbered. */
function roundsIn({ pairs }: GameLines, { rules }: RuleSet): number {
  const ties = pairs.slice(0, -1).filter(({ cards }) => getNumber(cards[0]) === getNumber(cards[1]));
  return pairs.length - (rules.tie === 'war' ? ties.length : 0);
}

function headlineOf(log: Log, verdict: LogVerdict, rounds: number, departure?: Departure): string {
  const { length: games } = log.games;
  if (!departure) {
    const all = `${counted(rounds, 'round')}${games > 1 ? ` of ${games} games` : ''}`;
    if (verdict === 'untested') return `Right so far, in ${all}, but a game has no result.`;
    return rounds === 1 ? 'The one round follows the rules.' : `All ${all} follow the rules.`;
  }
  const { game, round, line, fits, aspect } = departure;
  const where = `round ${grouped(round)}${games > 1 ? ` of game ${game}` : ''}`;
  if (line === log.crashLine)
    return `The program crashes ${games === 0 ? 'before its first round' : `in or just after ${where}`}.`;
  const place = `${aspect === 'deal' && round === 0 ? 'the deal' : where}, on line ${grouped(line)},`;
  const fault = `${place} breaks the rules${verdict === 'crashed' ? ', and the program later crashes' : ''}.`;
  return fits.length > 0 ? `The whole log fits if ${fits[0].phrase}. As it is, ${fault}` : capitalised(fault);
}

function rulesSentenceOf({ ruleSet, walks, source }: Followed): string {
  if (walks.length === 0) return 'The game before the crash could not be followed.';
  // These differ most between programs, so they are spelt out even where they are the preset's.
  const spelt = ruleSet.rules.tie === 'war' ? (['ace', 'faceDown', 'shortWar'] as const) : [];
  const lead = {
    given: 'Checked as',
    found: 'No rules were given. The log fits',
    any: 'No rules were given, and all the usual ones fail on this line. It is shown for',
  };
  return `${lead[source]} ${ruleSetTitle(ruleSet, spelt)}.`;
}

function verdictOf(log: Log, walks: Walk[]): LogVerdict {
  if (log.crashLine !== undefined) return 'crashed';
  if (walks.at(-1)?.stop) return 'wrong';
  return walks.every(({ seen }) => seen.result) ? 'pass' : 'untested';
}

const NOTES: Partial<Record<LogVerdict, string[]>> = {
  pass: ["Only the lines of What to print were read, and not the program's own messages."],
  untested: ['A right game can go on for ever. But a crash may have gone to standard error: 2>&1 saves it.'],
};

export function reportOn(log: Log, followed: Followed): Report {
  const { ruleSet, walks } = followed;
  const verdict = verdictOf(log, walks);
  const departure = departureIn(log, followed) ?? crashIn(log);
  const rounds = log.games.reduce((sum, game) => sum + roundsIn(game, ruleSet), 0);
  const warnings = walks.flatMap((walk) => [unshuffledWarning(walk), coinWarning(walk)]);
  const last = walks.at(-1);
  const finish = walks.length === log.games.length ? last?.table.finish : undefined;
  return {
    verdict,
    headline: headlineOf(log, verdict, rounds, departure),
    games: log.games.length,
    rounds,
    tested: walks.reduce((sum, { tested }) => sum + tested, 0),
    outcome: finish === 'undecided' ? undefined : finish,
    ruleSet,
    rulesSentence: rulesSentenceOf(followed),
    aspects: aspectsOf(walks, departure?.aspect),
    departure,
    // Only the page asks for it.
    get ownGame() {
      return last?.pair && replayOf(last)?.ownGame;
    },
    warnings: [...new Set(warnings)].filter((warning) => warning !== undefined),
    notes: NOTES[verdict] ?? [],
  };
}
