import { logFor } from './cases';
import { diceFor } from './dice';

const SCRAPS = [
  ...'* -1 null 0 52 99999999999999999999 1e9 3.5 AC 10♥ Joker vs wins WAR! : | [ ] ( , % \t \0 🂡 é'.split(
    ' ',
  ),
  ...[
    'Player 3',
    'Round 0:',
    'top = 77',
    'hand1:',
    'Game over',
    'Segmentation fault',
    'constructor',
    '__proto__',
  ],
  ...['\n', '\n', '\n', '\r', '\x1b['],
];

const MISHAPS = {
  'cut short': (text, { below }) => text.slice(0, below(text.length)),
  'start missing': (text, { below }) => text.slice(below(text.length)),
  'lines missing': (text, { oneIn }) => text.replace(/.*\r?\n/g, (line) => (oneIn(8) ? '' : line)),
  'lines doubled': (text, { oneIn }) => text.replace(/.*\r?\n/g, (line) => (oneIn(8) ? line + line : line)),
  'lines shuffled': (text, { shuffle }) => shuffle(text.split('\n')).join('\n'),
  'on one line': (text) => text.replace(/\s+/g, ' '),
  'numbers changed': (text, { oneIn, below }) =>
    text.replace(/\d+/g, (was) => (oneIn(10) ? below(70) - 2 : was)),
  'words changed': (text, { oneIn, pick }) =>
    text.replace(/\S+/g, (was) => (oneIn(20) ? pick(...SCRAPS) : was)),
  'two programs': (text, { below }) => text + logFor(below(1000)).slice(0, 3000),
  scraps: (_, { below, pick }) => Array.from({ length: below(200) }, () => pick(...SCRAPS)).join(' '),
};

/** A correct log after an accident in copying it, or no log at all. */
export function mangledLogFor(seed) {
  const dice = diceFor('mangle', seed);
  const mishap = dice.pick(...Object.keys(MISHAPS));
  return { mishap, text: MISHAPS[mishap](logFor(seed).slice(0, 6000), dice) };
}
