import { NO_CARD } from '../engine/cards';
import type { Deal, RuleSet } from '../engine/setup';
import { InputError } from '../input/error';
import type { Cause, Fit } from './findings';
import type { Series } from './observations';
import { type Account, battlesOf, habitualSlips, lateSlips } from './slips/accounts';
import { type Family, familiesFor, familyOf } from './solve/families';
import { fitsFor } from './solve/fits';
import { budgetFor, follow, keptOrder, type Run, search } from './solve/follow';
import { refuseIfMisread } from './solve/gaps';
import {
  refuseMidGame,
  refuseOtherRules,
  refuseSeveralDecks,
  refuseShortDeck,
  withAnyOrder,
} from './solve/outside';
import { OPENING, type Script, seenIn } from './solve/script';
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
}

interface Candidate extends Examined {
  failure: Failure;
  /** How many battles are accounted for, by the rules or by a slip. */
  reach: number;
}

/** Rules that fail this many battles sooner than others are not the game's. */
const FAR_BEHIND = 60;
/** Looser rules can outlast the true ones by this many battles, through luck. */
const LUCK = 10;
const ONE_PASS = 26;
/** A series that fails before it has held this often may be something other than it seems. */
const PROVEN_AFTER = 4;

/** Finding the rules is worth more work than anything that follows. */
const PATIENCE = 4;
const QUICK_LOOK = 500;

const TOO_OPEN =
  'This log hides too much to be followed. Print both cards of every battle, those of wars too, and both counts.';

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
  const isWhole = ({ run: { failure } }: Account): boolean => fits.length === 0 || !failure;
  const accounts = habitualSlips(family, run, script, failure).filter(isWhole);
  const reach =
    fits.length > 0 ? Infinity : Math.max(failure.battle, ...accounts.map(({ run }) => battlesOf(run)));
  const causes = accounts.map(({ model }) => model);
  const candidate = { script, family, run, failure, causes, fits, reach };
  if (accounts.length === 0 || !family.isWorkedOut) return candidate;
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
    const lead = other.family.isWorkedOut === best.family.isWorkedOut ? 0 : LUCK;
    const isExplained = (one: Candidate): boolean => one.causes.length + one.fits.length > 0;
    const breaksTie = other.reach === best.reach && isExplained(other) && !isExplained(best);
    return other.reach > best.reach + lead || breaksTie ? other : best;
  });
}

function examineUnder(families: Family[], script: Script, isAuto: boolean): Examined {
  const failed: [Family, Run, Failure][] = [];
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
  if (!families[0].theory.endsAbruptly && script.has.has('game-won')) {
    const abrupt = withAll(families, { endsAbruptly: true });
    if (failed.some(([, , { kind }]) => kind === 'unfinished')) return examineUnder(abrupt, script, isAuto);
    for (const one of failed) [one[0]] = withAll([one[0]], { endsAbruptly: true });
  }
  // Arrays that were never reset look full too, but only the assignment with arrays has those.
  if (isAuto && !seenIn(script, 'hand', OPENING).some(([{ faces }]) => faces.at(-1) === 0))
    refuseSeveralDecks(script, families[0].theory);
  const furthest = Math.max(...failed.map(([, , { battle }]) => battle));
  const near = failed.filter(([, , { battle }]) => battle > furthest - FAR_BEHIND);
  const candidates: Candidate[] = [];
  for (const [family, run, failure] of near) {
    if (candidates.at(-1)?.reach !== Infinity) candidates.push(explained(family, run, script, failure));
  }
  const best = nearest(candidates);
  const { family, failure } = best;

  if (best.causes.every(({ slip }) => slip === 'bad-deck') && best.fits.length === 0) {
    refuseSeveralDecks(script, family.theory);
    if (isAuto) refuseShortDeck(script);
    for (const [other, , otherFailure] of near) refuseMidGame(other, script, otherFailure);
  }
  if (best.causes.length + best.fits.length > 0) return withLateSlips(best);

  const isInDeal = failure.table.rounds === 0 && (failure.kind === 'deck' || failure.kind === 'hand');
  const doubtful = script.battles > 0 ? doubtfulSeries(script, failure) : [];
  const ignored = [...new Set([...family.theory.ignored, ...doubtful])];
  if (ignored.length > family.theory.ignored.length) {
    const without = withAll(families, { ignored });
    const again = examineUnder(without, script, isAuto);
    const lead = isInDeal ? FAR_BEHIND : LUCK;
    if ((again.run.failure?.battle ?? Infinity) >= failure.battle + lead || again.causes.length > 0)
      return again;
  }
  // A deal that is printed wrong needs no model, whatever else the program gets wrong.
  if (isInDeal && !family.theory.deal) return { ...best, causes: [BAD_DEAL] };
  // Programs reshuffle at all sorts of moments, and a player still holds only their own cards.
  const mayShuffle = family.theory.pickup === 'reshuffle' || family.open.pickup?.includes('reshuffle');
  if (mayShuffle && !keptOrder(best.run) && script.has.has('shuffle')) {
    const run = search(withAnyOrder(family.theory), { ...family.open, pickup: [], refills: [] }, script, {
      budget: budgetFor(script),
    });
    if (!run.failure) return { ...best, run };
  }
  const last = withLateSlips(best);
  if (isAuto && last.causes.length === 0 && !keptOrder(best.run))
    for (const [other, , otherFailure] of failed) refuseOtherRules(other, script, otherFailure);
  if (last.causes.length === 0 && !script.has.has('crash')) refuseIfMisread(script, failure);
  return last;
}

const familiesUnder = (rules: RuleSet | 'auto', script: Script, deal?: Deal): Family[] =>
  rules === 'auto' ? familiesFor(script, deal) : [familyOf(rules, script, deal)];

export const examine = (script: Script, rules: RuleSet | 'auto', deal?: Deal): Examined =>
  examineUnder(familiesUnder(rules, script, deal), script, rules === 'auto');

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
