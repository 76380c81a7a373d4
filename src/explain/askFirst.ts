// What "Ask first" asks the room before a hand changes, and the answer, both taken from the engine's own steps.

import type { Player } from '../engine/cards';
import type { Picture } from '../engine/game';
import type { Step } from '../engine/steps';
import { counted } from '../words/numbers';
import { noteOn } from './pseudocode/notes';
import { type Wording, wrappedPointer } from './sentences';
import { labelIn } from './unknownCards';

type Line = Step<Picture>;

export interface WriteQuestion {
  player: Player;
  pointer: 'top' | 'bottom' | 'cursor';
  /** How many of the round's lines have run when it is asked, and when it is answered. */
  askedAt: number;
  answeredAt: number;
  /** From the call, or else the first change, to the line that completes the answer. */
  lines: Line[];
}

/** A ring is asked at the call, since its guard names the bin, and is answered once the caller has the pointer. */
function ringQuestion(steps: Line[], index: number, pointer: 'top' | 'bottom'): WriteQuestion {
  const back = steps.findIndex(({ caller }, later) => later > index && caller !== index);
  const answeredAt = back < 0 ? steps.length : back + 1;
  const lines = steps.slice(index, answeredAt);
  return { player: steps[index].player, pointer, askedAt: index + 1, answeredAt, lines };
}

/** A sweep's cursor moves only after all the round's writes, so it has a question of its own. */
function sweepQuestion(steps: Line[], index: number): WriteQuestion | undefined {
  const step = steps[index];
  const opensBin = (line: Line): boolean => line.kind === 'shift' && line.by === 1;
  if (!['shift', 'write', 'destroy', 'advance'].includes(step.kind)) return undefined;
  if (step.routine === 'resetHand' || opensBin(steps[index - 1])) return undefined;
  let answeredAt = index + (opensBin(step) ? 2 : 1);
  while (steps.at(answeredAt)?.kind === 'skip') answeredAt++;
  const lines = steps.slice(index, answeredAt);
  return { player: step.player, pointer: 'cursor', askedAt: index, answeredAt, lines };
}

/** The questions of a round or of the deal, in order. Shuffling and emptying a new array follow no pointer. */
export const writeQuestions = (steps: Line[]): WriteQuestion[] =>
  steps.flatMap((step, index) => {
    if (step.after.hands[0].layout === 'sweep') return sweepQuestion(steps, index) ?? [];
    if (step.kind === 'call' && step.callee === 'removeTopCard') return ringQuestion(steps, index, 'top');
    if (step.kind === 'call' && step.callee === 'addCardToBottom')
      return ringQuestion(steps, index, 'bottom');
    return [];
  });

/** The question, and then all that is needed to work it out. */
export function askAbout({ player, pointer, lines }: WriteQuestion, wording: Wording): string[] {
  const [first] = lines;
  const last = lines[lines.length - 1];
  const hand = `hand${player + 1}`;
  const name = `${pointer}${player + 1}`;
  const picture = first.after.hands[player];
  if (first.kind === 'call') {
    const [at, card] = first.values;
    const event = pointer === 'top' ? 'gives up its top card' : `takes ${labelIn(wording, card)}`;
    return [
      `Which bin is written, and what does ${name} become?`,
      `${hand} ${event}. It has ${counted(picture.bins.length, 'bin')}, and ${name} is ${at}.`,
    ];
  }
  if (first.kind === 'advance')
    return [
      `What does ${name} become?`,
      `${hand} gets ready for the next round, and ${name} is ${first.from}.`,
    ];
  const given = picture.layout === 'sweep' ? `${name} is ${picture.cursor}` : '';
  if (last.kind === 'write') {
    const card = labelIn(wording, last.card);
    if (last.routine === 'resetDecks') return ['Which bin is written?', `${hand} is dealt ${card}.`];
    const which = first === last ? 'second' : 'first';
    return ['Which bin is written?', `${hand} takes ${card}, the ${which} of its two cards, and ${given}.`];
  }
  return last.kind === 'destroy'
    ? ['Which bin is flagged?', `The card that ${hand} played is destroyed, and ${given}.`]
    : ['Which bin loses its card?', `${hand} gives up the card that it played, and ${given}.`];
}

function answerRing({ player, pointer, lines }: WriteQuestion, wording: Wording): string[] {
  const name = `${pointer}${player + 1}`;
  const [, , write, returned, stored] = lines;
  const sum = noteOn(returned, wording)[0];
  const bin = write.kind === 'write' ? `Bin ${write.bin}` : 'No bin';
  const moves = stored.kind === 'assign' ? `${name} becomes ${sum}` : `${name} stays: ${sum} is never stored`;
  const wraps = wrappedPointer(stored) ? ` ${name} wraps around.` : '';
  return [`${bin}, and ${moves}.`, noteOn(write, wording)[1] + wraps];
}

/** The answer, and then why. A call that a guard stops has none: the crash is its answer. */
export function answerTo(question: WriteQuestion, wording: Wording): string[] {
  const { player, pointer, lines } = question;
  if (pointer !== 'cursor') return answerRing(question, wording);
  const [first] = lines;
  const last = lines[lines.length - 1];
  const why = lines.map((line) => noteOn(line, wording)[1]).join(' ');
  if (first.kind === 'advance') {
    const { from, by, to } = first;
    const skips = lines.length - 1;
    const sum = `${from} + ${by} = ${from + by}${wrappedPointer(first) ? ', past the last used bin, so 0' : ''}`;
    const skipped = skips > 0 ? ` From bin ${to} it skips ${counted(skips, 'destroyed card')}.` : '';
    const played = by > 0 ? `It moves past ${counted(by, 'bin')}` : 'Its card has left, so it adds nothing';
    return [
      `cursor${player + 1} becomes ${last.kind === 'skip' ? last.to : to}.`,
      `${played}: ${sum}.${skipped}`,
    ];
  }
  if (last.kind === 'shift') return [`Bin ${last.first - 1}.`, why];
  return [last.kind === 'write' || last.kind === 'destroy' ? `Bin ${last.bin}.` : '', why];
}
