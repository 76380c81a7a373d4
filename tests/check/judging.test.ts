import { describe, expect, test } from 'vitest';
import { checkLog } from '../../src/check/checkLog';
import { getText } from '../../src/engine/cards';
import { Random } from '../../src/engine/random';
import { PRESETS } from '../../src/engine/rules';
import { presetRuleSet } from '../../src/input/ruleSet';
import { playOut } from '../../src/replay/recording';
import { handsOf } from '../support/games';
import { plainDeal } from '../support/plainWar';

const SUIT_WAR = presetRuleSet('suit-war');
const slipsOf = (report) => report.departure?.causes.map(({ slip }) => slip);
const height = (card) => (card + 12) % 13;
const dealOf = (seed) => plainDeal(PRESETS.classic, Random.forGame(seed, 0));

/** A small program: `settle` gets the hands and the two cards, and returns the line that follows them. */
function logOf(hands, rounds, settle, draw = (hand) => hand.shift()) {
  const lines = [];
  for (let round = 1; round <= rounds && hands.every((hand) => hand.length > 0); round++) {
    const cards = hands.map(draw);
    lines.push(
      `Player 1 plays ${getText(cards[0])}, Player 2 plays ${getText(cards[1])}`,
      settle(hands, cards),
    );
  }
  return lines.join('\n');
}

const take = (hands, cards, winner) => (hands[winner].push(...cards), `Player ${winner + 1} wins the round`);
const bySuit = (hands, cards) => {
  const [first, second] = cards.map((card) => (card % 13) * 4 + Math.floor(card / 13));
  return take(hands, cards, Number(second > first));
};

describe('with no game', () => {
  const deck = [...Array(52).keys()];

  test.each([
    [`Deck: ${deck.join(' ')}`, 'pass', undefined],
    [`Deck: ${deck.with(9, 3).join(' ')}`, 'wrong', /10♣ is missing; 4♣ is there too often/],
    [`Deck: ${deck.map((id) => id + 1).join(' ')}`, 'wrong', /A♣ is missing; 1 value is out of range/],
    ['isBetter(KC, 4S) = true\nisBetter(4C, 4H) = false', 'pass', undefined],
    ['43 = 5H\n14 = 2D', 'wrong', /makes it 2♦/],
  ])('%s is %s', (text, verdict, found) => {
    const report = checkLog(text, SUIT_WAR);
    expect([report.verdict, report.rounds]).toEqual([verdict, 0]);
    if (found) expect(report.departure).toMatchObject({ round: 0, found: expect.stringMatching(found) });
  });

  test('a deck that the shuffle spoilt points to the shuffle', () => {
    const text = `New deck: ${deck.join(' ')}\nShuffled: ${dealOf(1).flat().with(0, dealOf(1)[1][0]).join(' ')}`;
    expect(checkLog(text, SUIT_WAR).departure).toMatchObject({ line: 2, lookAt: ['shuffleDeck'] });
  });
});

describe('what is outside the rules is refused by name', () => {
  test('tied cards that go back to their owners', () => {
    const settle = (hands, cards) => {
      if (height(cards[0]) !== height(cards[1]))
        return take(hands, cards, Number(height(cards[1]) > height(cards[0])));
      hands.forEach((hand, player) => hand.push(cards[player]));
      return 'A tie';
    };
    expect(() => checkLog(logOf(dealOf(2), 200, settle), 'auto')).toThrow(/go back to their owners/);
  });

  test('a deck for each player', () => {
    const settle = (hands, cards) =>
      `${bySuit(hands, cards)}\nCards left: ${hands[0].length} - ${hands[1].length}`;
    expect(() => checkLog(logOf([dealOf(1).flat(), dealOf(2).flat()], 60, settle), 'auto')).toThrow(
      /2 decks/,
    );
  });

  test('a log that has lost its start', () => {
    const lines = logOf(dealOf(3), 150, bySuit).split('\n');
    expect(() => checkLog(lines.slice(2 * 33).join('\n'), SUIT_WAR)).toThrow(/middle of a game/);
  });
});

test('a game of one pass may rank the suits its own way, but must keep to it', () => {
  const onePass = (seed, beats) => {
    const points = [0, 0];
    const text = logOf(dealOf(seed), 26, (_, cards) => {
      const winner =
        height(cards[0]) === height(cards[1]) ? beats(cards) : Number(height(cards[1]) > height(cards[0]));
      points[winner]++;
      return `Player ${winner + 1} wins the round`;
    });
    return `${text}\n${points[0] === points[1] ? 'The game is a draw' : `Player ${points[0] > points[1] ? 1 : 2} wins the game`}`;
  };
  for (const seed of [1, 2, 3, 4, 5]) {
    const report = checkLog(
      onePass(seed, ([first, second]) => Number(second < first)),
      'auto',
    );
    expect([report.verdict, report.ruleSet.rules.pickup]).toEqual(['pass', 'aside']);
  }
});

test('a game stopped at a round number is asked whether that was meant', () => {
  const hands = dealOf(3);
  const text = `${logOf(hands, 50, bySuit)}\nPlayer ${hands[0].length > 26 ? 1 : 2} wins the game!`;
  const { departure } = checkLog(text, SUIT_WAR);
  expect(departure.fits.map(({ change }) => change)).toContainEqual({ atLimit: 'most-cards', maxRounds: 50 });
  expect(checkLog(text, departure.fits.at(-1).ruleSet).verdict).toBe('pass');
});

