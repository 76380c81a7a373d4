// Each language's What to print, in a small right game of Suit War. Every program plays the same fixed shuffle.
import { execSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { PRESETS } from '../../src/engine/rules';
import { check, testSketch } from '../../src/index';
import { functionsFor, LANGUAGES, PRINTS } from '../../src/views/check/prints';
import { SOLUTIONS } from '../support/sketches/solutions';

const folder = mkdtempSync(join(tmpdir(), 'war-table-prints-'));
afterAll(() => rmSync(folder, { recursive: true }));

/** In the syntax that Java, C++ and JavaScript share. */
const GAME = `
  for (int bin = 0; bin < 52; bin++) for (int p = 0; p < 2; p++) hand[p][bin] = bin < 26 ? (bin * 2 + p) * 7 % 52 : -1;
  int coin = 1;
  for (int p = 0; p < 2; p++) printHand(p + 1, hand[p], top[p], bottom[p]);
  for (int round = 1; count[0] > 0 && count[1] > 0; round++) {
    for (int p = 0; p < 2; p++) {
      card[p] = hand[p][top[p]];
      hand[p][top[p]] = -1;
      top[p] = (top[p] + 1) % 52;
      count[p]--;
    }
    printCards(round, text(card[0]), text(card[1]));
    int w = (card[0] % 13) * 52 + card[0] > (card[1] % 13) * 52 + card[1] ? 0 : 1;
    coin = coin * 75 % 65537;
    for (int p = 0; p < 2; p++) {
      hand[w][bottom[w]] = card[(p + coin) % 2];
      bottom[w] = (bottom[w] + 1) % 52;
      count[w]++;
    }
    printWinner(w + 1, count[0], count[1]);
    for (int p = 0; p < 2; p++) printHand(p + 1, hand[p], top[p], bottom[p]);
  }
  printResult(count[0] > 0 ? 1 : 2);`;

const PROGRAMS = {
  java: (prints) => [
    'War.java',
    'javac War.java',
    `public class War { ${prints}
      static String text(int card) { return "" + "A23456789TJQK".charAt(card % 13) + "CSDH".charAt(card / 13); }
      public static void main(String[] words) {
        int[][] hand = new int[2][52];
        int[] top = {0, 0}, bottom = {26, 26}, count = {26, 26}, card = {0, 0};
        ${GAME} } }`,
  ],
  cpp: (prints) => [
    'war.cpp',
    'g++ -std=c++11 -Wall -Werror war.cpp -o war',
    `${prints}
      std::string text(int card) { return {"A23456789TJQK"[card % 13], "CSDH"[card / 13]}; }
      int main() {
        int hand[2][52], top[] = {0, 0}, bottom[] = {26, 26}, count[] = {26, 26}, card[2];
        ${GAME} }`,
  ],
  javascript: (prints) => [
    'war.js',
    'true',
    `${prints}
      const text = (card) => 'A23456789TJQK'[card % 13] + 'CSDH'[Math.floor(card / 13)];
      const hand = [[], []], top = [0, 0], bottom = [26, 26], count = [26, 26], card = [];
      ${GAME.replaceAll(/\bint /g, 'let ')}`,
  ],
  python: (prints) => [
    'war.py',
    'true',
    `${prints}
hands = [[(place * 2 + p) * 7 % 52 for place in range(26)] for p in (0, 1)]
number, coin = 0, 1
while all(hands):
    number, coin = number + 1, coin * 75 % 65537
    cards = [hand.pop(0) for hand in hands]
    print_cards(number, *("A23456789TJQK"[card % 13] + "CSDH"[card // 13] for card in cards))
    winner = cards.index(max(cards, key=lambda card: (card % 13, card)))
    hands[winner] += cards[::-1] if coin % 2 else cards
    print_winner(winner + 1, *map(len, hands))
    for p in (0, 1):
        print_hand(p + 1, hands[p], 0, len(hands[p]))
print_result(1 if hands[0] else 2)
`,
  ],
};

test.each(LANGUAGES)('the prints for %s give a log that passes', (language) => {
  const [file, build, source] = PROGRAMS[language](functionsFor(language, PRESETS['suit-war']));
  writeFileSync(join(folder, file), source);
  const log = execSync(`${build} && ${PRINTS[language].command} 2>&1`, {
    cwd: folder,
    encoding: 'utf8',
    maxBuffer: 2e7,
  });
  const result = check(log);
  expect(result).toMatchObject({ verdict: 'pass', rules: PRESETS['suit-war'] });
  expect(result.tested).toBe(result.rounds);
  expect(log.match(/^hand2:/gm).length).toBeGreaterThanOrEqual(result.rounds);
});

test('they cost a sketch no marks', () => {
  expect(testSketch(SOLUTIONS.plain.text + functionsFor('java', PRESETS['suit-war'])).marks).toBe(25);
});
