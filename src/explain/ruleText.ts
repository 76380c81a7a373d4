import {
  deckSize,
  DEFAULT_MAX_ROUNDS,
  layoutOf,
  type OptionName,
  type OptionValue,
  type Rules,
} from '../engine/rules';
import type { RuleSet } from '../engine/setup';
import { overridesOf } from '../input/ruleSet';
import { PRESET_TITLES } from '../words/names';
import { counted, grouped } from '../words/numbers';
import { capitalised, listed } from '../words/text';

type Phrases = { [Name in OptionName]: (value: Rules[Name]) => string };

export const OPTION_TITLES: Record<OptionName, string> = {
  ace: 'Where the ace stands',
  compare: 'Which card wins',
  tie: 'What a tie does',
  faceDown: 'Cards face down in a war',
  shortWar: 'Too few cards for a war',
  sumEleven: 'Destroy cards that add up to 11',
  pickup: 'How won cards are picked up',
  loseAt: 'Cards left when a player loses',
  atLimit: 'What happens at the limit',
  shuffle: 'How the deck is shuffled',
  ranks: 'Cards in each suit',
  suits: 'Suits in the deck',
};

const PHRASES: Phrases = {
  ace: (ace) => `aces are ${ace}`,
  compare: (compare) =>
    compare === 'rank' ? 'the higher number wins' : 'the higher wins, but in one suit the lower',
  tie: (tie) =>
    ({
      suit: 'equal numbers go to the stronger suit',
      war: 'equal numbers start a war',
      destroy: 'equal numbers are destroyed',
    })[tie],
  faceDown: (cards) => `a war lays ${cards === 0 ? 'no cards' : counted(cards, 'card')} face down`,
  shortWar: (shortWar) =>
    ({
      lose: 'a player too short for a war loses',
      'last-card': 'a player too short for a war fights with their last card',
      draw: 'being too short for a war is a draw',
    })[shortWar],
  sumEleven: (on) => `cards that add up to 11 are ${on ? '' : 'not '}destroyed`,
  pickup: (pickup) =>
    ({
      random: 'won cards go under in a random order',
      'winner-first': "the winner's card goes under first",
      'loser-first': "the loser's card goes under first",
      'p1-first': "player 1's card goes under first",
      'p2-first': "player 2's card goes under first",
      reshuffle: 'won cards are shuffled before they are played',
      aside: 'won cards are set aside as points',
    })[pickup],
  loseAt: (cards) =>
    `a player loses ${cards === 0 ? 'with no cards left' : `at ${counted(cards, 'card')} or fewer`}`,
  atLimit: (atLimit) =>
    atLimit === 'undecided' ? 'a game at the limit is undecided' : 'at the limit, more cards win',
  shuffle: (shuffle) => `the shuffle is ${shuffle}`,
  ranks: (ranks) => `each suit has ${counted(ranks, 'card')}`,
  suits: (suits) => `the deck has ${counted(suits, 'suit')}`,
};

/** An option's value as a clause: "aces are high". */
export const phrase = (option: OptionName, value: OptionValue): string =>
  (PHRASES[option] as (value: OptionValue) => string)(value);

/** It spells out the options that differ from the preset's, and any others that are asked for. */
export function ruleSetTitle(ruleSet: RuleSet, spelt: readonly OptionName[] = []): string {
  const changes = [...new Set([...spelt, ...overridesOf(ruleSet)])].map((option) =>
    phrase(option, ruleSet.rules[option]),
  );
  if (ruleSet.maxRounds !== DEFAULT_MAX_ROUNDS)
    changes.push(`the limit is ${counted(ruleSet.maxRounds, 'round')}`);
  return PRESET_TITLES[ruleSet.preset] + (changes.length > 0 ? `, where ${changes.join('; ')}` : '');
}

/** What the Card Wars assignment leaves open, as far as these rules still read it our way. */
function ourReading(rules: Rules): string | false {
  const readings = [
    rules.pickup === 'winner-first' && "the winner's card goes back first",
    layoutOf(rules) === 'sweep' && 'later bins shift',
    rules.pickup !== 'aside' && 'both running low at once is a draw',
  ].filter((reading) => reading !== false);
  return readings.length > 0 && `our reading, where the assignment is silent: ${listed(readings)}`;
}

/** The rules in a few sentences. */
export function describeRules({ preset, rules, maxRounds }: RuleSet, typedDeal: boolean): string[] {
  const say = (option: OptionName): string => phrase(option, rules[option]);
  const onePass = rules.pickup === 'aside';
  const shortWar =
    onePass && rules.shortWar !== 'last-card'
      ? 'a player too short for a war ends the game'
      : say('shortWar');
  const tieDetail = {
    suit: ': hearts, then diamonds, spades and clubs',
    war: `; ${say('faceDown')}, then one face up; ${shortWar}`,
    destroy: '',
  };
  const sentences = [
    rules.compare === 'rank'
      ? `${say('compare')}, and ${say('ace')}`
      : `the higher number wins (${say('ace')}), but a two beats an ace; in the same suit it is the other way round`,
    say('tie') + tieDetail[rules.tie],
    rules.sumEleven && `${say('sumEleven')} (J, Q, K and A count 10)`,
    onePass
      ? `${say('pickup')}; once a player has ${rules.loseAt === 0 ? 'no cards left' : `${counted(rules.loseAt, 'card')} or fewer`}, whoever has more aside wins`
      : `${say('pickup')}, and ${say('loseAt')}`,
    !typedDeal && deckSize(rules) < 52 && `${say('suits')}, and ${say('ranks')}`,
    !typedDeal && rules.shuffle === 'naive' && 'the naive shuffle swaps each card with any card of the deck',
    rules.atLimit === 'most-cards'
      ? `after round ${grouped(maxRounds)}, whoever has more cards ${onePass ? 'aside' : 'in hand'} wins`
      : maxRounds !== DEFAULT_MAX_ROUNDS && `the game is stopped after round ${grouped(maxRounds)}`,
    preset === 'card-wars' && ourReading(rules),
  ];
  return sentences.flatMap((sentence) => (sentence ? [`${capitalised(sentence)}.`] : []));
}
