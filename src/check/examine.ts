import { NO_CARD } from '../engine/cards';
import type { Deal, RuleSet } from '../engine/setup';
import { InputError } from '../input/error';
import { attempt } from '../input/schema';
import { grouped } from '../words/numbers';
import { firstFact, runTo } from './facts/firstFact';
import { againstScore, refuseStrayScores } from './facts/scoreFacts';
import type { Cause, Fit } from './findings';
import type { Series } from './observations';
import { type Account, battlesOf, habitualSlips, lateSlips, MOST_NAMED } from './slips/accounts';
import { isAssignment, isBeyondDoubt, mayBeHouseRule } from './doubts';
import { type Family, familiesFor, familyOf } from './solve/families';
import { fitsFor } from './solve/fits';
import { budgetFor, follow, keptOrder, type Run, search } from './solve/follow';
import { refuseIfMisread, refuseLuckyTies, refuseUnreadRounds, refuseUnseenWars } from './solve/gaps';
import {
  refuseMidGame,
  refuseMissingNumbers,
  refuseOtherRules,
  refuseSeveralDecks,
  refuseShortDeck,
  withAnyOrder,
} from './solve/outside';
import { ONE_PASS, OPENING, type Script, seenIn } from './solve/script';
import { finishOf } from './solve/table';
import type { Theory } from './solve/theory';
import type { Failure } from './solve/trial';

/** What comes of holding one game to the rules. */
export interface Examined {
  script: Script;
  family: Family;
  /** The run of the right program. */
  run: Run;
  causes: Cause[];
  fits: Fit[];
  /** A departure holds under any rules, or is in doubt because they are not known. Otherwise it is from the family's. */
  footing?: 'any-rules' | 'in-doubt';
}

interface Candidate extends Examined {
  failure: Failure;
  /** How many battles are accounted for, by the rules or by a slip. */
  reach: number;
}

/** Rules that fail this many battles sooner than others are not the game's. */
const FAR_BEHIND = 60;
/** A game is followed this far past counts that do not fit it, to see whether anything else is wrong. */
const FURTHER = 10;
/** A shorter hand at the deal may be one row of it. */
const WIDEST_ROW = 20;
/** A series that fails before it has held this often may be something other than it seems. */
const PROVEN_AFTER = 4;

/** Finding the rules is worth more work than anything that follows. */
const PATIENCE = 4;
const QUICK_LOOK = 500;

const TOO_OPEN =
  "The search for this game's rules was given up, and nothing in it is wrong under every rule. " +
  'Choose its rules, or print both cards of every battle, those of wars too, and both counts.';

const BAD_DEAL: Cause = {
  slip: 'bad-deck',
  sentence: 'The cards that were dealt are not one whole deck.',
  lookAt: 'resetDecks',
};

const isOnePass = ({ isWorkedOut, theory }: Family): boolean => isWorkedOut && theory.pickup === 'aside';

const withAll = (families: Family[], changes: Partial<Theory>): Family[] =>
  families.map((family) => ({ ...family, theory: { ...family.theory, ...changes } }));

/** A game of one pass ends with the deal or keeps a score. Any short log would fit one otherwise. */
function mayBeGame(family: Family, run: Run, { has }: Script): boolean {
  if (!isOnePass(family)) return true;
  return (
    has.has('score') ||
    (run.failure ? has.has('game-won') : finishOf(run.tables[0], run.theory) !== undefined)
  );
}

function explained(family: Family, run: Run, script: Script, failure: Failure): Candidate {
  const fits = fitsFor(family, run, script, failure);
  const isWhole = ({ run: { failure } }: Account): boolean =>
    (fits.length === 0 && !family.isWorkedOut) || !failure;
  const accounts = habitualSlips(family, run, script, failure).filter(isWhole);
  const reach =
    fits.length > 0 ? Infinity : Math.max(failure.battle, ...accounts.map(({ run }) => battlesOf(run)));
  // Where several slips fit, rules that were worked out are too loose to show any.
  const causes =
    accounts.length > (family.isWorkedOut ? 1 : MOST_NAMED) ? [] : accounts.map(({ model }) => model);
  const candidate = { script, family, run, failure, causes, fits, reach };
  if (causes.length === 0 || !family.isWorkedOut) return candidate;
  // The slip shows what the rules were, so the departure is the one from those.
  const right = follow(
    { ...accounts[0].run.theory, fault: undefined, sizes: undefined, deal: run.theory.deal },
    script,
  );
  return right.failure ? { ...candidate, run: right, failure: right.failure } : candidate;
}

