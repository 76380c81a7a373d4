// The two sketches that a student can start from. Neither is a solution.

import { firstLineOf, FUNCTION_NAMES, type FunctionName, SIGNATURES, taskOf } from './handout';

const OPENING = `// Suit War. A card is an int from 0 to 51: clubs,
// spades, diamonds and hearts, each from ace to king.
final int CARDS = 52;
final int NO_CARD = -1;
final String[] NUMBERS = {"A", "2", "3", "4", "5", "6",
  "7", "8", "9", "T", "J", "Q", "K"};
final String[] SUITS = {"C", "S", "D", "H"};

// A hand's next card is in bin top, and a card that
// it wins goes into bin bottom.
int[] hand1 = new int[CARDS];
int[] hand2 = new int[CARDS];
int top1, bottom1;
int top2, bottom2;
int rounds;
boolean paused = true;

void setup() {
  size(400, 200);
  resetDecks();
}

void draw() {
  background(20, 98, 74);
  textSize(20);
  text("Round " + rounds, 20, 40);
  text(countCards(hand1) + " cards", 20, 100);
  text(countCards(hand2) + " cards", 220, 100);
  if (countCards(hand1) == 0) {
    text("Player 2 wins!", 20, 160);
  } else if (countCards(hand2) == 0) {
    text("Player 1 wins!", 20, 160);
  } else if (paused) {
    text("Left click: a round. Right: play.", 20, 160);
  } else {
    doRound();
  }
}

void mousePressed() {
  if (mouseButton == RIGHT) {
    paused = !paused;
  } else if (countCards(hand1) > 0 && countCards(hand2) > 0) {
    doRound();
  }
}
`;

const STUB_RESULTS: Record<string, string> = { int: '0', 'int[]': 'null', boolean: 'false', String: '""' };

const commentOn = (name: FunctionName): string =>
  `It must ${taskOf(name)}.`.replace(/(.{1,52})(?: |$)/g, '// $1\n');

function sketchWith(bodies: Partial<Record<FunctionName, string[]>>): string {
  const functions = FUNCTION_NAMES.map((name) => {
    const result = STUB_RESULTS[SIGNATURES[name].returns];
    const body = bodies[name] ?? (result ? [`return ${result};`] : []);
    return `${commentOn(name)}${firstLineOf(name)} {\n${body.map((line) => `  ${line}\n`).join('')}}\n`;
  });
  return [OPENING, ...functions].join('\n');
}

export const STUBS = sketchWith({});

export const EXAMPLE = sketchWith({
  addCardToBottom: [
    'if (hand[bottom] != NO_CARD) println("That bin is taken.");',
    'hand[bottom] = card;',
    'return bottom + 1;',
  ],
  getSuit: ['return card / 13;'],
  getNumber: ['return card % 13;'],
});
