import { type Card, getPoints, getSuit, opponent, type Pair } from '../engine/cards';
import type { Ending } from '../engine/ending';
import type { Picture } from '../engine/game';
import type { Preset, Rules } from '../engine/rules';
import type { Step, StepOf } from '../engine/steps';
import { cardLabel, numberLabel, SUIT_NAMES } from '../words/cards';
import { does, isPronoun } from '../words/names';
import { counted, grouped } from '../words/numbers';
import { capitalised, listed } from '../words/text';
import { isUnknown, labelIn, type Unknowns } from './unknownCards';

/** What the wording of a game depends on. */
export interface Wording extends Unknowns {
  preset: Preset;
  rules: Rules;
  names: Pair<string>;
}

export const WAR_CRY = 'This is war!';
export const BATTLE_CRY = 'Battle commence!';

export function explainBattle(
  { cards, judgement: { verdict, reason } }: Pick<StepOf<'judge'>, 'cards' | 'judgement'>,
  rules: Rules,
  unknowns: Unknowns = {},
): string {
  const labels = cards.map((card) => labelIn(unknowns, card));
  if (isUnknown(unknowns, ...cards)) {
    const result = {
      p1: 'the first wins',
      p2: 'the second wins',
      war: 'it is war',
      destroy: 'both are destroyed',
    };
    return `${capitalised(labels.join(' meets '))}; with a stand-in for what the log never showed, ${result[verdict]}.`;
  }
  const both = listed(labels);
  if (verdict === 'war') return `${both} have the same number: war!`;
  if (verdict === 'destroy') {
    const why =
      reason === 'eleven' ? `${cards.map(getPoints).join(' + ')} makes 11` : 'their numbers are equal';
    return `${both} are destroyed: ${why}.`;
  }
  const [winner, loser] = verdict === 'p1' ? cards : [cards[1], cards[0]];
  const aceNote = cards.some((card) => numberLabel(card) === 'A') ? `, and aces are ${rules.ace}` : '';
  let why = `${rules.compare === 'rank' ? '' : 'in different suits '}the higher card wins${aceNote}`;
  if (reason === 'same-suit') why = `in the same suit the lower card wins${aceNote}`;
  if (reason === 'same-number') {
    why = `the numbers are equal, and ${SUIT_NAMES[getSuit(winner)]} beat ${SUIT_NAMES[getSuit(loser)]}`;
  }
  if (reason === 'ace-two') {
    why =
      numberLabel(winner) === 'A'
        ? 'in the same suit an ace beats a two'
        : 'in different suits a two beats an ace';
  }
  return `${cardLabel(winner)} beats ${cardLabel(loser)}: ${why}.`;
}

/** Why a war cannot be fought, if it cannot. */
export function explainShortWar(
  { counts, needed }: StepOf<'enough-cards'>,
  { names }: Wording,
): string | undefined {
  const short = names.filter((_, player) => counts[player] < needed);
  if (short.length === 0) return undefined;
  return `A war takes ${counted(needed, 'more card')} each, and ${listed(short)} ${short.length > 1 || isPronoun(short[0]) ? 'have' : 'has'} too few.`;
}

export function explainPickup(step: StepOf<'coin' | 'order'>, wording: Wording): string {
  const takes = does(wording.names[step.player], 'take');
  if (step.order.length > 2) return `${takes} all ${step.order.length} cards.`;
  const first = labelIn(wording, step.order[0]);
  return `${takes} both; ${step.kind === 'coin' ? `the coin puts ${first} under first` : `${first} goes under first`}.`;
}

export const explainAside = ({ player, cards, total }: StepOf<'aside'>, { names }: Wording): string =>
  `${does(names[player], 'set')} ${cards.length > 2 ? `all ${cards.length} cards` : 'both'} aside, which makes ${total} there.`;

/** The pointer that this step sends back to bin 0, if any. */
export function wrappedPointer(step: Step): string | undefined {
  if (step.kind === 'assign' && step.value === 0) {
    if (step.callee === 'removeTopCard') return `top${step.player + 1}`;
    if (step.callee === 'addCardToBottom') return `bottom${step.player + 1}`;
  }
  const moved = step.kind === 'advance' ? step.by : 1;
  if ((step.kind === 'advance' || step.kind === 'skip') && step.to < step.from + moved)
    return `cursor${step.player + 1}`;
  return undefined;
}

