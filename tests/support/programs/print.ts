import { NO_CARD } from './hands';
import { cardText } from './notations';
import { suitOf } from './program';

const javaTrace = (exception) => [
  `Exception in thread "main" ${exception}`,
  '\tat War.doRound(War.java:71)',
  '\tat War.main(War.java:18)',
];
const pythonTrace = (source, error) => [
  'Traceback (most recent call last):',
  '  File "war.py", line 64, in <module>',
  `    ${source}`,
  error,
];

const CRASHES = {
  'java bounds': ({ index, length }) =>
    javaTrace(`java.lang.ArrayIndexOutOfBoundsException: Index ${index} out of bounds for length ${length}`),
  'processing bounds': ({ index }) => [`ArrayIndexOutOfBoundsException: ${index}`],
  'python bounds': () => pythonTrace('hand[bottom] = card', 'IndexError: list assignment index out of range'),
  'java empty': () => javaTrace('java.lang.IndexOutOfBoundsException: Index 0 out of bounds for length 0'),
  'python empty': () => pythonTrace('pot.append(hand.pop(0))', 'IndexError: pop from empty list'),
  'js empty': () => [
    "TypeError: Cannot read properties of undefined (reading 'rank')",
    '    at playRound (war.js:48:17)',
  ],
};

const inRows = (items, width) =>
  Array.from({ length: Math.ceil(items.length / width) }, (_, row) =>
    items.slice(row * width, (row + 1) * width),
  );

/** The phrases of one style. Each gives text or a list of lines. */
function phrasesFor({ rules }, style) {
  const names = style.names.split('/');
  const both = (phrase) => [0, 1].map(phrase);
  const does = (player, verb) =>
    `${names[player]} ${names[player] === 'You' ? verb.replace(/^has/, 'have').replace(/^(\w+)s\b/, '$1') : verb}`;
  const whose = (player) => (names[player] === 'You' ? 'Your' : `${names[player]}'s`);

  function card(id) {
    const text = cardText(id, style.notation, rules.ace);
    return style.colour && suitOf(id) >= 2 ? `\x1b[31m${text}\x1b[0m` : text;
  }

  function pair({ up, claim }) {
    const plays = (player) =>
      `${style.verb === ':' ? `${names[player]}:` : does(player, style.verb)} ${card(up[player])}`;
    const owned = (player) => `${whose(player)} ${card(up[player])}`;
    if (style.layout === 'versus') return [up.map(card).join(' vs ')];
    if (style.layout === 'labelled') return [both(plays).join(', ')];
    if (style.layout === 'lines') return both(plays);
    return [
      typeof claim === 'number' ? `${owned(claim)} beats ${owned(1 - claim)}` : both(owned).join(' meets '),
    ];
  }

  function result(claim, isPairShown) {
    if (claim === 'war') return ['WAR!'];
    if (!style.claim) return [];
    if (claim === 'destroy')
      return [rules.sumEleven ? 'Both cards are destroyed' : 'Tie, both are discarded'];
    if (!isPairShown) return [does(claim, 'wins the war')];
    if (style.claim === 'beats') return [];
    return [style.claim === 'Winner:' ? `Winner: ${names[claim]}` : does(claim, style.claim)];
  }

  function counts(numbers) {
    if (style.countWords === 'has')
      return both((player) => `${does(player, 'has')} ${numbers[player]} cards`);
    if (style.countWords === 'left') return [`Cards left: ${numbers.join(' - ')}`];
    return [both((player) => `${names[player]}: ${numbers[player]} cards`).join(' | ')];
  }

  function hand({ cards, bins, top, bottom }, player) {
    if (style.arrays) {
      const texts = bins.map((bin) => (bin === NO_CARD ? style.emptyBin : cardText(bin, style.binNotation)));
      const pointers =
        style.arrays === 'pointers' ? [`top${player + 1} = ${top}, bottom${player + 1} = ${bottom}`] : [];
      return [`hand${player + 1}: ${texts.join(' ')}`, ...pointers];
    }
    const label = `${whose(player)} hand:`;
    const texts = cards.map(card);
    if (style.hands === 'column') return [label, ...texts];
    if (style.hands === 'wrapped') return [label, ...inRows(texts, 7).map((row) => row.join(', '))];
    return style.hands ? [`${label} [${texts.join(', ')}]`] : [];
  }

  function ending(outcome, rounds) {
    if (outcome === 'draw') return 'The game is a draw.';
    const winner = outcome === 'p1' ? 0 : 1;
    return {
      'wins the game!': does(winner, 'wins the game!'),
      'Game over': `Game over. ${does(winner, 'wins')}!`,
      after: `${names[winner]} won the game after ${rounds} rounds.`,
      'The winner is': `The winner of the game is ${names[winner]}`,
    }[style.ending];
  }

  return {
    pair,
    result,
    counts,
    ending,
    banner: ['====================', '   Welcome to War', '====================', names.join(' versus '), ''],
    hands: (state) => state.hands.flatMap(hand),
    scores: (scores) => `Score: ${both((player) => `${names[player]} ${scores[player]}`).join(', ')}`,
    faceDown: (cards, player) => `${does(player, 'puts')} face down: ${cards.map(card).join(', ')}`,
    shuffles: (player) => `${does(player, 'shuffles')} the won cards`,
    short: (player) => `${does(player, 'has')} too few cards for a war`,
  };
}

