import { forBoth, type Pair } from '../../engine/cards';
import { canBeChecked, OPTION_NAMES, type Rules, valuesOf } from '../../engine/rules';
import { slipsBehind, suitOrder } from '../slips/causes';
import type { Audit, FixedOrder, Slot } from './findings';
import { FIXED_ORDERS, type Played, Replay, replay } from './replay';

/** Fewer coins than this could all fall one way by luck. */
const FEWEST_COINS = 14;
/** Another order may outlast the rules' own by a round or two through luck alone. */
const CLEAR_LEAD = 4;
/** A change that carries a log this far past its departure explains it, and guesses would only distract. */
const CONVINCING_ROUNDS = 12;

/** The order to hold the log to. Where the order is open, that is the one which takes it clearly furthest. */
function bestOrder(rules: Rules, played: Played, orderIsOpen: boolean): { order?: FixedOrder; run: Replay } {
  let best: ReturnType<typeof bestOrder> = { run: replay({ rules }, played) };
  if (!orderIsOpen) return best;
  for (const order of FIXED_ORDERS) {
    if (best.run.finished) break;
    const run = replay({ rules, order }, played);
    if (run.finished || run.rounds >= best.run.rounds + CLEAR_LEAD) best = { order, run };
  }
  return best;
}

function fittingChanges(rules: Rules, played: Played, orderIsOpen: boolean): Partial<Rules>[] {
  const changes = OPTION_NAMES.flatMap((option) =>
    valuesOf(option).flatMap((value) =>
      value === rules[option] ? [] : ({ [option]: value } as Partial<Rules>),
    ),
  );
  return changes.filter((change) => {
    const changed = { ...rules, ...change };
    return canBeChecked(changed) && bestOrder(changed, played, orderIsOpen && !change.pickup).run.finished;
  });
}

/** Holds the cards of a log to rules without wars or reshuffles. */
export function audit(rules: Rules, played: Played, orderIsOpen: boolean): Audit {
  const { order, run } = bestOrder(rules, played, orderIsOpen);
  const found: Audit = {
    tested: run.tested,
    otherOrder: order,
    coinless: run.coins >= FEWEST_COINS ? FIXED_ORDERS[run.agreeing.indexOf(run.coins)] : undefined,
    counts: forBoth((player) => run.hands[player].length),
  };
  const departures = run.departures();
  if (departures.length === 0) return found;

  const theory = { rules, order };
  const fits = fittingChanges(rules, played, orderIsOpen);
  const suits = suitOrder(theory, played);
  const explained = fits.length + suits.length > 0 && played.length / 2 - run.rounds > CONVINCING_ROUNDS;
  const causes = [...suits, ...(explained ? [] : slipsBehind(theory, played, departures))];
  return { ...found, departure: { ...departures[0], fits, causes } };
}

/** Both hands after this many rounds, as far as the log had shown them by then. */
export const handsAfter = (
  rules: Rules,
  played: Played,
  { otherOrder }: Audit,
  rounds: number,
): Pair<Slot[]> => new Replay({ rules, order: otherOrder }, played).follow(rounds).hands;
