// A second opinion on whether a function behaves rightly. It is told which variables are which, it is written in
// Processing, and it shares nothing with src/code.
import { compile } from '../../../src/processing/compile';
import { Life } from '../../../src/processing/run/lifecycle';
import { Machine } from '../../../src/processing/run/machine';

function claimsOf({ size, noCard, seats: [[h1, t1, b1], [h2, t2, b2]], isReversed }) {
  const anyHand = `int[] h = new int[${size}]; for (int i = 0; i < ${size}; i++) h[i] = random(1) < (n % 11) / 10.0 ? int(random(52)) : ${noCard};
    int p = n % ${size}, c = int(random(52));`;
  const same = 'java.util.Arrays.equals(h, e)';
  const strength = (card) => `(${card} % 13 * 4 ${isReversed ? '-' : '+'} ${card} / 13)`;
  const dealBy = (first) => `${h1} = new int[${size}]; ${h2} = new int[${size}];
    java.util.Arrays.fill(${h1}, ${noCard}); java.util.Arrays.fill(${h2}, ${noCard});
    int held = ${first}; ${t1} = int(random(${size})); ${t2} = int(random(${size}));
    ${b1} = (${t1} + held) % ${size}; ${b2} = (${t2} + 52 - held) % ${size};
    int shift = int(random(52));
    for (int i = 0; i < 52; i++)
      if (i < held) ${h1}[(${t1} + i) % ${size}] = (i * 7 + shift) % 52;
      else ${h2}[(${t2} + i - held) % ${size}] = (i * 7 + shift) % 52;`;
  const isDeck = 'int[] s = sort(d); for (int i = 0; i < 52; i++) if (s[i] != i) return false;';
  return {
    generateDeck:
      'int[] d = generateDeck(); for (int i = 0; i < 52; i++) if (d[i] != i) return false; return d.length == 52;',
    shuffleDeck: `int[] d = new int[52]; for (int i = 0; i < 52; i++) d[i] = i; shuffleDeck(d); ${isDeck}
      int still = 0; for (int i = 0; i < 52; i++) still += int(d[i] == i); return still < 40;`,
    resetHand: `${anyHand} resetHand(h); for (int v : h) if (v != ${noCard}) return false; return true;`,
    resetDecks: `${dealBy('n % 53')} resetDecks(); int[] d = concat(subset(${h1}, 0, 26), subset(${h2}, 0, 26)); ${isDeck}
      for (int v : concat(subset(${h1}, 26), subset(${h2}, 26))) if (v != ${noCard}) return false;
      return ${t1} == 0 && ${t2} == 0 && ${b1} == 26 && ${b2} == 26;`,
    countCards: `${anyHand} int[] e = h.clone(); int k = 0; for (int v : h) k += int(v != ${noCard}); return countCards(h) == k && ${same};`,
    addCardToBottom: `${anyHand} h[p] = c; int[] e = h.clone(); h[p] = ${noCard}; return addCardToBottom(h, p, c) == (p + 1) % ${size} && ${same};`,
    getTopCard: `${anyHand} h[p] = c; int[] e = h.clone(); return getTopCard(h, p) == c && ${same};`,
    removeTopCard: `${anyHand} h[p] = ${noCard}; int[] e = h.clone(); h[p] = c; return removeTopCard(h, p) == (p + 1) % ${size} && ${same};`,
    getSuit: 'return getSuit(n % 52) == n % 52 / 13;',
    getNumber: 'return getNumber(n % 52) == n % 13;',
    getText: `return getText(n % 52).toUpperCase().replace("10", "T").replace("X", "T").equals(
      "" + "A23456789TJQK".charAt(n % 13) + "${isReversed ? 'HDSC' : 'CSDH'}".charAt(n % 52 / 13));`,
    isBetter: `int a = n % 52; for (int b = 0; b < 52; b++) if (a != b && isBetter(a, b) != ${strength('a')} > ${strength('b')}) return false; return true;`,
    doRound: `${dealBy('1 + n % 51')}
      int[][] e = {${h1}.clone(), ${h2}.clone()}; int[] t = {${t1}, ${t2}}, b = {${b1}, ${b2}};
      int x = e[0][t[0]], y = e[1][t[1]], w = ${strength('x')} > ${strength('y')} ? 0 : 1;
      e[0][t[0]] = e[1][t[1]] = ${noCard};
      doRound();
      int first = (w == 0 ? ${h1} : ${h2})[b[w]] == x ? x : y;
      e[w][b[w]] = first; e[w][(b[w] + 1) % ${size}] = x + y - first; b[w] = (b[w] + 2) % ${size};
      return java.util.Arrays.equals(${h1}, e[0]) && java.util.Arrays.equals(${h2}, e[1]) && ${b1} == b[0] && ${b2} == b[1]
        && ${t1} == (t[0] + 1) % ${size} && ${t2} == (t[1] + 1) % ${size};`,
  };
}

export function behavesRightly(solution, text, name) {
  const program = compile([
    { file: 'War.pde', text: `${text}\nboolean witness(int n) { ${claimsOf(solution)[name]} }` },
  ]);
  if (program.problems.length > 0) throw new Error(program.problems[0].message);
  const procedureOf = (wanted) => program.procedures.find((procedure) => procedure.name === wanted);
  const machine = new Machine(program);
  // A game in setup is not played.
  machine.replace(procedureOf('doRound'), () => undefined);
  new Life(machine, 200_000, 0).start();
  machine.replace(procedureOf('doRound'));
  const start = machine.checkpoint();
  return Array.from({ length: 400 }).every((_, n) => {
    machine.restore(start);
    machine.seed(n);
    return machine.call(procedureOf('witness'), [n], 10_000_000).value === true;
  });
}
