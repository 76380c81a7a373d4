// What a log has tested, in words.

import { layoutOf } from '../engine/rules';
import { lacksSuit } from './faces';
import { type Aspect, ASPECTS, type Report } from './findings';
import type { Walk } from './walk';

type Tested = Report['aspects'][Aspect];

const right = (sentence: string): Tested => ({ result: 'right', sentence });
const untested = (sentence: string): Tested => ({ result: 'untested', sentence });

const NO_SUITS = untested('With no suits, a card that comes twice does not show.');

const hasSuits = ({ game }: Walk): boolean => !game.pairs[0].cards.some(lacksSuit);

const showsDeal = ({ seen, table }: Walk): boolean =>
  seen.dealtArrays === 2 || seen.result || table.unplayed.every((left) => left <= 0);

const TESTS: Record<Aspect, (walks: Walk[]) => Tested> = {
  deal(walks) {
    if (!walks.some(hasSuits)) return NO_SUITS;
    return walks.some(showsDeal) ? right('No dealt card comes twice.') : untested('Not all of it is shown.');
  },
  comparison: (walks) =>
    walks.some(({ seen }) => seen.winner || seen.winnings || seen.result)
      ? right('Each round goes as the rules say.')
      : untested('Print the winner and the counts after each round.'),
  order(walks) {
    const rules = walks.at(0)?.table.rules;
    if (rules?.pickup === 'aside') return walks.some(hasSuits) ? right('No card comes twice.') : NO_SUITS;
    if (!rules || !walks.some(({ seen }) => seen.winnings)) return untested('No won card is shown again.');
    if (rules.pickup === 'reshuffle')
      return untested('Won cards are shuffled, so their order is not tested.');
    if (layoutOf(rules) === 'sweep') return right('Both play their own live cards, and pass over none.');
    return right('Won cards go to the bottom of the hand, and come back in their turn.');
  },
  ending: (walks) =>
    walks.length > 0 && walks.every(({ seen }) => seen.result)
      ? right('The game stops when it should, with the right result.')
      : untested('There is no line such as "Player 1 wins the game".'),
};

/** `wrong` is that of the departure, after which nothing is tested. */
export function aspectsOf(walks: Walk[], wrong?: Aspect): Report['aspects'] {
  function tested(aspect: Aspect): Tested {
    if (aspect === wrong) return { result: 'wrong', sentence: 'It goes wrong on the line shown.' };
    const found = TESTS[aspect](walks);
    return wrong && found.result === 'untested' ? untested('It was not tested.') : found;
  }
  return Object.fromEntries(ASPECTS.map((aspect) => [aspect, tested(aspect)])) as Report['aspects'];
}
