import { type Player, PLAYERS } from '../../engine/cards';
import type { Test } from '../../engine/judge';
import { layoutOf, type Rules } from '../../engine/rules';
import type { Slip } from '../../engine/setup';
import type { Action, Routine, Step } from '../../engine/steps';

/** What the text of the program depends on. */
export interface Program {
  rules: Rules;
  typedDeal: boolean;
  slip?: Slip;
}

/** Lines that decide something but are not counted as steps: each runs within the step before it. */
export type Decision = 'by-suit' | 'by-ace-two' | 'by-lower' | 'loop-ends' | 'at-limit' | 'by-score';

type Cue = Routine | Test | Action['kind'] | 'open' | Decision;

interface Line {
  /** With its leading spaces. */
  text: string;
  /** The steps that light this line. */
  cues: Cue[];
  player?: Player;
}

type Lines = (Line | Line[] | false)[];

const line = (text: string, ...cues: Cue[]): Line => ({ text, cues });

/** The lines once for each player, whose number replaces #. */
const eachPlayer = (...lines: (Line | false)[]): Line[] =>
  PLAYERS.flatMap((player) =>
    lines.flatMap((one) =>
      one ? { ...one, player, text: one.text.replaceAll('#', String(player + 1)) } : [],
    ),
  );

const ORDERS: Record<Rules['pickup'], string> = {
  random: 'put the cards in a random order',
  'winner-first': "put the winner's cards first",
  'loser-first': "put the loser's cards first",
  'p1-first': "put player 1's cards first",
  'p2-first': "put player 2's cards first",
  reshuffle: "put player 1's cards first",
  aside: 'the winner sets the cards aside',
};

const RING_ADD = 'bottom# ← addCardToBottom(hand#, bottom#, card)';

function layLines({ pickup }: Rules, ring: boolean, indent = ''): Line[] {
  return eachPlayer(
    pickup === 'reshuffle' && line(`${indent}if only won cards are left: shuffleHand(hand#)`, 'shuffleHand'),
    ring && line(`${indent}card# ← getTopCard(hand#, top#)`, 'getTopCard'),
    ring && line(`${indent}top# ← removeTopCard(hand#, top#)`, 'removeTopCard'),
    !ring && line('card# ← hand#.getCard(cursor#)', 'getCard'),
  );
}

function ringRound({ rules, slip }: Program): Lines {
  const coin = rules.pickup === 'random' && rules.tie !== 'war';
  return [
    layLines(rules, true),
    line('show getText(card1), getText(card2)', 'getText', 'show'),
    rules.sumEleven && [
      line('if their points add up to 11', 'eleven'),
      line('  destroy the cards on the table; go to the last line', 'destroy'),
    ],
    rules.tie === 'war' && [
      line('if their numbers are equal', 'tie'),
      line('  doWar(); go back to show', 'doWar'),
    ],
    line('player 1 wins if isBetter(card1, card2)', 'isBetter'),
    line(coin ? 'flip a coin for the order of the cards' : ORDERS[rules.pickup], 'coin', 'order', 'aside'),
    rules.pickup !== 'aside' &&
      eachPlayer(
        line('if player # won, for each card'),
        line(
          `  ${slip === 'pointer-not-stored' ? RING_ADD.replace('bottom# ← ', '') : RING_ADD}`,
          'addCardToBottom',
        ),
      ),
  ];
}

function sweepRound({ rules }: Program): Lines {
  return [
    layLines(rules, false),
    line('screen << card1 << card2', 'show'),
    rules.sumEleven && line('if card1 + card2 == 11,', 'eleven'),
    line(`${rules.sumEleven ? 'or ' : ''}if card1 == card2`, 'tie'),
    eachPlayer(line('  ~card#, and hand# counts one fewer', 'destroy')),
    line('otherwise, as card1 != card2'),
    line('  player 1 wins if card1 > card2, and 2 if card1 < card2', 'isBetter'),
    rules.pickup === 'aside'
      ? [
          ...eachPlayer(line('  take card# out of hand#, shifting left', 'shift')),
          line(`  ${ORDERS.aside}`, 'aside'),
        ]
      : [
          line(`  ${ORDERS[rules.pickup]}`, 'coin', 'order'),
          line("  take the loser's card out, shifting left", 'shift'),
          line("  open a bin after the winner's, shifting right", 'open'),
          line('  write the two cards into those two bins', 'write'),
        ],
    eachPlayer(
      line('move cursor# past the bins just played', 'advance'),
      line('while cursor# is on a destroyed card, move on', 'skip'),
    ),
  ];
}

function comparison({ rules }: Program, ring: boolean): Lines {
  return [
    ring && eachPlayer(line('number# ← getNumber(card#)', 'getNumber')),
    rules.tie === 'suit' && [
      line('if number1 == number2', 'same-number'),
      line('  return getSuit(card1) > getSuit(card2)', 'getSuit', 'by-suit'),
    ],
    rules.compare === 'card-wars' && [
      line('if an ace meets a two', 'ace-two'),
      line('  the ace wins in one suit, else the two', 'by-ace-two'),
      line('if the suits are the same', 'same-suit'),
      line('  return number1 < number2', 'by-lower'),
    ],
    line(`return number1 > number2, aces ${rules.ace}`, 'higher'),
  ];
}