/** The news from the arrays in these steps. */
function arrayNews(steps: readonly Step[], wording: Wording): string | undefined {
  const wrapped = [...new Set(steps.flatMap((step) => wrappedPointer(step) ?? []))];
  const skipped = steps.flatMap((step) => (step.kind === 'skip' ? labelIn(wording, step.card) : []));
  const shuffler = steps.find((step) => step.kind === 'call' && step.callee === 'shuffleHand');
  if (wrapped.length > 0) return `${listed(wrapped)} wrap${wrapped.length > 1 ? '' : 's'} around to bin 0.`;
  if (skipped.length > 0) return `The cursor skips the destroyed ${listed(skipped).replace(/^an /, '')}.`;
  return shuffler && `${wording.names[shuffler.player]} shuffled first.`;
}

/** Why the round has gone as it has so far: the latest battle, and then what came of it. */
export function tellRound(
  steps: readonly Step[],
  wording: Wording,
): { why?: string; result?: string; arrays?: string } {
  let why: string | undefined;
  let result: string | undefined;
  for (const step of steps) {
    if (step.kind === 'judge') why = explainBattle(step, wording.rules, wording);
    if (step.kind === 'enough-cards') result = explainShortWar(step, wording);
    if (step.kind === 'coin' || step.kind === 'order') result = explainPickup(step, wording);
    if (step.kind === 'aside') result = explainAside(step, wording);
    if (step.kind === 'destroy' && step.cards.length > 1)
      result = 'Every card laid this round leaves the game.';
  }
  return { why, result, arrays: arrayNews(steps, wording) };
}

export function tellOpening({ preset, names }: Wording): string {
  if (preset !== 'card-wars') return 'The cards are dealt.';
  return `${WAR_CRY} ${does(names[0], 'defend')} the country against ${names[1]}. ${BATTLE_CRY}`;
}

/** The count that decided the game, if one did: ", with 30 cards aside to 18". */
function tellScore({ aside, held }: Ending): string {
  const scores = aside ?? held;
  if (!scores) return '';
  const most = `${counted(Math.max(...scores), 'card')} ${aside ? 'aside' : 'in hand'}`;
  return `${held ? ', the limit' : ''}, with ${most} ${scores[0] === scores[1] ? 'each' : `to ${Math.min(...scores)}`}`;
}

export function tellEnding(ending: Ending, { preset, names }: Wording): string {
  const { outcome, rounds, loop } = ending;
  const length = counted(rounds, 'round');
  if (loop)
    return `Proved: round ${grouped(rounds)} repeats round ${grouped(loop.start)}, so this game never ends.`;
  if (outcome === 'undecided')
    return `The game is undecided: it has reached the limit of ${length} with no winner.`;
  const result =
    outcome === 'draw'
      ? `It is a draw after ${length}${tellScore(ending)}.`
      : `${does(names[outcome === 'p1' ? 0 : 1], 'win')} after ${length}${tellScore(ending)}.`;
  if (preset !== 'card-wars') return result;
  const story = {
    p1: 'Congratulations: you keep your old country!',
    p2: 'Congratulations: you have a new country!',
    draw: `${does(names[0], 'keep')} the country.`,
  };
  return `Game over. ${result} ${story[outcome as keyof typeof story]}`;
}

/** Explains top == bottom, which holds for a full ring and for an empty one. */
export function explainMeetingPointers({ hands }: Picture): string | undefined {
  const meet = hands.map((hand) => hand.layout === 'ring' && hand.top === hand.bottom);
  const full = hands.findIndex((hand, player) => meet[player] && hand.count === hand.bins.length);
  if (full === 0 || full === 1) {
    return `top == bottom in full hand${full + 1} and in empty hand${opponent(full) + 1}: only a count tells them apart.`;
  }
  const empty = hands.findIndex((hand, player) => meet[player] && hand.count === 0);
  return empty < 0
    ? undefined
    : `top${empty + 1} == bottom${empty + 1}: hand${empty + 1} is empty. A full hand has that too.`;
}

/** Recalls the wars of a round whose cards have left the table, from the cards that began each. */
export function tellWars(wars: readonly Pair<Card>[], unknowns: Unknowns): string | undefined {
  if (wars.length === 0) return undefined;
  const tie = listed(wars[0].map((card) => labelIn(unknowns, card)));
  return wars.length === 1
    ? `There was a war over ${tie}.`
    : `There were ${grouped(wars.length)} wars in a row, the first over ${tie}.`;
}

export const tellLeftOnTable = (cards: number): string =>
  `Nobody wins the ${cards} cards on the table, so they stay there.`;
