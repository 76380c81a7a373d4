import { type Card, NO_CARD, opponent, type Pair, PLAYERS } from '../engine/cards';
import { finishWhenOut } from '../engine/game';
import { judge } from '../engine/judge';
import { canBeChecked, type OptionName, type OptionValue, PRESETS, type Rules } from '../engine/rules';
import type { RuleSet } from '../engine/setup';
import { phrase } from '../explain/ruleText';
import { explainBattle } from '../explain/sentences';
import { InputError } from '../input/schema';
import { cardLabel, SUIT_NAMES } from '../words/cards';
import { counted, grouped } from '../words/numbers';
import { listed, plainText, shortened } from '../words/text';
import { GOOD_LINE, type Log } from './read/log';
import type { Audit, Cause, Departure, FixedOrder } from './solve/findings';

/** The findings of the log check, in a student's words. */
export interface Report {
  headline: string;
  details: string[];
  /** The log's own lines that the details speak of. */
  quotes: { line: number; text: string }[];
  causes: string[];
  warnings: string[];
  notes: string[];
  /** The line of the offending card. */
  line?: number;
}

const ORDERS: Record<FixedOrder, string> = {
  'winner-first': "the winner's card first",
  'loser-first': "the loser's card first",
  'p1-first': "player 1's card first",
  'p2-first': "player 2's card first",
};

export function checkJudgeable(rules: Rules): void {
  if (canBeChecked(rules)) return;
  const why =
    rules.tie === 'war'
      ? 'with wars: their face-down cards change hands unseen, so the hands cannot be worked out from the cards played'
      : 'with reshuffles: after a shuffle any card of the hand may be on top, so there is no order to test';
  throw new InputError(
    `The log check cannot judge rules ${why}. It covers Suit War, Card Wars, and all other rules without wars or reshuffles.`,
  );
}

/** The Card Wars assignment does not say which card goes back first. */
export const orderIsOpen = ({ preset, rules }: RuleSet): boolean =>
  preset === 'card-wars' && rules.pickup === PRESETS[preset].pickup;

const roundAt = ({ lineOf }: Log, round: number): string =>
  `round ${grouped(round)} (line ${grouped(lineOf[round * 2 - 2])})`;

function battleIn({ played }: Log, rules: Rules, round: number): string {
  const cards: Pair<Card> = [played[round * 2 - 2], played[round * 2 - 1]];
  return explainBattle({ cards, judgement: judge(rules, cards) }, rules);
}

function tellCause(cause: Cause, log: Log, rules: Rules): string {
  const card = 'card' in cause && cause.card !== undefined ? cardLabel(cause.card) : 'a card';
  switch (cause.slip) {
    case 'suit-order': {
      const order = listed(cause.weakestFirst.map((suit) => SUIT_NAMES[suit]));
      return `${cause.reversed ? 'The suit order is reversed' : 'The suits are in another order'}: the whole log fits if, from the weakest up, they go ${order}. They should go ${listed(SUIT_NAMES.slice(0, rules.suits))}.`;
    }
    case 'added-twice':
      return `A card added twice: ${card} seems to have gone into a hand twice after ${roundAt(log, cause.round)}. Check that each card is added once, and to the winner alone.`;
    case 'lost':
      return `A card lost: ${card} was passed over, as if it had not stayed in the hand after ${cause.round > 0 ? roundAt(log, cause.round) : 'the deal'}. Check that both cards are added, and that the new bottom is stored each time.`;
    case 'stale-bin':
      return `A stale bin, read after the array wraps: this player laid ${card} in ${roundAt(log, cause.round)}, one lap of the array earlier. Check that removeTopCard clears its bin, and that top and bottom wrap at the same length.`;
    case 'destroyed':
      return `A destroyed card is still played: ${card} left the game in ${roundAt(log, cause.round)}. Check that it is flagged, and that flagged cards are skipped.`;
    case 'wrong-winner':
      return `A round misjudged: the log goes on as if ${roundAt(log, cause.round)} had gone another way, but ${battleIn(log, rules, cause.round)}`;
    case 'wrong-order':
      return `The two cards of ${roundAt(log, cause.round)} went under in the other order.`;
    case 'empty-bin':
      return 'An empty bin was played. Check that top wraps with the mod, and that the game stops when a hand is empty.';
  }
}

/** Of several numbers that fit, such as for loseAt, one sentence tells all. */
function tellFits(fits: Partial<Rules>[]): string[] {
  const changes = fits.flatMap((fit) => Object.entries(fit) as [OptionName, OptionValue][]);
  return changes.flatMap(([option, value], index) => {
    if (typeof value !== 'number') return `The whole log fits if ${phrase(option, value)}.`;
    const values = changes.flatMap(([other, number]) => (other === option ? number : []));
    if (changes[index - 1]?.[0] === option) return [];
    return `The whole log fits if ${phrase(option, value)}${values.length > 1 ? ` (or at ${listed(values.slice(1), 'or')})` : ''}.`;
  });
}

function whereCardIs(log: Log, { hands, lastPlayed }: Departure, card: Card): string {
  const holder = PLAYERS.find((player) => hands[player].some((slot) => slot.card === card));
  if (lastPlayed === 0) return `${cardLabel(card)} has not been played before.`;
  if (holder === undefined) return `${cardLabel(card)} was destroyed in ${roundAt(log, lastPlayed)}.`;
  const place = hands[holder][0].card === card ? 'on top of' : 'down in';
  return `${cardLabel(card)} should be ${place} player ${holder + 1}'s hand, where ${roundAt(log, lastPlayed)} put it.`;
}