test('a slip made once is named with its round', () => {
  let round = 0;
  const settle = (hands, cards) => {
    const line = bySuit(hands, cards);
    if (++round === 40) hands[line.includes('1') ? 0 : 1].pop();
    return line;
  };
  const report = checkLog(logOf(dealOf(3), 200, settle), presetRuleSet('suit-war', { pickup: 'p1-first' }));
  expect(slipsOf(report)).toEqual(['lost']);
  expect(report.departure.causes[0].sentence).toMatch(/round 40/);
});

test('a coin that never falls the other way, and a deck in order, are warnings', () => {
  expect(checkLog(logOf(dealOf(3), 200, bySuit), SUIT_WAR)).toMatchObject({
    verdict: 'pass',
    warnings: [expect.stringMatching(/player 1's card goes under first every time/)],
  });
  const inOrder = [[...Array(26).keys()], [...Array(26).keys()].map((id) => id + 26)];
  expect(checkLog(logOf(inOrder, 26, bySuit), SUIT_WAR).warnings).toEqual([
    expect.stringMatching(/never.*shuffled/),
  ]);
});

test("the log's own game plays on the table as it was printed", () => {
  const hands = dealOf(3);
  const text = logOf(hands, 200, bySuit);
  const { ownGame } = checkLog(text, presetRuleSet('suit-war', { pickup: 'p1-first' }));
  expect([ownGame.deal, ownGame.unknown]).toEqual([dealOf(3), []]);
  const { recording } = playOut({ ...ownGame.ruleSet, seed: 0, game: 0, deal: ownGame.deal });
  expect(handsOf(recording.gameAt(ownGame.rounds))).toEqual(hands);
  expect(checkLog(text.split('\n').slice(0, 20).join('\n'), SUIT_WAR).ownGame.unknown).toHaveLength(32);
});

describe('a war that ends the game', () => {
  const rules = presetRuleSet('classic', { ranks: 2, suits: 2, faceDown: 1 });

  test('may not be announced for ever', () => {
    const tied = 'P1 plays AC\nP2 plays AS\n';
    expect(checkLog(`${tied}War!\n`, rules).verdict).toBe('pass');
    expect(checkLog(tied + 'War!\n'.repeat(100), rules).departure.found).toMatch(/again and again/);
  });
});

test('a departure just after cards that were not read is refused, not blamed on the program', () => {
  const lines = logOf(dealOf(3), 60, bySuit).split('\n');
  const unread = lines.map((line, at) => (at % 6 === 2 ? 'Both players play a card' : line));
  expect(() => checkLog(unread.join('\n'), SUIT_WAR)).toThrow(/cannot be followed past line/);
});

describe('the habits of right programs with wars', () => {
  /** Classic with two cards down, every one of which is printed as a play. */
  function warLog(seed, beats) {
    const hands = dealOf(seed);
    const lines = [];
    const lay = (pot) => {
      const cards = hands.map((hand) => hand.shift());
      lines.push(...cards.map((card, player) => `Player ${player + 1} draws ${getText(card)}`));
      pot.push(...cards);
      return cards;
    };
    for (let round = 0; round < 120 && hands.every((hand) => hand.length > 12); round++) {
      const pot = [];
      let cards = lay(pot);
      while (height(cards[0]) === height(cards[1])) {
        lines.push('War!');
        cards = [lay(pot), lay(pot), lay(pot)][2];
      }
      lines.push(take(hands, pot, Number(beats(cards[1], cards[0]))));
    }
    return lines.join('\n');
  }
  const higher = (one, other) => height(one) > height(other);

  test('face-down cards may be printed as plays', () => {
    const text = [1, 2, 3, 4, 5, 6]
      .map((seed) => warLog(seed, higher))
      .find((log) => log.split('War!').length > 4);
    const report = checkLog(text, 'auto');
    expect([report.verdict, report.ruleSet.rules.faceDown]).toEqual(['pass', 2]);
  });

  test('a two that always beats an ace is a house rule, unless the rules were given', () => {
    const isUpset = (one, other) => (one % 13) + (other % 13) === 1;
    const text = [1, 2, 3, 4, 5, 6]
      .map((seed) => warLog(seed, (one, other) => higher(one, other) !== isUpset(one, other)))
      .find((log, at) => log !== warLog(at + 1, higher));
    expect(checkLog(text, 'auto')).toMatchObject({
      verdict: 'pass',
      notes: expect.arrayContaining([expect.stringMatching(/two beats an ace/)]),
    });
    expect(checkLog(text, presetRuleSet('classic', { faceDown: 2 })).verdict).toBe('wrong');
  });
});

test('counts after a war that ends the game may not add up to more than the deck', () => {
  const rules = presetRuleSet('classic', { ranks: 6, suits: 2, faceDown: 5, pickup: 'p1-first' });
  const ending = (counts) =>
    [
      ['3C', '2C', 'P1 has 7 cards\nP2 has 5 cards'],
      ['4C', '5C', 'P1 has 6 cards\nP2 has 6 cards'],
      ['6C', '2S', 'P1 has 7 cards\nP2 has 5 cards'],
      ['AC', 'AS', `War!\nP1 has ${counts[0]} cards\nP2 has ${counts[1]} cards`],
    ]
      .map(([first, second, rest]) => `P1 plays ${first}\nP2 plays ${second}\n${rest}`)
      .join('\n');
  expect(checkLog(ending([12, 0]), rules).verdict).toBe('pass');
  expect(checkLog(ending([12, 1]), rules).departure).toMatchObject({ line: 17, causes: [] });
});
