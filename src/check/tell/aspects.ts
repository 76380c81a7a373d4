import { ASPECTS, type Aspect, type Report } from '../findings';
import type { Script } from '../solve/script';
import type { Table } from '../solve/table';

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

export function aspectsOf(table: Table, script: Script, dealt: number, wrong?: Aspect): Report['aspects'] {
  const sawDeal = table.hands.every(({ laid }) => laid * 2 >= dealt) && script.faces[0] >= 0;
  const entries = ASPECTS.map((aspect) => {
    if (aspect === wrong)
      return [aspect, { result: 'wrong', sentence: 'This is where the log departs from the rules.' }];
    if (table.aspects[aspect] || (aspect === 'deal' && sawDeal))
      return [aspect, { result: 'right', sentence: wrong ? 'Right, up to the departure.' : TESTED[aspect] }];
    return [
      aspect,
      { result: 'untested', sentence: wrong ? 'Not tested before the departure.' : UNTESTED[aspect] },
    ];
  });
  return Object.fromEntries(entries) as Report['aspects'];
}
