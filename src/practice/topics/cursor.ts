import { NO_CARD, type Player } from '../../engine/cards';
import { cloneGame, finishOf } from '../../engine/game';
import type { HandPicture } from '../../engine/hand';
import { PRESETS } from '../../engine/rules';
import type { StepOf } from '../../engine/steps';
import { wrappedPointer } from '../../explain/sentences';
import { cardLabel } from '../../words/cards';
import { listed } from '../../words/text';
import { demonstrate, FULL, MEDIUM, recordRound, type Round, sceneOf, search } from '../games';
import { noSuchBin } from '../pointerAsks';
import type { Answer, Ask } from '../question';
import type { Maker } from './maker';

const SETTING = "Card Wars' array: one cursor walks over the cards, and a destroyed card stays in its bin.";

type SweepPicture = Extract<HandPicture, { layout: 'sweep' }>;

/** How one cursor gets to its next card, once the round's cards have been dealt with. */
interface Walk {
  before: SweepPicture;
  /** How many bins the round has finished with: none after a loss, one destroyed, or two won. */
  by: number;
  to: number;
  /** What it does, in order. */
  way: string[];
  skips: boolean;
  wraps: boolean;
  first: number;
  last: number;
}

function wayOf(moves: StepOf<'advance' | 'skip'>[]): string[] {
  const way: string[] = [];
  let skipped: number[] = [];
  for (const move of moves) {
    if (move.kind === 'skip') skipped.push(move.from);
    else if (move.by > 0) way.push(`moves past the ${move.by === 1 ? 'bin' : 'two bins'} just played`);
    const wraps = wrappedPointer(move) !== undefined;
    if (skipped.length > 0 && (wraps || move === moves.at(-1))) {
      way.push(`skips ${skipped.length > 1 ? 'bins' : 'bin'} ${listed(skipped)}`);
      skipped = [];
    }
    if (wraps) way.push('goes round the end');
  }
  return way;
}

function walkOf({ steps }: Round, player: Player): Walk {
  const moves = steps.flatMap((step) =>
    (step.kind === 'advance' || step.kind === 'skip') && step.player === player ? step : [],
  );
  const [advance] = moves;
  const first = steps.indexOf(advance);
  const before = steps[first - 1].after.hands[player];
  if (before.layout !== 'sweep' || advance.kind !== 'advance') throw new Error('This hand has no cursor.');
  return {
    before,
    by: advance.by,
    to: moves[moves.length - 1].to,
    way: wayOf(moves),
    skips: moves.length > 1,
    wraps: moves.some((step) => wrappedPointer(step)),
    first,
    last: first + moves.length - 1,
  };
}

function whyNotNext({ before: { bins, destroyed, cursor }, by, wraps }: Walk, given: Answer): string {
  const holds = `Bin ${given} holds ${cardLabel(bins[given])}`;
  if (bins[given] === NO_CARD)
    return `Bin ${given} is empty. After the last used bin, the cursor goes back to bin 0.`;
  if (destroyed[given]) return `${holds}, which is destroyed. It keeps its bin, but the cursor skips it.`;
  if (given >= cursor && given < cursor + by)
    return `${holds}, which was just won. The cursor moves past both won cards, so they are played last.`;
  if (given < cursor && !wraps)
    return `${holds}, behind the cursor. It goes back only after the last used bin.`;
  if (by === 0 && given === cursor + 1)
    return `${holds}, one bin too far: the shift has already brought a live card to the cursor.`;
  return `${holds}, which is live, but the cursor comes to another live card first.`;
}

function cursorAsk(round: Round, player: Player, walk: Walk): Ask {
  const { before, by, to, way, first, last } = walk;
  const { bins, cursor } = before;
  const happened = [
    'That card lost and was taken out, and any later bins have moved left',
    'That card has just been destroyed',
    'That card won, and the two cards are now in that bin and the next',
  ][by];
  return {
    kind: 'bin',
    prompt: `The ${player === 0 ? 'defender' : 'attacker'} played from bin ${cursor}. ${happened}. Which card is played next?`,
    scene: sceneOf({ hands: [{ player, picture: before }], pointers: 'numbers' }),
    hiddenCard: { card: bins[to], caption: 'next card' },
    answer: to,
    because: `The cursor ${way.length > 0 ? way.join(', then ') : 'stays where it is'}: ${cardLabel(bins[to])}, in bin ${to}, is next.`,
    whyNot: (given) => noSuchBin(given, bins.length) ?? whyNotNext(walk, given),
    demonstration: demonstrate(round, first, last, [player]),
  };
}

export const cursor: Maker = ({ level, random }) => {
  const hard = level >= 2;
  const player = random.coin() ? 1 : 0;
  const rules = { ...PRESETS['card-wars'], ...(level === 3 ? FULL : { ...MEDIUM, loseAt: 0 }) };
  const ask = search({ preset: 'card-wars', rules }, random, (game) => {
    const played = cloneGame(game);
    const round = recordRound(played, 'card-wars');
    if (finishOf(played) || played.hands[player].count < 3) return undefined;
    const walk = walkOf(round, player);
    const suits = walk.wraps === hard && walk.skips === level > 0;
    return suits ? cursorAsk(round, player, walk) : undefined;
  });
  return { setting: SETTING, hard, asks: [ask] };
};