function withLateSlips(candidate: Candidate): Candidate {
  const { script, run, failure, causes, fits } = candidate;
  const isSettled =
    causes.length > 0 || fits.some(({ change }) => !['random', 'reshuffle'].includes(change.pickup ?? ''));
  if (isSettled) return candidate;
  const late = lateSlips(run, script, failure).map(({ model }) => model);
  if (late.length > 0 || failure.kind !== 'card' || failure.face !== NO_CARD)
    return { ...candidate, causes: late };
  const sentence = 'An empty bin is played as a card: top points where no card is.';
  return { ...candidate, causes: [{ slip: 'empty-bin', sentence, lookAt: 'getTopCard' }] };
}

/** The series that a failure may be the misreading of. */
function doubtfulSeries(script: Script, { at, table }: Failure): Series[] {
  const seen = script.observations[at];
  if (seen && 'series' in seen) return (table.held[seen.series] ?? 0) < PROVEN_AFTER ? [seen.series] : [];
  // Hands may be printed sorted, or before a last shuffle.
  return table.rounds > 2 ? [] : seenIn(script, 'hand', OPENING).map(([{ series }]) => series);
}

function nearest(candidates: Candidate[]): Candidate {
  return candidates.reduce((best, other) => {
    const isExplained = (one: Candidate): boolean => one.causes.length + one.fits.length > 0;
    const breaksTie = other.reach === best.reach && isExplained(other) && !isExplained(best);
    return other.reach > best.reach || breaksTie ? other : best;
  });
}

type Failed = [Family, Run, Failure];

/** The first of the families under which the whole game holds, or else how each fails. */
function tryEach(families: Family[], script: Script): Examined | Failed[] {
  const failed: Failed[] = [];
  for (const family of families) {
    if (isOnePass(family) && script.battles > ONE_PASS) continue;
    const budget = budgetFor(script);
    budget.left *= PATIENCE;
    const run = search(family.theory, family.open, script, { budget });
    if (budget.left < 0) throw new InputError(TOO_OPEN);
    if (!mayBeGame(family, run, script)) continue;
    if (!run.failure) return { script, family, run, causes: [], fits: [] };
    failed.push([family, run, run.failure]);
  }
  // An abrupt end is allowed only when no rules lead to a proper one.
  if (families[0].theory.endsAbruptly || !script.has.has('game-won')) return failed;
  if (failed.some(([, , { kind }]) => kind === 'unfinished'))
    return tryEach(withAll(families, { endsAbruptly: true }), script);
  return failed.map(([family, ...rest]) => [withAll([family], { endsAbruptly: true })[0], ...rest]);
}

/** The failure under the rules that account for most of the game. Refuses a game that those rules do not cover. */
function likeliestFailure(failed: Failed[], script: Script, isAuto: boolean): Candidate {
  // Arrays that were never reset look full too, but only the assignment with arrays has those.
  if (isAuto && !seenIn(script, 'hand', OPENING).some(([{ faces }]) => faces.at(-1) === 0))
    refuseSeveralDecks(script, failed[0][0].theory);
  // House rules excuse only games that are neither assignment.
  const assigned = failed.filter(([family, , failure]) => isAssignment(family, script, failure));
  const possible = assigned.length > 0 ? assigned : failed;
  const furthest = Math.max(...possible.map(([, , { battle }]) => battle));
  const near = possible.filter(([, , { battle }]) => battle > furthest - FAR_BEHIND);
  const candidates: Candidate[] = [];
  for (const [family, run, failure] of near) {
    if (candidates.at(-1)?.reach !== Infinity) candidates.push(explained(family, run, script, failure));
  }
  const best = nearest(candidates);
  if (best.causes.every(({ slip }) => slip === 'bad-deck') && best.fits.length === 0) {
    refuseSeveralDecks(script, best.family.theory);
    if (isAuto) refuseShortDeck(script, assigned.length > 0);
    for (const [other, , failure] of near) refuseMidGame(other, script, failure);
  }
  return best;
}

const isInDeal = ({ table, kind }: Failure): boolean =>
  table.rounds === 0 && (kind === 'deck' || kind === 'hand');

