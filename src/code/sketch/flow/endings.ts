// Whom the two endings name as the winner. Only plain words are held against a sketch.

import { forBoth, opponent, type Pair, type Player, PLAYERS } from '../../../engine/cards';
import type { Offset } from '../../../processing/source';
import { shortened } from '../../../words/text';
import type { Global } from '../conventions/globals';
import { Fault } from './faults';
import { patternOf, type Words } from './words';

const NUMBERS = ['zero', 'one', 'two'];
const PLAYER = String.raw`\b(?:player|p)[ #]*([012]|zero|one|two)\b`;
/** Not a tally, such as `P1 wins: 3` or `Player 1 won 30 rounds`, and not `Player 1 wins the round`. */
const OF_THE_GAME = String.raw`(?=\s*$|\s*[!.,(*=-]+(?!\s*\d+\s*$)|\s+(?:the (?:game|war|match)|after|in|with)\b)`;
const CLAIM = new RegExp(
  String.raw`${PLAYER} +(?:(?:has )?(?:wins|won)|is the winner)${OF_THE_GAME}|(?<!(?:round|last|previous|battle)\W*s? )\bwinner(?: is)?[ :.!]+${PLAYER}`,
  'gi',
);
const MOST_QUOTED = 3;

interface Claim {
  player: number;
  line: string;
  at: Offset;
}

/** The lines that show only once the game is over. */
function linesOf({ ending }: Words, games: Words[]): [string, Offset][] {
  return [...ending].filter(([line]) => games.every(({ midGame }) => !midGame.has(patternOf(line))));
}

function claimsIn(lines: [string, Offset][]): Claim[] {
  return lines.flatMap(([line, at]) =>
    /\b(if|not)\b/i.test(line)
      ? []
      : [...line.matchAll(CLAIM)].map((found) => {
          const name = (found[1] ?? found[2]).toLowerCase();
          return { player: /\d/.test(name) ? Number(name) : NUMBERS.indexOf(name), line, at };
        }),
  );
}

/** Which hand is the first player's, if the hands are named with a 1 and a 2, or are the rows of one array. */
function firstHandOf([one, other]: Pair<Global>): Player | undefined {
  if (one.variable === other.variable) return one.path[0] < other.path[0] ? 0 : 1;
  const digits = [one, other].map(({ name }) => name.replace(/\D/g, '')).join();
  return { '1,2': 0 as const, '2,1': 1 as const }[digits];
}

/** `endings` are those in which each hand wins. Gives the note that quotes them, and any fault in them. */
export function judgeEndings(
  endings: Pair<Words>,
  games: Words[],
  hands: Pair<Global>,
): { note: string; fault?: Fault } {
  const lines = forBoth((player) => linesOf(endings[player], games));
  const claims = forBoth((player) => claimsIn(lines[player]));
  const quote = (line: string): string => `"${shortened(line, 80)}"`;
  const told = PLAYERS.map((player) => {
    const [own, others] = [player, opponent(player)].map((each) => lines[each].map(([line]) => line));
    // Words that are typed out letter by letter are quoted whole.
    const whole = own.filter((line) => !own.some((longer) => longer !== line && longer.startsWith(line)));
    const shown = new Set([
      ...claims[player].map(({ line }) => line),
      ...whole.filter((line) => !others.includes(line)),
      ...whole,
    ]);
    return `When ${hands[player].name} wins, it shows ${[...shown].slice(0, MOST_QUOTED).map(quote).join(', ') || 'no new words'}.`;
  }).join(' ');

  const isPlain = (some: Claim[]): boolean => new Set(some.map(({ player }) => player)).size === 1;
  const named = claims.map((some) =>
    isPlain(some) && !games.some((words) => words.isOverflowing) ? some[0] : undefined,
  );
  const firstHand = firstHandOf(hands);
  const least = claims.flat().some(({ player }) => player === 0) ? 0 : 1;
  const wrong = PLAYERS.find(
    (player) => firstHand !== undefined && named[player]?.player === least + Number(player === firstHand),
  );
  // With only one plain ending, "Player 1" may be the second of players who count from 0.
  const isSure = wrong !== undefined && (named.every(Boolean) || named[wrong]?.player !== 1);
  if (isSure) {
    const { line, at } = named[wrong] as Claim;
    return {
      note: told,
      fault: new Fault(
        'wrong',
        `When ${hands[wrong].name} holds all 52 cards, it shows ${quote(line)}, which names the loser.`,
        at,
      ),
    };
  }
  if (named[0] && named[0].player === named[1]?.player)
    return {
      note: told,
      fault: new Fault(
        'wrong',
        `It shows ${quote(named[1].line)} whichever hand holds all 52 cards.`,
        named[1].at,
      ),
    };
  const isJudged = firstHand !== undefined && named.every(Boolean);
  return { note: isJudged ? told : `${told} Whether that names the winner is not judged.` };
}
