// Why a log cannot be judged, and what to print instead. Its prints are missing, or may be in the wrong place.

const EVERY_PAIR =
  'Print a Round line for every pair that is turned up, before comparing: ties and destroyed pairs too.';
const NUMBERING = 'Count the rounds 1, 2, 3, and start again for a new game.';

export const NO_PRINTS =
  'This log has no line such as "Round 1: KH vs 4C". Print one for each pair that is turned up, with player 1\'s card first, ' +
  'and "Player 1 wins the game" at the end. "Player 1 wins the round" and "Player 1 has 27 cards, Player 2 has 25 cards", ' +
  'after each pickup, find a bug sooner.';

export const WHICH_GAME =
  'Which game is this? The log fits none of the usual rules to its end, and where it goes wrong depends on the rules. Give yours, with any others such as low aces.';

export const MISPRINTS = {
  noSuits:
    'These rules look at the suits, and this line has none. Print each card with its suit, such as KH.',
  lateStart: `The game starts in a later round than 0 or 1. A console keeps only its last lines, so save the whole output to a file. ${NUMBERING}`,
  skip: `The numbers skip a round here. ${EVERY_PAIR}`,
  secondPair: `This round already has a pair, and that started no war. ${NUMBERING}`,
  earlyWinner:
    'A winner is named before any cards. Print the Round line first, and the winner after the pickup.',
  secondClaim: `This round has already had such a line, so a round may be missing. ${EVERY_PAIR}`,
  noDecidingPair:
    'The tie before this line has no deciding pair. Print a Round line for the face-up cards of each war too.',
  unsurePair:
    "This pair follows a tie, but has a new number, so it may or may not be the war's. Print each pair of a war, under the number of its round.",
  beforePickup:
    'Either the won cards were not added, or this is printed before the pickup. Print it once the winner has the cards, and count any pile of won cards too.',
  afterLaying:
    'Each hand is one card short of the deal. Print the hands before any card is taken, and after each pickup.',
  afterResult: `A result comes before this line. Print it once, when the game is over. ${NUMBERING}`,
  houseRule:
    'The game stops while both players can go on. That may be a rule of your own, such as a limit on the rounds. If so, give that limit with the rules.',
};
