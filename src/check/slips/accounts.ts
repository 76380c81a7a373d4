import type { SlipName } from '../findings';
import { isBroken } from '../solve/battle';
import type { Family } from '../solve/families';
import { follow, mayMend, type Run, search, type Stretch } from '../solve/follow';
import { lacksSuits, type Script } from '../solve/script';
import type { Open, Theory } from '../solve/theory';
import type { Failure } from '../solve/trial';
import { deckModels, gameModels } from './gameModels';
import { judgeModels } from './judgeModels';
import type { Model } from './model';
import { potModels, slipsInRound } from './potModels';
import { ringModels, showsRing } from './ringModels';

/** A model must hold this far past the departure: long enough for every card in a hand to come round. */
const ENOUGH = 60;
/** Models are compared over this many battles past it. */
const HORIZON = 300;
/** A slip made once shows within this many battles, or its cards would have come round. */
const LOOK_BACK = 60;
/** Too many slips made once could explain the last few rounds of a log. */
const FEWEST_AFTER_ONCE = 10;
export const MOST_NAMED = 3;
/** The battles that a set of models may play. Past that they go untried, which names fewer slips but no wrong one. */
const BUDGET = 300_000;
const MODEL_BUDGET = 15_000;

/** A model that accounts for a log, and the run that shows it. */
export interface Account {
  model: Model;
  run: Run;
}

export const battlesOf = ({ failure }: Run): number => failure?.battle ?? Infinity;

/** No one model may use up the budget of all. */
function searchWithin(stretch: Stretch, theory: Theory, open: Open, script: Script): Run {
  const share = MODEL_BUDGET + Math.min(stretch.until ?? 0, script.battles) * 8;
  const budget = { left: share };
  const run = search(theory, open, script, { ...stretch, budget });
  if (stretch.budget) stretch.budget.left -= share - budget.left;
  return run;
}

/** Whether a model that holds also comes to harm just where the log does, and not merely some time. */
function showsItself({ enough }: Model, run: Run, script: Script, failure: Failure): boolean {
  const [table] = run.tables;
  if (enough === Infinity)
    return isBroken(table) ? table.rounds <= failure.table.rounds + 2 : failure.kind === 'crash';
  if (failure.kind !== 'guard') return true;
  const trips = (until: number): boolean =>
    follow(run.theory, script, { until }).tables.some(({ hands }) => hands.some((hand) => hand.hasTripped));
  return trips(failure.battle + 2) && (failure.battle < 2 || !trips(failure.battle - 1));
}

function fitsAnything({ model, run: { theory } }: Account, script: Script): boolean {
  if (script.has.has('count') || script.has.has('hand')) return false;
  // Wars that are neither told nor counted can put any number of cards anywhere.
  if (theory.hidesWars && !script.has.has('war')) return true;
  // Spare copies of cards can stand in for almost any that are hidden.
  return model.slip === 'added-twice' && (theory.hidesWars || lacksSuits(script));
}

function accountsAmong(
  models: Model[],
  { theory, open }: { theory: Theory; open: Open },
  script: Script,
  failure: Failure,
  stretch: Stretch,
): Account[] {
  const best = new Map<string, Account>();
  for (const model of models) {
    const known = best.get(model.slip);
    if ((known && !known.run.failure) || (stretch.budget && stretch.budget.left < 0)) continue;
    const run = searchWithin(stretch, { ...theory, ...model.changes, fault: model.fault }, open, script);
    const holds =
      battlesOf(run) >= failure.battle + (model.enough ?? ENOUGH) && !fitsAnything({ model, run }, script);
    if (
      holds &&
      showsItself(model, run, script, failure) &&
      (!known || battlesOf(run) > battlesOf(known.run))
    )
      best.set(model.slip, { model, run });
  }
  const furthest = Math.max(...[...best.values()].map(({ run }) => battlesOf(run)));
  return [...best.values()].filter(({ run }) => battlesOf(run) === furthest);
}

/** Each of these slips brings the other with it. Where a log shows no more than that one, only it is certain. */
const PLAINER: Partial<Record<SlipName, SlipName>> = {
  'pointer-not-stored': 'lost',
  'stale-bin': 'bin-not-cleared',
};

function plainest(accounts: Account[]): Account[] {
  const slips = accounts.map(({ model }) => model.slip);
  return accounts.filter(({ model }) => !slips.includes(PLAINER[model.slip] as SlipName));
}

/** Whether the first thing wrong is a card of the deal, or the number dealt. */
function concernsDeal(failure: Failure): boolean {
  if (failure.kind === 'card') return failure.place?.wonIn === 0;
  return (
    failure.kind === 'deck' || failure.table.rounds <= 1 || ['over', 'unfinished'].includes(failure.kind)
  );
}

/** The slips, made every time, that account for the run's departure and for what follows it. */
export function habitualSlips(family: Family, run: Run, script: Script, failure: Failure): Account[] {
  const until = failure.battle + HORIZON;

  // Rules that have held for so long are the program's own.
  const rules = run.checkpoint ? { theory: run.theory, open: {} } : family;
  const { theory } = rules;
  // A faulty array cannot start in mid-game. It shows within a few laps, or else when a player runs out.
  const mayAccount = ({ fault, changes }: Model): boolean =>
    fault.hand
      ? !run.checkpoint || failure.kind === 'over'
      : mayMend(run, { ...theory, ...changes, fault }, {}, script);
  const among = (models: Model[]): Account[] =>
    accountsAmong(models.filter(mayAccount), rules, script, failure, {
      until,
      budget: { left: BUDGET + failure.battle * 8 },
    });
  // A crash in a game that was right so far is no matter of judging or of the pot.
  const ofPlay =
    failure.kind === 'crash'
      ? []
      : [...judgeModels(theory, !lacksSuits(script)), ...potModels(theory, run.consulted.has('faceDown'))];
  const ofRing = showsRing(family, script) ? ringModels(theory, script) : [];
  const accounts = plainest(among([...gameModels(theory, script, failure), ...ofPlay, ...ofRing]));
  // A faulty deck can show almost anything at first, so it is named only when nothing else does as well.
  // After a war under open rules, it fits a card that the war doubled just as well.
  const isAfterOpenWar = family.isWorkedOut && run.consulted.has('faceDown');
  const ofDeck =
    concernsDeal(failure) && !isAfterOpenWar ? among(deckModels(theory, script, family.isWorkedOut)) : [];
  const isDeck =
    ofDeck.length > 0 && (accounts.length === 0 || battlesOf(ofDeck[0].run) > battlesOf(accounts[0].run));
  return isDeck ? ofDeck : accounts;
}

/** The slips that account for the log if they were made in one round shortly before its departure, or from it on. */
export function lateSlips({ theory, checkpoint }: Run, script: Script, failure: Failure): Account[] {
  if (script.battles - failure.battle < FEWEST_AFTER_ONCE) return [];
  const battle = Math.max(failure.battle - LOOK_BACK, 0);
  const { tables } = follow(theory, script, { from: checkpoint, until: battle });
  const models: Model[] = [];
  for (let round = failure.table.rounds; round > tables[0].rounds; round--)
    models.push(...slipsInRound(round).map((model) => ({ ...model, enough: HORIZON })));
  const stretch = { from: { battle, tables }, until: failure.battle + HORIZON, budget: { left: BUDGET } };
  const accounts = accountsAmong(models, { theory, open: {} }, script, failure, stretch);
  return accounts.length > MOST_NAMED ? [] : accounts;
}
