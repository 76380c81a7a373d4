// The expected statuses are model-labelled.
import { describe, expect, test } from 'vitest';
import { testSketch } from '../../src/index';
import { edited, SOLUTIONS, withBody } from '../support/sketches/solutions';

const game = `${withBody(
  SOLUTIONS.plain.text,
  'draw',
  `
  background(255);
  text("Round " + rounds, 20, 20);
  if (countCards(hand1) == 0) text("Player 2 wins!", 20, 60);
  else if (countCards(hand2) == 0) text("Player 1 wins!", 20, 60);
  else if (!paused) doRound();`,
)}
boolean paused;
void mousePressed() {
  if (mouseButton == RIGHT) paused = !paused;
  else if (paused && countCards(hand1) % 52 > 0) doRound();
}
`;

const flowOf = (...edits) => testSketch(edited(game, ...edits)).parts.at(-1);
const inSetup = (statement) => ['size(400, 200);', `size(400, 200); ${statement}`];
const beside = (code) => ['boolean paused;', `boolean paused; ${code}`];
const PLAYS = 'else if (!paused) doRound();';
const saying = (first, second) => [
  ['"Player 1 wins!"', `"${first}" `],
  ['"Player 2 wins!",', `"${second}",`],
];

test('both endings are quoted', () => {
  expect(flowOf()).toMatchObject({
    status: 'right',
    notes: ['When hand1 wins, it shows "Player 1 wins!". When hand2 wins, it shows "Player 2 wins!".'],
  });
});

describe('flow is right', () => {
  test.each([
    ['when it starts paused', [['boolean paused;', 'boolean paused = true;']]],
    ['with a seed of its own', [inSetup('randomSeed(7);')]],
    ['with a round in every 30th frame', [[PLAYS, 'else if (!paused && frameCount % 30 == 0) doRound();']]],
    [
      'with a round each second',
      [
        beside('int last;'),
        [PLAYS, 'else if (!paused && millis() - last > 1000) { last = millis(); doRound(); }'],
      ],
    ],
    [
      'when it pauses by noLoop',
      [['paused = !paused;', '{ paused = !paused; if (paused) noLoop(); else loop(); }']],
    ],
    [
      'when it deals again at the end',
      [['text("Player 1 wins!", 20, 60);', '{ println("Player 1 wins!"); resetDecks(); }']],
    ],
    [
      'when it exits at the end',
      [['text("Player 1 wins!", 20, 60);', '{ println("Player 1 wins!"); exit(); }']],
    ],
    ['with players who count from 0', saying('Player 0 wins', 'Player 1 wins')],
    ['with endings that name the loser as such', saying('Player 2 is out of cards', 'Player 1 loses')],
    [
      'with a tally that always shows',
      [['background(255);', 'text("P1 wins: " + rounds, 0, 0); text("Player 2 wins", 0, 0);']],
    ],
    ['with a guard that throws', [['println("That bin is taken.");', 'throw new RuntimeException("Full");']]],
    [
      'with a dialog for the winner',
      [
        ['final int CARDS', 'import javax.swing.JOptionPane; final int CARDS'],
        ['text("Player 1 wins!", 20, 60);', 'JOptionPane.showMessageDialog(null, "Player 1 wins!");'],
      ],
    ],
  ])('%s', (_, edits) => {
    expect(flowOf(...edits)).toMatchObject({ status: 'right', findings: [] });
  });

  test.each([
    ['a resizable window', [inSetup('surface.setResizable(true);')], 'passed over'],
    ['a class that is never used', [beside('class Chip { int worth; }')], 'passed over'],
    [
      'a PVector for drawing',
      [beside('PVector spot = new PVector(1, 2);'), ['background(255);', 'rect(spot.x, spot.y, 9, 9);']],
      'passed over',
    ],
    ['no handler for the mouse', [['void mousePressed()', 'void unused()']], 'no handler for the mouse'],
    ['a click that plays after the end', [['paused && countCards(hand1) % 52 > 0', 'true']], 'after the end'],
    ['endings in words of its own', saying('North takes it', 'South takes it'), 'is not judged'],
  ])('with a note on %s', (_, edits, words) => {
    const { status, notes } = flowOf(...edits);
    expect([status, notes.join(' ')]).toEqual(['right', expect.stringContaining(words)]);
  });
});

test.each([
  ['wrong', 'never deals', [['  resetDecks();', '']], /deal|resetDecks/],
  [
    'wrong',
    'never plays',
    [
      [PLAYS, ''],
      ['% 52 > 0) doRound();', '% 52 > 0) rounds++;'],
    ],
    /round/,
  ],
  ['wrong', 'deals in every frame', [['background(255);', 'resetDecks();']], /again/],
  [
    'wrong',
    'sees only one ending',
    [['countCards(hand2) == 0', 'false']],
    /After round [\d,]+ hand2 was empty/,
  ],
  ['wrong', 'stops early', [['background(255);', 'if (rounds == 20) exit();']], /round 2\d/],
  [
    'wrong',
    'loses a card',
    [['background(255);', 'if (rounds == 9) top1 = removeTopCard(hand1, top1);']],
    /51 cards/,
  ],
  ['wrong', 'hangs in draw', [['background(255);', 'while (rounds == 5) fill(0);']], /never ends/],
  ['wrong', 'crashes on a click', [['paused = !paused;', 'paused = hand1[52] > 0;']], /click/],
  ['wrong', 'crowns the loser', saying('The winner is player 2', 'P1 wins'), /names the loser/],
  [
    'wrong',
    'always crowns one player',
    saying('Player 1 won', 'Player 1 won'),
    /names the loser|whichever hand/,
  ],
  ['incomplete', 'cannot be paused', [['paused = !paused;', 'fill(0);']], /right click/],
  [
    'incomplete',
    'steps two rounds',
    [['% 52 > 0) doRound();', '% 52 > 0) { doRound(); if (countCards(hand1) % 52 > 0) doRound(); }']],
    /left click/,
  ],
  ['incomplete', 'cannot be resumed', [['paused = !paused;', 'paused = true;']], /right click/],
  ['missing', 'has no setup', [['void setup()', 'void Setup()']], /There is Setup/],
  [
    'unchecked',
    'plays on keys alone',
    [
      [PLAYS, ''],
      ['void mousePressed()', 'void keyPressed()'],
      ['paused && ', ''],
    ],
    /key/,
  ],
  [
    'unchecked',
    'keeps its state in a class',
    [beside('IntList state = new IntList();'), [PLAYS, 'else if (state.size() == 0) doRound();']],
    /outside/,
  ],
])('flow is %s when the sketch %s', (status, _, edits, words) => {
  expect(flowOf(...edits)).toMatchObject({ status, findings: [{ message: expect.stringMatching(words) }] });
});