function roundLines(round, style, say) {
  const lines = style.saysShuffles ? round.reshuffled.map(say.shuffles) : [];
  const isOneLine = style.layout === 'versus' || style.layout === 'labelled';
  const heading = style.heading.replace('#', round.number);
  const sharesLine = heading.endsWith(':') && style.layout !== 'lines' && style.counts !== 'before';
  if (heading && !sharesLine) lines.push(heading);
  if (style.counts === 'before') lines.push(...say.counts(round.before));

  round.battles.forEach((battle, wars) => {
    const isShown = wars === 0 || style.wars !== 'pair-hidden';
    if (style.wars === 'face-down-shown')
      lines.push(
        ...battle.down.flatMap((cards, player) => (cards.length ? say.faceDown(cards, player) : [])),
      );
    const pair = isShown ? say.pair(battle) : [];
    const during = wars === 0 && style.counts === 'during' ? say.counts(battle.counts) : [];
    const result = say.result(battle.claim, isShown);
    if (wars === 0 && sharesLine) pair[0] = `${heading} ${pair[0]}`;
    if (isOneLine && during.length === 0 && isShown) lines.push([...pair, ...result].join(' -> '));
    else lines.push(...pair, ...during, ...result);
  });

  if (round.short) lines.push(...[0, 1].filter((player) => round.short[player]).map(say.short));
  if (round.after) {
    if (style.counts === 'after') lines.push(...say.counts(round.after.counts));
    if (style.scores) lines.push(say.scores(round.after.scores));
    if (style.arrays || style.hands === 'every-round') lines.push(...say.hands(round.after));
    if (style.gaps) lines.push('');
  }
  if (style.prompt === 'own-line') lines.unshift('Press Enter to continue...');
  if (style.prompt === 'glued') lines[0] = `Press Enter to play: ${lines[0] ?? ''}`;
  return lines;
}

/** What the program writes to its console in this game. */
export function print(program, game, style) {
  const say = phrasesFor(program, style);
  const lines = [
    ...(style.banner ? say.banner : []),
    ...say.hands(game.start),
    ...game.rounds.flatMap((round) => roundLines(round, style, say)),
  ];
  if (game.outcome) lines.push(say.ending(game.outcome, game.rounds.length));
  if (game.crash) lines.push(...CRASHES[`${program.language} ${game.crash.kind}`](game.crash));
  return [...lines, ''].join(style.crlf ? '\r\n' : '\n');
}
