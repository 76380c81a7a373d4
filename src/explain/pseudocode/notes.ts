import { type Card, getNumber, getPoints, getSuit, getText, NO_CARD } from '../../engine/cards';
import type { Picture } from '../../engine/game';
import { getHeight } from '../../engine/judge';
import { layoutOf } from '../../engine/rules';
import type { Routine, Step, StepOf } from '../../engine/steps';
import { cardLabel, NUMBER_NAMES, SUIT_NAMES } from '../../words/cards';
import { counted } from '../../words/numbers';
import { capitalised, listed } from '../../words/text';
import {
  explainAside,
  explainBattle,
  explainPickup,
  explainShortWar,
  type Wording,
  wrappedPointer,
} from '../sentences';
import { isUnknown, labelIn, STAND_IN, textIn, UNKNOWN } from '../unknownCards';
import { verdictIn } from './decisions';

/** A line with its real values filled in, and the same in plain words. */
type Note = [value: string, sentence: string];

const PURPOSES: Record<Routine, string> = {
  main: 'plays the game',
  resetDecks: 'makes a deck and deals it',
  generateDeck: 'fills the deck in order',
  shuffleDeck: 'mixes the deck by swapping cards',
  resetHand: 'empties every bin of hand#',
  countCards: 'counts the cards in hand#',
  doRound: 'plays one round',
  doWar: 'lays the cards of a war',
  shuffleHand: 'mixes the cards that player # has won',
  getTopCard: 'reads the top card of hand#',
  removeTopCard: 'takes the top card out of hand#',
  addCardToBottom: 'puts a card under hand#',
  getCard: 'reads the card at cursor#',
  getText: 'turns card# into text',
  getNumber: 'finds the number of card#',
  getSuit: 'finds the suit of card#',
  isBetter: 'compares the two cards',
};

const TAKE_A_CARD_APART: Routine[] = ['getText', 'getNumber', 'getSuit'];

const isRing = ({ rules }: Wording): boolean => layoutOf(rules) === 'ring';

/** A card as its layout stores it: an integer in a ring, an object in a sweep. */
const raw = (card: Card, wording: Wording): string =>
  isRing(wording) && card !== NO_CARD && !isUnknown(wording, card) ? String(card) : textIn(wording, card);

const named = (card: Card, wording: Wording): string =>
  isRing(wording) && !isUnknown(wording, card) ? `${card} (${cardLabel(card)})` : labelIn(wording, card);

function noteCall({ callee, values, player }: StepOf<'call'>, wording: Wording): Note {
  const purpose = PURPOSES[callee].replace('#', String(player + 1));
  if (callee === 'isBetter' && !isRing(wording))
    return [`${values.map((card) => textIn(wording, card)).join(' > ')}?`, `The > operator ${purpose}.`];
  const names: Partial<Record<Routine, string[]>> = {
    getTopCard: ['top'],
    removeTopCard: ['top'],
    addCardToBottom: ['bottom', 'card'],
    getCard: ['index'],
    getText: ['card'],
    getNumber: ['card'],
    getSuit: ['card'],
    isBetter: ['card1', 'card2'],
  };
  const given = (names[callee] ?? []).map(
    (name, index) =>
      `${name} ${name.startsWith('card') && isUnknown(wording, values[index]) ? UNKNOWN : values[index]}`,
  );
  return [given.join(', '), `Call ${callee}, which ${purpose}.`];
}

function noteReturn(
  { routine, from, value, player, after }: StepOf<'return', Picture>,
  wording: Wording,
): Note {
  const hand = `hand${player + 1}`;
  if (TAKE_A_CARD_APART.includes(routine) && isUnknown(wording, from)) return [UNKNOWN, STAND_IN];
  switch (routine) {
    case 'countCards':
      return [String(value), `${hand} has ${counted(value, 'bin')} in use.`];
    case 'getText':
      return [
        `${from} is "${getText(from)}"`,
        `Two tables, of numbers and of suits, spell ${from} as ${getText(from)}.`,
      ];
    case 'getNumber':
      return [`${from} % 13 = ${value}`, `Card ${from} has number ${value}, the ${NUMBER_NAMES[value]}.`];
    case 'getSuit':
      return [`${from} / 13 = ${value}`, `Card ${from} has suit ${value}, ${SUIT_NAMES[value]}.`];
    case 'getTopCard':
    case 'getCard':
      return [
        `${hand}[${from}] = ${raw(value, wording)}`,
        `Bin ${from} holds ${named(value, wording)}. Reading it changes nothing.`,
      ];
    default: {
      const { length } = after.hands[player].bins;
      const sum = `(${from} + 1) % ${length} = ${value}`;
      if (value === length)
        return [`${from} + 1 = ${value}`, `With no mod, this returns ${value}, and there is no such bin.`];
      const how =
        value === 0 ? `Bin ${from} is the last, so mod wraps the answer to 0.` : `The next bin is ${value}.`;
      return [sum, `${how} The pointer moves only when the caller stores it.`];
    }
  }
}