function shuffle(array: string, method: Rules['shuffle']): Lines {
  return [
    line(method === 'fair' ? 'for i from the last card down to 1' : 'for i from 0 to the last card'),
    line(`  j ← a random number from 0 to ${method === 'fair' ? 'i' : 'the last'}`, 'pick'),
    line(`  swap cards i and j of the ${array}`, 'swap'),
  ];
}

function linesOf(routine: Routine, program: Program): Lines {
  const { rules, typedDeal, slip } = program;
  const ring = layoutOf(rules) === 'ring';
  const next = (pointer: string): Line =>
    line(slip === 'no-mod' ? `return ${pointer} + 1` : `return (${pointer} + 1) mod length`, 'return');
  const count = (player: number): string => (ring ? `countCards(hand${player})` : `hand${player}.count`);
  switch (routine) {
    case 'main':
      return [
        line('resetDecks()', 'resetDecks', 'start'),
        line(
          `while ${count(1)} > ${rules.loseAt} and ${count(2)} > ${rules.loseAt}`,
          'countCards',
          'continue',
          'loop-ends',
        ),
        line('  doRound()', 'doRound', 'count'),
        rules.atLimit === 'most-cards' && line('  if rounds has reached the limit, stop', 'at-limit'),
        rules.pickup === 'aside'
          ? line('whoever has more cards aside wins', 'by-score')
          : rules.atLimit === 'most-cards' && line('whoever holds more cards wins', 'by-score'),
      ];
    case 'resetDecks':
      return [
        line(typedDeal ? 'deck ← the typed cards' : 'deck ← generateDeck()', 'generateDeck'),
        !typedDeal &&
          line(ring ? 'shuffleDeck(deck)' : 'deck.shuffle(), which is shuffleDeck', 'shuffleDeck'),
        eachPlayer(line('resetHand(hand#)', 'resetHand')),
        line(ring ? 'set every top and bottom to 0' : 'set both cursors to 0', 'start'),
        eachPlayer(
          line("for each card of player #'s part of the deck", 'deal'),
          ring
            ? line(`  ${RING_ADD}`, 'addCardToBottom')
            : line('  put it in the next free bin of hand#', 'write'),
        ),
      ];
    case 'generateDeck':
      return [
        line('for each suit, and each number in it'),
        line('  deck[i] ← 13 × suit + number', 'generate'),
        line('return deck'),
      ];
    case 'shuffleDeck':
      return shuffle('deck', rules.shuffle);
    case 'shuffleHand':
      return shuffle('hand', 'fair');
    case 'resetHand':
      return [line('for each bin i'), line('  hand[i] ← NO_CARD', 'write')];
    case 'countCards':
      return [
        line('count ← 0'),
        line('for each bin i'),
        line('  if hand[i] != NO_CARD, count ← count + 1'),
        line('return count', 'return'),
      ];
    case 'doRound':
      return [...(ring ? ringRound(program) : sweepRound(program)), line('rounds ← rounds + 1', 'count')];
    case 'doWar':
      return [
        line('if a player has too few cards, the game ends', 'enough-cards'),
        line(`for ${rules.faceDown} face down, then 1 face up`),
        layLines(rules, true, '  '),
      ];
    case 'getTopCard':
      return [line('check that hand[top] holds a card', 'guard'), line('return hand[top]', 'return')];
    case 'removeTopCard':
      return [
        line('check that hand[top] holds a card', 'guard'),
        line(
          slip === 'bin-not-cleared' ? '(hand[top] ← NO_CARD is missing)' : 'hand[top] ← NO_CARD',
          'write',
          'omit',
        ),
        next('top'),
      ];
    case 'addCardToBottom':
      return [
        line('check that hand[bottom] is NO_CARD', 'guard'),
        line('hand[bottom] ← card', 'write'),
        next('bottom'),
      ];
    case 'getCard':
      return [
        line('check that bin index holds a card', 'guard'),
        line('return the card in that bin', 'return'),
      ];
    case 'getText':
      return [
        line('numbers ← "A23456789TJQK"'),
        line('suits ← "CSDH"'),
        line('return numbers[getNumber(card)] + suits[getSuit(card)]', 'return'),
      ];
    case 'getNumber':
      return [line('return card mod 13', 'return')];
    case 'getSuit':
      return [line('return card / 13, rounded down', 'return')];
    case 'isBetter':
      return comparison(program, ring);
  }
}

export const listing = (routine: Routine, program: Program): Line[] =>
  linesOf(routine, program).flatMap((lines) => lines || []);

function cueOf(step: Step): Cue {
  switch (step.kind) {
    case 'call':
    case 'assign':
    case 'omit':
      return step.callee ?? step.kind;
    case 'test':
      return step.test;
    case 'judge':
      return step.judgement.verdict.startsWith('p') ? 'isBetter' : step.judgement.reason;
    case 'shift':
      return step.by === 1 ? 'open' : 'shift';
    default:
      return step.kind;
  }
}

/** Which of its routine's lines a step belongs to. */
export function lineIndex(step: Step, lines: Line[]): number {
  const cue = cueOf(step);
  return lines.findIndex(({ cues, player }) => cues.includes(cue) && (player ?? step.player) === step.player);
}
