// Logs of the engine's games, as programs print them.
import { checkLog } from '../../src/check/checkLog';
import { readLog } from '../../src/check/log';
import { getNumber } from '../../src/engine/cards';
import { finishOf, finishByScore, startGame } from '../../src/engine/game';
import { playRound } from '../../src/engine/round';
import { Trace } from '../../src/engine/steps';
import { NOTATIONS } from './notations';

export const NUMBERS_ALONE = {
  letters: (card) => 'A23456789TJQK'[getNumber(card)],
  aceIsOne: (card) => String(getNumber(card) + 1),
  aceIsFourteen: (card) => String((getNumber(card) || 13) + 1),
};

const handsOf = (game) => game.hands.map((hand) => hand.picture());

/** The deal, each round's pairs, winner and hands, and the result if the game ends within `most` rounds. */
export function playedOut(setup, most = 400) {
  const game = startGame(setup);
  const played = { rules: setup.rules, dealt: handsOf(game), rounds: [], finish: undefined };
  while (!finishOf(game) && game.rounds < Math.min(most, setup.maxRounds)) {
    const trace = new Trace(() => undefined);
    playRound(game, trace);
    const battles = trace.steps.filter(({ kind }) => kind === 'judge');
    const winner = { p1: 1, p2: 2 }[battles.at(-1).judgement.verdict];
    played.rounds.push({ pairs: battles.map(({ cards }) => cards), winner, hands: handsOf(game) });
  }
  const isDecidedByLimit = game.rounds === setup.maxRounds && setup.rules.atLimit === 'most-cards';
  return { ...played, finish: finishOf(game) ?? (isDecidedByLimit ? finishByScore(game) : undefined) };
}

export const resultLine = (finish) =>
  finish === 'draw' ? 'The game is a draw' : `Player ${finish[1]} wins the game`;

export function linesOf({ dealt, rounds, finish }, style = {}) {
  const {
    spell = NOTATIONS.plain,
    winners = true,
    counts = true,
    arrays = false,
    first = 1,
    wars = 'same',
  } = style;
  const handLines = (hands) => [
    ...(counts ? [`Player 1 has ${hands[0].count} cards, Player 2 has ${hands[1].count} cards`] : []),
    ...(arrays && hands[0].layout === 'ring'
      ? hands.map(
          ({ bins, top, bottom }, at) => `hand${at + 1}: ${bins.join(' ')} top=${top} bottom=${bottom}`,
        )
      : []),
  ];
  const lines = handLines(dealt);
  let number = first;
  for (const { pairs, winner, hands } of rounds) {
    const texts = pairs.map((cards) => cards.map(spell).join(' vs '));
    if (wars === 'inline') lines.push(`Round ${number}: ${texts.join(', war! ')}`);
    else
      lines.push(...texts.map((text, at) => `Round ${wars === 'counted' ? number + at : number}: ${text}`));
    number += wars === 'counted' || wars === 'skipped' ? pairs.length : 1;
    if (winners && winner) lines.push(`Player ${winner} wins the round`);
    lines.push(...handLines(hands));
  }
  return finish ? [...lines, resultLine(finish)] : lines;
}

export const reportOn = (text, rules, deal?) => checkLog(readLog(text), rules, deal);
