// Correct games of any length, and ways to print them.

const NUMBERS = 'A23456789TJQK';
const text = (card) => NUMBERS[card % 13] + 'CSDH'[Math.floor(card / 13)];

function shuffler() {
  let state = 1;
  const below = (bound) => Math.floor(((state = (state * 48_271) % 2_147_483_647) / 2_147_483_647) * bound);
  return (cards) => {
    for (let at = cards.length - 1; at > 0; at--) {
      const other = below(at + 1);
      [cards[at], cards[other]] = [cards[other], cards[at]];
    }
    return cards;
  };
}

const dealt = (shuffle) => {
  const deck = shuffle([...Array(52).keys()]);
  return [deck.slice(0, 26), deck.slice(26)];
};

/** Suit War that goes round a loop, since its coin always falls one way. */
export function longSuitWar(length) {
  const shuffle = shuffler();
  const power = (card) => (card % 13) * 4 + Math.floor(card / 13);
  for (;;) {
    const [hands, rounds, seenAt] = [dealt(shuffle), [], new Map()];
    while (hands.every((hand) => hand.length > 0)) {
      const start = seenAt.get(hands.join('|'));
      const lapped = (at) => (at < start ? at : start + ((at - start) % (rounds.length - start)));
      if (start !== undefined) return Array.from({ length }, (_, at) => rounds[lapped(at)]);
      seenAt.set(hands.join('|'), rounds.length);
      const cards = hands.map((hand) => hand.shift());
      const winner = Number(power(cards[1]) > power(cards[0]));
      hands[winner].push(...cards);
      rounds.push({ battles: [cards], winner, counts: hands.map((hand) => hand.length) });
    }
  }
}

const strength = (card) => (card + 12) % 13;
const STRETCH = 80;
const TRIES = 40;

/** Some rounds on from `start`, or nothing if a player comes near to losing. */
function playStretch(start, shuffle) {
  const hands = start.map((hand) => [...hand]);
  const rounds = [];
  while (rounds.length < STRETCH) {
    const [battles, pot] = [[], []];
    for (;;) {
      if (hands.some((hand) => hand.length < 6)) return undefined;
      const cards = hands.map((hand) => hand.shift());
      battles.push(cards);
      pot.push(...cards);
      if (strength(cards[0]) !== strength(cards[1])) break;
      for (const hand of hands) pot.push(...hand.splice(0, 3));
    }
    const winner = Number(strength(battles.at(-1)[1]) > strength(battles.at(-1)[0]));
    hands[winner].push(...shuffle(pot));
    rounds.push({ battles, winner, counts: hands.map((hand) => hand.length) });
  }
  return hands.every((hand) => hand.length >= 18) ? { hands, rounds, tries: 0 } : undefined;
}

/** Classic War that does not end: where it would, it goes back and lets the coins fall otherwise. */
export function longClassic(length) {
  const shuffle = shuffler();
  const stretches = [];
  while (stretches.length * STRETCH < length) {
    const last = stretches.at(-1);
    const next = playStretch(last?.hands ?? dealt(shuffle), shuffle);
    if (next) stretches.push(next);
    else if (last && ++last.tries > TRIES) stretches.splice(-3);
  }
  return stretches.flatMap(({ rounds }) => rounds).slice(0, length);
}

const versus = (cards) => cards.map(text).join(' vs ');

const pairLines = ({ battles }, round) =>
  battles.map((cards) => `Round ${round}: ${versus(cards)}`).join('\n');

export const FORMATS = {
  cardsOnly: pairLines,
  oneLine: (played, round) => `${pairLines(played, round)}, player ${played.winner + 1} wins`,
  fourLines: (played, round) =>
    `--- The next round ---\n${pairLines(played, round)}\nPlayer ${played.winner + 1} wins the round\nPlayer 1 has ${played.counts[0]} cards, Player 2 has ${played.counts[1]} cards`,
};

export const printed = (rounds, format) =>
  rounds.map((round, index) => `${format(round, index + 1)}\n`).join('');

/** The same game, but in its last round player 1 lays player 2's card too. */
export function spoiled(rounds) {
  const last = rounds.at(-1);
  const [[, second], ...rest] = last.battles;
  return rounds.with(-1, { ...last, battles: [[second, second], ...rest] });
}