/** What is wrong, and the earlier round to look at, or 0. */
function tellDeparture(log: Log, rules: Rules, departure: Departure): { details: string[]; earlier: number } {
  const { round, player, fault, hands } = departure;
  const card = log.played[round * 2 - 2 + player];
  const plays = `Player ${player + 1} plays ${card === NO_CARD ? 'an empty bin' : cardLabel(card)}`;
  if (fault === 'over') {
    const losers = PLAYERS.filter((loser) => hands[loser].length <= rules.loseAt);
    const left = listed(
      losers.map((loser) => `player ${loser + 1} had ${counted(hands[loser].length, 'card')}`),
    );
    const details = [
      `The game was already over: after ${roundAt(log, round - 1)} ${left} left, and ${phrase('loseAt', rules.loseAt)}.`,
    ];
    return { details, earlier: round - 1 };
  }
  if (fault === 'foreign' && card !== NO_CARD)
    return { details: [`${plays}, which is not in this deck.`], earlier: 0 };

  const [top, next] = hands[player];
  const isTwin = player === 1 && card === log.played[round * 2 - 2];
  const found =
    card === NO_CARD
      ? []
      : [
          isTwin
            ? `Player ${opponent(player) + 1} plays that very card too.`
            : whereCardIs(log, departure, card),
        ];
  if (top.card === undefined) {
    return {
      details: [
        `${plays}, but the top card should be one from the deal that has not been seen yet.`,
        ...found,
      ],
      earlier: departure.lastPlayed,
    };
  }
  const expected = top.orNext
    ? `${cardLabel(top.card)} or ${cardLabel(next.card as Card)}`
    : cardLabel(top.card);
  const details = [
    `${plays}, but ${expected} should be on top.`,
    `Player ${player + 1} won ${top.orNext ? 'them' : 'it'} in ${roundAt(log, top.wonIn)}, where ${battleIn(log, rules, top.wonIn)}`,
    ...found,
    'The bug is usually in the round that put a card in its place, and only shows when that card comes up.',
  ];
  return { details, earlier: top.wonIn };
}

function tellPass(log: Log, rules: Rules, { tested, counts }: Audit): Pick<Report, 'headline' | 'details'> {
  const rounds = log.played.length / 2;
  const finish = finishWhenOut(counts[0] <= rules.loseAt, counts[1] <= rules.loseAt);
  const ending = finish
    ? `The game is played to its end: ${finish === 'draw' ? 'a draw' : `player ${finish[1]} wins`}.`
    : `The log stops before the game ends, with ${counted(counts[0], 'card')} against ${counts[1]}.`;
  const test =
    tested === 0
      ? 'No round could really be tested: none of the cards won has come up again yet. Give a longer log.'
      : `${grouped(tested)} of them could really be tested; the first ${grouped(rounds - tested)} only showed the deal.`;
  return {
    headline:
      rounds === 1 ? 'The one round follows the rules.' : `All ${grouped(rounds)} rounds follow the rules.`,
    details: [test, ending],
  };
}

function remarksOn(log: Log, { coinless, otherOrder }: Audit): Pick<Report, 'warnings' | 'notes'> {
  const { leftOver, inIds, asides } = log;
  const remarks = [...asides].flatMap(([line, aside]) => (aside === 'remark' ? grouped(line) : []));
  return {
    warnings: [
      coinless &&
        `These rules flip a coin, but this log always picks up in one order, ${ORDERS[coinless]}. Such a game may never end.`,
      leftOver &&
        `The log ends in half a round: ${cardLabel(leftOver.card)} on line ${grouped(leftOver.line)} has no second card, and is not checked. ${GOOD_LINE}`,
    ].filter((warning) => warning !== undefined),
    notes: [
      otherOrder &&
        `This log picks up ${ORDERS[otherOrder]}. The Card Wars assignment leaves the order open, so that is fine.`,
      inIds && 'The numbers are read as card ids: suit = id / 13, number = id % 13.',
      remarks.length > 0 &&
        `Cards named in passing are not taken as played: see line ${listed(remarks.slice(0, 10))}.`,
    ].filter((note) => typeof note === 'string'),
  };
}

export function reportOn(log: Log, rules: Rules, audit: Audit): Report {
  const { departure } = audit;
  if (!departure) return { ...tellPass(log, rules, audit), quotes: [], causes: [], ...remarksOn(log, audit) };

  const line = log.lineOf[departure.round * 2 - 2 + departure.player];
  const { details, earlier } = tellDeparture(log, rules, departure);
  const quotedLines = [earlier, departure.round].flatMap((round) =>
    round > 0 ? log.lineOf.slice(round * 2 - 2, round * 2) : [],
  );
  return {
    headline: `Round ${grouped(departure.round)}, on line ${grouped(line)}, is the first that the rules cannot produce.`,
    details,
    quotes: [...new Set(quotedLines)].map((at) => ({
      line: at,
      text: plainText(shortened(log.lines[at - 1].trim(), 160)),
    })),
    causes: [...tellFits(departure.fits), ...departure.causes.map((cause) => tellCause(cause, log, rules))],
    line,
    ...remarksOn(log, audit),
  };
}