function noteAssign(step: StepOf<'assign'>, wording: Wording): Note {
  const { callee, value } = step;
  const player = step.player + 1;
  if (callee === 'generateDeck')
    return [counted(value, 'card'), 'The typed cards take the place of a shuffled deck.'];
  if (callee === 'getTopCard' || callee === 'getCard') {
    return [`card${player} = ${raw(value, wording)}`, `card${player} now holds ${named(value, wording)}.`];
  }
  const pointer = `${callee === 'removeTopCard' ? 'top' : 'bottom'}${player}`;
  const moves = wrappedPointer(step) ? 'wraps around to bin 0' : `moves to bin ${value}`;
  return [`${pointer} = ${value}`, `The caller stores the answer, and ${pointer} ${moves}.`];
}

function noteGuard({ bin, found, passed, player }: StepOf<'guard'>, wording: Wording): Note {
  const place = `hand${player + 1}[${bin}]`;
  if (found === undefined) return [`${place} does not exist`, `There is no bin ${bin}, so the check fails.`];
  const holds = found === NO_CARD ? 'is empty' : `holds ${named(found, wording)}`;
  return [
    `${place} is ${raw(found, wording)}`,
    `Bin ${bin} ${holds}, so the check ${passed ? 'passes' : 'fails'}.`,
  ];
}

function noteWrite({ bin, card, player, routine }: StepOf<'write'>, wording: Wording): Note {
  const hand = `hand${player + 1}`;
  const value = `${hand}[${bin}] = ${card === NO_CARD ? NO_CARD : raw(card, wording)}`;
  if (card !== NO_CARD)
    return [value, `${capitalised(named(card, wording))} goes into bin ${bin} of ${hand}.`];
  const why =
    routine === 'resetHand' && isRing(wording)
      ? ' A new array holds zeros, and 0 would be the ace of clubs.'
      : '';
  return [value, `Bin ${bin} of ${hand} gets NO_CARD, shown as *.${why}`];
}

function noteTest({ test, cards, holds }: StepOf<'test'>, wording: Wording): Note {
  if (isUnknown(wording, ...cards)) return [`${UNKNOWN}: ${holds}`, STAND_IN];
  const [one, two] = cards.map(getText);
  const not = holds ? '' : 'not ';
  switch (test) {
    case 'eleven': {
      const points = cards.map(getPoints);
      return [
        `${one} + ${two} == 11 is ${holds}`,
        `Their points make ${points.join(' + ')} = ${points[0] + points[1]}.`,
      ];
    }
    case 'tie':
    case 'same-number': {
      const sides = isRing(wording) ? cards.map(getNumber) : [one, two];
      return [sides.join(holds ? ' == ' : ' != '), `The numbers are ${not}equal.`];
    }
    case 'ace-two':
      return [`${one}, ${two}: ${holds}`, `This is ${not}an ace against a two.`];
    case 'same-suit':
      return [
        cards.map((card) => SUIT_NAMES[getSuit(card)]).join(holds ? ' == ' : ' != '),
        `The suits are ${not}the same.`,
      ];
    case 'higher': {
      const heights = cards.map((card) => getHeight(wording.rules, card));
      const sides = isRing(wording) ? heights : [one, two];
      const ace = heights.includes(13) && isRing(wording) ? ' A high ace counts as 13.' : '';
      return [`${sides.join(' > ')} is ${holds}`, `${cardLabel(cards[0])} is ${not}the higher card.${ace}`];
    }
  }
}

function noteJudge(step: StepOf<'judge'>, wording: Wording): Note {
  const { verdict } = step.judgement;
  const compared = step.cards.map((card) => textIn(wording, card)).join(verdict === 'p1' ? ' > ' : ' < ');
  const decision = isRing(wording) ? String(verdict === 'p1') : compared;
  const value = verdict.startsWith('p') ? decision : verdict;
  return [value, explainBattle(step, wording.rules, wording)];
}

function noteShift({ by, first, last, player }: StepOf<'shift'>): Note {
  const hand = `hand${player + 1}`;
  const change = by === 1 ? `Bin ${first} of ${hand} opens` : `The card in bin ${first - 1} leaves ${hand}`;
  if (first > last) return ['nothing to shift', `${change}; no later bin has to move.`];
  const side = by === 1 ? 'right' : 'left';
  return [
    `${hand}[${first}..${last}] ${by === 1 ? '→' : '←'}`,
    `${change}: bins ${first} to ${last} move one to the ${side}.`,
  ];
}

