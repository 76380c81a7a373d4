interface Example {
  title: string;
  sentence: string;
  query: string;
}

export const EXAMPLES = {
  small: {
    title: 'Eight cards, to follow by hand',
    sentence: 'Two arrays of eight bins and no coin: work out each round on paper, then press Step.',
    query: '?rules=suit-war&pickup=winner-first&ranks=4&suits=2&seed=1',
  },
  wrap: {
    title: 'A pointer about to wrap',
    sentence:
      'Player 1 is two bins from the end of the array and about to win two cards. Where does bottom go?',
    query: '?rules=suit-war&seed=1&by=line&round=20',
  },
  shuffle: {
    title: "The assignment's shuffle, line by line",
    sentence: 'Each position is swapped with any position of the deck. It looks fair, and it is not.',
    query: '?rules=suit-war&shuffle=naive&seed=1&by=line&dealStep=55',
  },
  doubleWar: {
    title: 'A war within a war',
    sentence: 'The first two cards tie, and so do the two that were meant to settle it.',
    query: '?rules=classic&seed=19',
  },
  draw: {
    title: 'A Card Wars draw',
    sentence: 'Both rulers have eleven cards left, and the next battle destroys one of each.',
    query: '?rules=card-wars&seed=469&game=8160&round=59',
  },
  endlessCardWars: {
    title: 'A Card Wars game that never ends',
    sentence: 'Cards stop being destroyed, and the survivors go round for ever. Hardly any deal does this.',
    query: '?rules=card-wars&seed=469&game=679939&round=163',
  },
  loop: {
    title: 'A Suit War loop',
    sentence: "Drop the coin and always pick up player 1's card first: the same position soon comes back.",
    query: '?rules=suit-war&pickup=p1-first&seed=5&round=164',
  },
} satisfies Record<string, Example>;
