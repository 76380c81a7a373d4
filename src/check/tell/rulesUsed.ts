import type { OptionName } from '../../engine/rules';
import type { RuleSet } from '../../engine/setup';
import { phrase, ruleSetTitle } from '../../explain/ruleText';
import type { Examined } from '../examine';
import { FIXED_ORDERS } from '../solve/families';
import { rulesOf } from '../solve/fits';
import { follow } from '../solve/follow';

/** Fewer coins than this could all fall one way by luck. */
const FEWEST_COINS = 14;
/** An order that is kept for this long is the program's. */
const ENOUGH_BATTLES = 2000;
const TWO_BEATS_ACE = 'A two beats an ace every time, which was taken for a house rule.';
const OWN_SUIT_ORDER =
  'Ties go by an order of the suits that is not clubs, spades, diamonds, hearts. They all keep to it.';

/** The one order of pickup that the log keeps to, where its rules would allow a coin. */
function coinlessOrder({ run, script }: Examined): (typeof FIXED_ORDERS)[number] | undefined {
  const { theory, tables, failure } = run;
  if (theory.pickup !== 'random' || tables[0].pack.coins < FEWEST_COINS) return undefined;
  return FIXED_ORDERS.find((pickup) => {
    const fixed = follow({ ...theory, pickup }, script, { until: ENOUGH_BATTLES }).failure;
    return !fixed || (failure !== undefined && fixed.at >= failure.at);
  });
}

interface RulesUsed {
  ruleSet: RuleSet;
  rulesSentence: string;
  warnings: string[];
  notes: string[];
}

/** The options that the log has pinned down, or all that mattered if it is refused for doubt of them. */
function workedOutRules(examined: Examined): RulesUsed {
  const { family, run, script, footing } = examined;
  const { theory, consulted, tables } = run;
  const rules = { ...rulesOf(theory), pickup: coinlessOrder(examined) ?? theory.pickup };
  const knowsOrder = rules.pickup !== 'random' || tables[0].pack.coins >= FEWEST_COINS;
  // A shuffle that the log does not mention may only be what excuses other rules, or a bug.
  const isExcuse = rules.pickup === 'reshuffle' && !script.has.has('shuffle');
  const isPinned: Partial<Record<OptionName, boolean>> = {
    ace: tables[0].aspects.comparison,
    pickup: knowsOrder && !isExcuse,
    faceDown: script.has.has('face-down') || (!isExcuse && !run.failure),
  };
  const shown = (['ace', 'tie', 'faceDown', 'shortWar', 'pickup'] as const).filter(
    (option) =>
      (option === 'pickup' || consulted.has(option)) &&
      (isPinned[option] !== false || footing === 'in-doubt'),
  );
  const clauses = ['the higher number wins', ...shown.map((option) => phrase(option, rules[option]))];
  return {
    ruleSet: { ...family.ruleSet, rules },
    rulesSentence: `The likeliest rules, as worked out from the log: ${clauses.join('; ')}.`,
    warnings: [],
    notes: [...(theory.suitOrder ? [OWN_SUIT_ORDER] : []), ...(theory.twoBeatsAce ? [TWO_BEATS_ACE] : [])],
  };
}

export function rulesUsed(examined: Examined, isAuto: boolean): RulesUsed {
  const {
    family,
    run: { theory },
  } = examined;
  if (examined.footing === 'any-rules' && isAuto)
    return {
      ruleSet: family.ruleSet,
      rulesSentence: 'This is wrong under any rules of War.',
      warnings: [],
      notes: [],
    };
  if (family.isWorkedOut) return workedOutRules(examined);
  const order = coinlessOrder(examined);
  const { ruleSet } = family;
  const ownOrder = theory.appends
    ? "the winner's card stays in its bin and the loser's goes after the last used one"
    : theory.pickup !== ruleSet.rules.pickup && phrase('pickup', theory.pickup);
  const title = ruleSetTitle(ruleSet);
  return {
    ruleSet,
    rulesSentence: isAuto
      ? `The log was held to ${title}, the nearest rules to it.`
      : `The log was held to ${title}.`,
    warnings: order
      ? [
          `The rules flip a coin for the order of the won cards, but here ${phrase('pickup', order)} every time.`,
        ]
      : [],
    notes: ownOrder
      ? [`In this log ${ownOrder}. The assignment allows that, and it was checked that way.`]
      : [],
  };
}
