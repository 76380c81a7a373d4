import { type Player, PLAYERS } from '../../engine/cards';
import { deckSize } from '../../engine/rules';
import { ASPECTS, type Aspect, type Report } from '../findings';
import { OPENING, type Script, seenIn } from '../solve/script';
import type { Table } from '../solve/table';
import type { Theory } from '../solve/theory';

const TESTED: Record<Aspect, string> = {
  deal: 'The cards shown are those of one deck, each once.',
  comparison: 'The battles go to the right player.',
  order: 'Won cards come back in the right order.',
  ending: 'The game ends when it should, with the right result.',
};

const UNTESTED: Record<Aspect, string> = {
  deal: 'Not all of the deal was shown. Print both hands before round 1.',
  comparison: 'Nothing shows who won a battle. Print the two cards of each round, and who takes them.',
  order: 'No won card was seen again. Give a longer log, or print both hands after each round.',
  ending: 'The log does not reach a result. Play the game out, and print who wins it.',
};

const AS_SET = 'The cards are those of the deal that was set.';

function testsDeal(table: Table, script: Script, theory: Theory): boolean {
  const { deal } = theory;
  const isLaid = (player: Player): boolean =>
    script.faces[0] >= 0 && table.hands[player].laid >= (deal?.[player].length ?? deckSize(theory) / 2);
  if (!deal) return table.aspects.deal || PLAYERS.every(isLaid);
  // A few right cards, or a whole deck, do not show that a set deal was kept to.
  const printed = seenIn(script, 'hand', OPENING);
  return PLAYERS.every((player) => isLaid(player) || printed.some(([seen]) => seen.player === player));
}

export function aspectsOf(table: Table, script: Script, theory: Theory, wrong?: Aspect): Report['aspects'] {
  const tested = { ...table.aspects, deal: testsDeal(table, script, theory) };
  const sentences = theory.deal ? { ...TESTED, deal: AS_SET } : TESTED;
  const entries = ASPECTS.map((aspect) => {
    if (aspect === wrong)
      return [aspect, { result: 'wrong', sentence: 'This is where the log departs from the rules.' }];
    if (tested[aspect])
      return [
        aspect,
        { result: 'right', sentence: wrong ? 'Right, up to the departure.' : sentences[aspect] },
      ];
    return [
      aspect,
      { result: 'untested', sentence: wrong ? 'Not tested before the departure.' : UNTESTED[aspect] },
    ];
  });
  return Object.fromEntries(entries) as Report['aspects'];
}
