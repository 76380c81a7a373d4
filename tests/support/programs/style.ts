import { RANKS_ONLY, WITH_SUITS } from './notations';

const NAMES = [
  'Player 1/Player 2',
  'Player 1/Player 2',
  'P1/P2',
  'Player 0/Player 1',
  'Player A/Player B',
  'Player One/Player Two',
  'Noor/Felix',
  'Defender/Attacker',
  'You/Computer',
];

/** A way of printing: independent choices, less those that this program could not or would not make. */
export function styleFor({ rules, store }, dice) {
  const { pick, oneIn } = dice;
  const needsSuits = rules.tie === 'suit' || rules.compare === 'card-wars' || rules.ranks < 13;
  const hasArrays = store === 'ring' && rules.tie !== 'destroy';
  const style = {
    notation: pick(...Object.keys(!needsSuits && oneIn(4) ? RANKS_ONLY : WITH_SUITS)),
    names: pick(...NAMES),
    layout: pick('versus', 'labelled', 'lines', 'lines', 'winner-first'),
    heading: pick('', 'Round #:', 'Round #:', 'Turn #:', '--- Round # ---'),
    verb: pick('plays', 'draws', 'flips', ':'),
    claim: pick('', 'wins', 'wins the round', 'takes the cards', 'Winner:'),
    counts: pick('', '', 'before', 'during', 'after', 'after'),
    countWords: pick('has', 'left', 'cards'),
    scores: oneIn(rules.pickup === 'aside' ? 2 : 8),
    hands: pick('', '', '', 'line', 'wrapped', 'column', store === 'appended' ? '' : 'every-round'),
    arrays: hasArrays ? pick('', '', '', 'bins', 'pointers') : '',
    binNotation: pick('ids', 'letters'),
    emptyBin: pick('*', '*', '-1'),
    wars: pick('face-down-shown', 'face-down-hidden', 'face-down-hidden', 'pair-hidden'),
    ending: pick('wins the game!', 'Game over', 'after', 'The winner is'),
    saysShuffles: oneIn(2),
    banner: oneIn(3),
    prompt: pick('', '', '', 'own-line', 'glued'),
    gaps: oneIn(3),
    colour: oneIn(6),
    crlf: oneIn(5),
  };
  if (style.layout === 'winner-first') style.claim = 'beats';
  if (style.arrays) style.hands = '';
  if (style.wars === 'pair-hidden') style.counts ||= 'after';
  // Player 1 is the one named first, so a log that leads with the winner has to introduce them.
  if (style.layout === 'winner-first' || style.layout === 'versus') style.banner ||= !/\d/.test(style.names);
  return style;
}

export const showsSuits = (style) => style.notation in WITH_SUITS;