/** Refuses a game that is right but for counts or hands that never fitted it: those may be of something else. */
function refuseDoubtful({ script, family, failure }: Candidate): void {
  const doubtful = script.battles > 0 ? doubtfulSeries(script, failure) : [];
  if (doubtful.length === 0) return;
  // Each assignment has one pile for each player, so a count there has one meaning.
  if (failure.kind === 'count' && !family.isWorkedOut) return;
  const until = failure.battle + (isInDeal(failure) ? FAR_BEHIND : FURTHER);
  const theory = { ...family.theory, ignored: doubtful };
  const [seen] = script.observations.filter((one) => 'series' in one && one.series === doubtful[0]);
  const mayBeCut = seen.kind === 'hand' && isInDeal(failure) && seen.faces.length < WIDEST_ROW;
  if (!mayBeCut && search(theory, family.open, script, { until, budget: budgetFor(script) }).failure) return;
  const what =
    seen.kind === 'hand' ? "a player's hand, in the order of play" : 'how many cards a player holds';
  throw new InputError(
    `Line ${grouped(seen.line)} and those like it seem to show ${what}, but do not match the cards that are played. ` +
      'If that is what they show, they are wrong. If not, leave them out and check again.',
  );
}

/** The run, if it holds, in which a program reshuffles at moments of its own: a player still holds only their own cards. */
function withFreeShuffles({ script, family, run }: Candidate): Run | undefined {
  const mayShuffle = family.theory.pickup === 'reshuffle' || family.open.pickup?.includes('reshuffle');
  if (!mayShuffle || keptOrder(run) || !script.has.has('shuffle')) return undefined;
  const open = { ...family.open, pickup: [], refills: [] };
  const free = search(withAnyOrder(family.theory), open, script, { budget: budgetFor(script) });
  return free.failure ? undefined : free;
}

function examineUnder(families: Family[], script: Script, isAuto: boolean): Examined {
  const failed = tryEach(families, script);
  if (!Array.isArray(failed)) {
    refuseStrayScores(script);
    refuseLuckyTies(script, failed.run);
    refuseUnseenWars(script, failed.run);
    refuseUnreadRounds(script);
    refuseMissingNumbers(script, failed.run.theory);
    return failed;
  }
  const best = likeliestFailure(failed, script, isAuto);
  if (isAuto && mayBeHouseRule(best)) return { ...best, footing: 'in-doubt' };
  if (best.causes.length + best.fits.length > 0) return withLateSlips(best);

  refuseDoubtful(best);
  // A deal that is printed wrong needs no model, whatever else the program gets wrong.
  if (isInDeal(best.failure) && !best.family.theory.deal) return { ...best, causes: [BAD_DEAL] };
  const run = withFreeShuffles(best);
  if (run) return { ...best, run };
  const last = withLateSlips(best);
  if (last.causes.length > 0) return last;
  if (isAuto && !keptOrder(best.run))
    for (const [other, , failure] of failed) refuseOtherRules(other, script, failure);
  refuseIfMisread(script, best.failure);
  return !isAuto || best.reach === Infinity || isBeyondDoubt(best) ? last : { ...last, footing: 'in-doubt' };
}

const familiesUnder = (rules: RuleSet | 'auto', script: Script, deal?: Deal): Family[] =>
  rules === 'auto' ? familiesFor(script, deal) : [familyOf(rules, script, deal)];

/** Holds a game to the rules, and looks for the cause of a departure. What cannot be judged throws an InputError. */
export function examine(script: Script, rules: RuleSet | 'auto', deal?: Deal): Examined {
  const families = familiesUnder(rules, script, deal);
  const examined = attempt(() => examineUnder(families, script, rules === 'auto'));
  const isRefused = examined instanceof InputError;
  if (!isRefused && examined.run.failure && !examined.footing) return examined;
  const fact = isRefused || examined.footing ? firstFact(script) : againstScore(script);
  const { family } = isRefused ? { family: families[0] } : examined;
  if (fact)
    return {
      script,
      family,
      run: runTo(fact, family.theory, script),
      causes: [],
      fits: [],
      footing: 'any-rules',
    };
  if (isRefused) throw examined;
  return examined;
}

/** Follows a game only to count its rounds, under the rules of an earlier one that was wrong. */
export function skim(script: Script, { family, run }: Examined): Examined {
  const theory = { ...run.theory, deal: undefined };
  return { script, family, run: follow(theory, script, { budget: budgetFor(script) }), causes: [], fits: [] };
}

/** The line up to which a right program could have printed this game. It looks for no cause, and so is quick. */
export function rightUpTo(script: Script, rules: RuleSet | 'auto', deal?: Deal): number {
  let line = 0;
  for (const { theory, open } of familiesUnder(rules, script, deal)) {
    const { failure } = search(theory, open, script, { until: QUICK_LOOK, budget: budgetFor(script) });
    if (!failure) return Infinity;
    line = Math.max(line, script.observations[failure.at]?.line ?? 0);
  }
  return line;
}
