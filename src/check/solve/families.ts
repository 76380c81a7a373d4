import { CHOICES, PRESETS, valuesOf } from '../../engine/rules';
import type { Deal, RuleSet } from '../../engine/setup';
import { presetRuleSet } from '../../input/ruleSet';
import { lacksSuits, numbersEachPair, type Script } from './script';
import { type Open, PLAIN_HABITS, type Theory } from './theory';
import { OTHER_SUIT_ORDERS } from './verdicts';

/** Rules to hold a log to, with what is left open in them. */
export interface Family {
  ruleSet: RuleSet;
  theory: Theory;
  open: Open;
  /** Whether its options were free to fit the log, so that no changed option is left to suggest. */
  isWorkedOut: boolean;
}

export const FIXED_ORDERS = ['winner-first', 'loser-first', 'p1-first', 'p2-first'] as const;

/** The Card Wars assignment does not say in which order won cards go back. */
const orderIsOpen = ({ preset, rules }: RuleSet): boolean =>
  preset === 'card-wars' && rules.pickup === PRESETS[preset].pickup;

export function familyOf(ruleSet: RuleSet, script: Script, deal?: Deal): Family {
  const { has } = script;
  const { rules, maxRounds } = ruleSet;
  // With nothing to tell of them, hidden wars could excuse any tie that went the wrong way.
  const mayHideWars = (['war', 'tie', 'count', 'hand'] as const).some((kind) => has.has(kind));
  const open: Open = {
    hidesWars: mayHideWars ? [false, true] : [false],
    printsDownAsPlays: has.has('war') && !has.has('face-down') ? [false, true] : [false],
    printsTopLast: [false, true],
    refills: ['when-needed', 'at-once', 'for-war'],
    lastStand: ['plain', 'matched', 'tied-card'],
    ...(orderIsOpen(ruleSet) && { pickup: FIXED_ORDERS, appends: [false, true] }),
  };
  return {
    ruleSet,
    theory: {
      ...rules,
      ...PLAIN_HABITS,
      hidesWars: numbersEachPair(script) && has.has('war'),
      maxRounds,
      deal,
      ignored: [],
    },
    open,
    isWorkedOut: false,
  };
}

function workedOut(ruleSet: RuleSet, script: Script, deal: Deal | undefined, free: Open): Family {
  const family = familyOf(ruleSet, script, deal);
  const open: Open = {
    ...family.open,
    ace: CHOICES.ace,
    twoBeatsAce: [false, true],
    faceDown: valuesOf('faceDown') as number[],
    shortWar: CHOICES.shortWar,
    ...free,
  };
  // Where no card is shown, nothing can tell how cards rank or in which order they come back.
  const showsCards = script.has.has('hand') || script.faces.some((face) => face >= 0);
  return {
    ...family,
    open: showsCards ? open : { ...open, ace: [], pickup: [], suitOrder: [] },
    isWorkedOut: true,
  };
}

/** The games that a log with no rules given may be, likeliest first. */
export function familiesFor(script: Script, deal?: Deal): Family[] {
  // Card Wars turns on the suits, and without them would fit almost any log. Suit War destroys nothing.
  const mayBe = {
    'card-wars': !lacksSuits(script),
    'suit-war': lacksSuits(script) || !script.has.has('destroyed'),
  };
  const assignments = (['suit-war', 'card-wars'] as const)
    .filter((preset) => mayBe[preset])
    .map((preset) => familyOf(presetRuleSet(preset), script, deal));
  const withWars = workedOut(presetRuleSet('classic'), script, deal, {
    // A coin allows all that a fixed order does, so those are told apart afterwards.
    pickup: ['random', 'reshuffle'],
  });
  const ties = script.has.has('war')
    ? (['war', 'destroy', 'suit'] as const)
    : (['destroy', 'suit', 'war'] as const);
  const onePass = ties.map((tie) =>
    workedOut(presetRuleSet('classic', { pickup: 'aside', tie }), script, deal, {
      suitOrder: OTHER_SUIT_ORDERS,
    }),
  );
  const wholeGames = script.has.has('war') ? [withWars, ...assignments] : [...assignments, withWars];
  return script.has.has('game-won') ? [...onePass, ...wholeGames] : [...wholeGames, ...onePass];
}
