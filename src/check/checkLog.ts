// Follows the lines that log.ts has read, under the rules that were given or the usual ones, and reports.

import type { Deal, RuleSet } from '../engine/setup';
import { InputError } from '../input/error';
import type { CheckRules } from '../input/ruleSet';
import { grouped } from '../words/numbers';
import { shortened } from '../words/text';
import { lacksSuit, needsSuits } from './faces';
import type { Doubt, Fit, Report } from './findings';
import type { Log } from './log';
import { NO_PRINTS, WHICH_GAME } from './misprints';
import { type Followed, quoteOf, reportOn } from './report';
import { GAME_CHOICES, nearbyRules, usualRules } from './ruleChoices';
import { Walk } from './walk';

/** A log that gets no verdict, because its prints are missing or misplaced, or its rules are not known. */
export class UnjudgedLog extends InputError {
  constructor(
    message: string,
    readonly doubt: Doubt,
  ) {
    super(message);
  }
}

const QUOTED = 80;

function refusalAt(log: Log, line: number, why: string, fits: Fit[] = []): UnjudgedLog {
  const ifSo = fits.length > 0 ? ` The whole log fits if ${fits[0].phrase}.` : '';
  const text = shortened(quoteOf(log, line).text.trim(), QUOTED);
  const message = `Line ${grouped(line)}, "${text}", cannot be judged.${ifSo} ${why}`;
  return new UnjudgedLog(message, { choices: fits });
}

/** A set deal is that of the first game. */
function walksOf({ games }: Log, ruleSet: RuleSet, deal?: Deal): Walk[] {
  const walks: Walk[] = [];
  for (const game of games) {
    walks.push(new Walk(game, ruleSet, walks.length === 0 ? deal : undefined));
    if (stopOf(walks)) break;
  }
  return walks;
}

const stopOf = (walks: Walk[]): Walk['stop'] => walks.at(-1)?.stop;

/** Adds the rules under which the log would be right, if it stops. A stop that accuses nobody is a refusal. */
function conclude(log: Log, followed: Omit<Followed, 'fits'>, deal?: Deal): Followed | UnjudgedLog {
  const stop = stopOf(followed.walks);
  if (!stop) return { ...followed, fits: [] };
  const { entry, problem } = stop;
  const nearby = nearbyRules(followed.ruleSet, followed.walks.at(-1) as Walk, deal);
  const fits = nearby.filter(({ ruleSet }) => !stopOf(walksOf(log, ruleSet, deal)));
  return typeof problem === 'string' ? refusalAt(log, entry.line, problem, fits) : { ...followed, fits };
}

/** The rules that fit for longest are often not the student's, so where the usual ones disagree, we ask. */
function followUsualRules(log: Log, deal?: Deal): Followed | UnjudgedLog {
  const hasResult = log.games.some(({ entries }) => entries.some(({ kind }) => kind === 'result'));
  const lacksSuits = log.games.some(({ pairs }) => pairs.some(({ cards }) => cards.some(lacksSuit)));
  const failures: Omit<Followed, 'fits'>[] = [];
  for (const ruleSet of usualRules(hasResult, deal)) {
    if (lacksSuits && needsSuits(ruleSet.rules)) continue;
    const walks = walksOf(log, ruleSet, deal);
    if (!stopOf(walks)) return { ruleSet, walks, source: 'found', fits: [] };
    failures.push({ ruleSet, walks, source: 'any' });
  }
  if (new Set(failures.map(({ walks }) => stopOf(walks)?.entry.line)).size > 1)
    return new UnjudgedLog(WHICH_GAME, { choices: GAME_CHOICES, asksGame: true });
  const refused = failures.find(({ walks }) => typeof stopOf(walks)?.problem === 'string');
  return conclude(log, refused ?? failures[0], deal);
}

function follow(log: Log, rules: CheckRules, deal?: Deal): Followed | UnjudgedLog {
  const unreadable = log.entries.find((entry) => entry.kind === 'unreadable');
  if (unreadable) return refusalAt(log, unreadable.line, unreadable.why);
  if (log.games.length === 0) return new UnjudgedLog(NO_PRINTS, { lacksPrints: true, choices: [] });
  if (rules === 'auto') return followUsualRules(log, deal);
  return conclude(log, { ruleSet: rules, walks: walksOf(log, rules, deal), source: 'given' }, deal);
}

/** Holds a program's log to the rules. A log that cannot be judged throws an InputError. */
export function checkLog(log: Log, rules: CheckRules, deal?: Deal): Report {
  const followed = follow(log, rules, deal);
  if (!(followed instanceof UnjudgedLog)) return reportOn(log, followed);
  if (log.crashLine === undefined) throw followed;
  // A crash is a fact, even where the game before it cannot be followed.
  const ruleSet = rules === 'auto' ? GAME_CHOICES[0].ruleSet : rules;
  return reportOn(log, { ruleSet, walks: [], source: 'given', fits: [] });
}
