import { Random } from '../../src/engine/random';

/** War on plain queues, remembering every position. It shares only the generator with the product. */

export function plainVerdict(rules, a, b) {
  const [suitA, suitB, numberA, numberB] = [Math.floor(a / 13), Math.floor(b / 13), a % 13, b % 13];
  const points = (number) => (number === 0 || number > 9 ? 10 : number + 1);
  const height = (number) => (number === 0 && rules.ace === 'high' ? 13 : number);
  if (rules.sumEleven && points(numberA) + points(numberB) === 11) return 'destroy';
  if (numberA === numberB) return rules.tie === 'suit' ? Number(suitB > suitA) : rules.tie;
  let firstWins = height(numberA) > height(numberB);
  if (rules.compare === 'card-wars') {
    if (numberA + numberB === 1) firstWins = numberA === 1;
    if (suitA === suitB) firstWins = !firstWins;
  }
  return firstWins ? 0 : 1;
}

function shuffle(list, random, naive = false) {
  const swap = (i, j) => ([list[i], list[j]] = [list[j], list[i]]);
  if (naive) for (let i = 0; i < list.length; i++) swap(i, random.below(list.length));
  else for (let i = list.length - 1; i > 0; i--) swap(i, random.below(i + 1));
}

export function plainDeal(rules, random) {
  const deck = [...Array(52).keys()].filter((id) => id % 13 < rules.ranks && id / 13 < rules.suits);
  shuffle(deck, random, rules.shuffle === 'naive');
  return [deck.splice(0, Math.ceil(deck.length / 2)), deck];
}

export function plainWar({ rules, seed, game, deal, maxRounds }) {
  const random = Random.forGame(seed, game);
  const hands = deal ? structuredClone(deal) : plainDeal(rules, random);
  const fresh = hands.map((hand) => hand.length);
  const seen = new Map();
  const tally = { rounds: 0, battles: 0, wars: 0 };
  const aside = rules.pickup === 'aside' ? [0, 0] : undefined;
  const richer = ([first, second]) => (first === second ? 'draw' : first > second ? 'p1' : 'p2');
  const end = (outcome, more = {}) => ({ ending: { outcome, ...tally, aside, ...more }, hands });
  const over = (outcome) => end(aside ? richer(aside) : outcome);
  const loserOf = (out) => (out[0] && out[1] ? 'draw' : out[0] ? 'p2' : 'p1');

  for (;;) {
    const out = hands.map((hand) => hand.length <= rules.loseAt);
    if (out.includes(true)) return over(loserOf(out));
    if (rules.pickup.endsWith('first') && rules.atLimit === 'undecided') {
      const start = seen.get(hands.join('|'));
      if (start !== undefined) return end('endless', { loop: { start, period: tally.rounds - start } });
      seen.set(hands.join('|'), tally.rounds);
    }
    if (tally.rounds === maxRounds) {
      if (rules.atLimit === 'undecided') return end('undecided');
      const held = hands.map((hand) => hand.length);
      return aside ? over() : end(richer(held), { held });
    }

    tally.rounds++;
    const laid = [[], []];
    let verdict = 'war';
    for (let toLay = 1; verdict === 'war'; toLay = rules.faceDown + 1) {
      if (laid[0].length > 0) {
        tally.wars++;
        const short = hands.map((hand) => hand.length < (rules.shortWar === 'last-card' ? 1 : toLay));
        if (short.includes(true)) return over(rules.shortWar === 'draw' ? 'draw' : loserOf(short));
      }
      for (let turn = 0; turn < toLay * 2; turn++) {
        const player = turn % 2;
        if (hands[player].length === 0) continue;
        if (rules.pickup === 'reshuffle' && fresh[player] === 0) {
          shuffle(hands[player], random);
          fresh[player] = hands[player].length;
        }
        fresh[player]--;
        laid[player].push(hands[player].shift());
      }
      tally.battles++;
      verdict = plainVerdict(rules, laid[0].at(-1), laid[1].at(-1));
    }
    if (verdict === 'destroy') continue;
    if (aside) {
      aside[verdict] += laid.flat().length;
      continue;
    }
    const first = { 'winner-first': verdict, 'loser-first': 1 - verdict, 'p2-first': 1 }[rules.pickup] ?? 0;
    const won = [...laid[first], ...laid[1 - first]];
    if (rules.pickup === 'random' && won.length > 2) shuffle(won, random);
    else if (rules.pickup === 'random' && random.coin()) won.reverse();
    hands[verdict].push(...won);
  }
}