/** The step's own value, and a sentence that also covers any verdict within it. */
export function noteOn(step: Step<Picture>, wording: Wording): Note {
  const [value, sentence] = noteAction(step, wording);
  const verdict = verdictIn(step, wording)?.sentence;
  return [value, verdict ? `${sentence} ${verdict}` : sentence];
}

function noteAction(step: Step<Picture>, wording: Wording): Note {
  const player = step.player + 1;
  const label = (card: Card): string => labelIn(wording, card);
  const text = (card: Card): string => textIn(wording, card);
  switch (step.kind) {
    case 'line':
      return ['', ''];
    case 'call':
      return noteCall(step, wording);
    case 'return':
      return noteReturn(step, wording);
    case 'assign':
      return noteAssign(step, wording);
    case 'guard':
      return noteGuard(step, wording);
    case 'write':
      return noteWrite(step, wording);
    case 'test':
      return noteTest(step, wording);
    case 'judge':
      return noteJudge(step, wording);
    case 'shift':
      return noteShift(step);
    case 'omit':
      return step.callee
        ? [
            `${step.value} is dropped`,
            `The function returned ${step.value}, but nothing stores it, so bottom${player} stays put.`,
          ]
        : ['the card stays', 'The card is played, but its bin is not cleared.'];
    case 'generate':
      return [
        `deck[${step.bin}] = ${raw(step.card, wording)}`,
        `Bin ${step.bin} of the deck gets ${named(step.card, wording)}.`,
      ];
    case 'pick':
      return [
        `i = ${step.bin}, j = ${step.picked}`,
        `Out of ${counted(step.choices, 'place')}, chance picks ${step.picked}.`,
      ];
    case 'swap': {
      const [here, there] = step.bins;
      return [
        `[${here}] ↔ [${there}]`,
        here === there ? `Bin ${here} swaps with itself.` : `Bins ${here} and ${there} swap their cards.`,
      ];
    }
    case 'start':
      return step.routine === 'main'
        ? ['dealt', 'The cards are dealt.']
        : ['0', 'Both hands are empty, and every pointer is at bin 0.'];
    case 'deal':
      return [
        `deck[${step.bin}] = ${raw(step.card, wording)}`,
        `${capitalised(named(step.card, wording))} is next, for ${wording.names[step.player]}.`,
      ];
    case 'continue':
      return [listed(step.counts), 'Nobody has lost, so there is another round.'];
    case 'show':
      return [
        step.cards.map(text).join(' '),
        `${capitalised(label(step.cards[0]))} meets ${label(step.cards[1])}.`,
      ];
    case 'enough-cards':
      return [
        `${listed(step.counts)}; need ${step.needed}`,
        explainShortWar(step, wording) ?? 'Both players can fight the war.',
      ];
    case 'coin':
      return [
        `${step.tails ? 'tails' : 'heads'}: ${step.order.map((card) => raw(card, wording)).join(', ')}`,
        explainPickup(step, wording),
      ];
    case 'order':
      return [step.order.map((card) => raw(card, wording)).join(', '), explainPickup(step, wording)];
    case 'aside':
      return [`aside${player} has ${step.total}`, explainAside(step, wording)];
    case 'destroy':
      return step.bin === undefined
        ? [
            step.cards.map((card) => raw(card, wording)).join(', '),
            `Player ${player}'s ${listed(step.cards.map(label)).replace(/^an /, '')} will not be back.`,
          ]
        : [
            `~${text(step.cards[0])}`,
            `${capitalised(label(step.cards[0]))} stays in bin ${step.bin}, flagged as destroyed.`,
          ];
    case 'advance': {
      const wraps = wrappedPointer(step)
        ? 'is past the last used bin, so it wraps to bin 0'
        : `is at bin ${step.to}`;
      return [
        `${step.from} + ${step.by} → ${step.to}`,
        `cursor${player} moves past ${counted(step.by, 'bin')} and ${wraps}.`,
      ];
    }
    case 'skip':
      return [
        `skip ${text(step.card)} → ${step.to}`,
        `${capitalised(label(step.card))} in bin ${step.from} is destroyed, so cursor${player} skips to bin ${step.to}.`,
      ];
    case 'count':
      return [`rounds = ${step.rounds}`, `Round ${step.rounds} is over.`];
  }
}

export const decodeCard = (card: Card): string =>
  `${card} / 13 = ${getSuit(card)} ${SUIT_NAMES[getSuit(card)]}, ${card} % 13 = ${getNumber(card)} ${NUMBER_NAMES[getNumber(card)]}`;
