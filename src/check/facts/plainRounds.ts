// Programs differ in their wars, and hardly at all in their other rounds. So facts are drawn only from plain rounds:
// two cards of different numbers, printed in the usual words and the usual number of lines, with no war going on.

import type { Player } from '../../engine/cards';
import { type Script, showsTie } from '../solve/script';
import type { Objection } from '../solve/trial';

/** Something that is wrong under any rules, and the index of the observation that shows it. */
export type Fact = Objection & { at: number };

export interface Battle {
  index: number;
  isPlain: boolean;
  /** Whether its cards are in the usual words, as those of a tie may be. */
  hasUsualWords: boolean;
  /** The indexes of its observations: each player's card, and the winner's being named. */
  playAt: number[];
  wonAt?: number;
  winner?: Player;
}

/** A bug shows long before this. */
const MOST_BATTLES = 20_000;
/** Where no winner is named, a war whose every card is printed may last this long. */
const LONGEST_WAR = 6;
const FEWEST_WINNERS = 4;

/** The values that come often in both halves of a list, as a game's own lines do and a listing of the deal does not. */
function usualAmong<Value>(values: Value[]): Set<Value> {
  const middle = values.length >> 1;
  const [early, late] = [values.slice(0, middle), values.slice(middle)].map((half) => {
    const times = new Map<Value, number>();
    for (const value of half) times.set(value, (times.get(value) ?? 0) + 1);
    return [...times].flatMap(([value, count]) => (count >= half.length / 10 ? [value] : []));
  });
  return new Set(early.filter((value) => late.includes(value)));
}

function battleAt({ observations, starts, faces }: Script, index: number): Battle & { isOdd: boolean } {
  const battle: Battle & { isOdd: boolean } = {
    index,
    isPlain: false,
    hasUsualWords: false,
    playAt: [],
    isOdd: showsTie(faces, index),
  };
  for (let at = starts[index]; at < starts[index + 1]; at++) {
    const seen = observations[at];
    if (seen.kind === 'play') battle.playAt[seen.player] = at;
    else if (seen.kind === 'round-won' && !battle.wonAt) [battle.wonAt, battle.winner] = [at, seen.player];
    else if (['round-won', 'claim', 'face-down', 'unread'].includes(seen.kind)) battle.isOdd = true;
  }
  // A winner who is named between the two cards may be that of the pair before.
  battle.isOdd ||= (battle.wonAt ?? Infinity) < Math.max(...battle.playAt);
  return battle;
}

export function battlesIn(script: Script): Battle[] {
  const { observations, starts } = script;
  const battles = Array.from({ length: Math.min(script.battles, MOST_BATTLES) }, (_, at) =>
    battleAt(script, at),
  );
  const columnsOf = ({ playAt }: Battle): string =>
    playAt.map((at) => (observations[at].kind === 'play' ? observations[at].column : '')).join();
  const heightOf = ({ index }: Battle): number =>
    observations[starts[index + 1]]?.line - observations[starts[index]].line;
  const [columns, heights] = [usualAmong(battles.map(columnsOf)), usualAmong(battles.map(heightOf))];
  const winners = battles.flatMap(({ winner }) => winner ?? []);
  const namesWinners = winners.length > battles.length / 2;
  // If only one player is ever named, the other's name was not found, and the cards may have the wrong owners.
  if (winners.length > FEWEST_WINNERS && new Set(winners).size === 1 && !namesWinners) return [];

  let warEndsBy = -1;
  for (const battle of battles) {
    const { index, wonAt, isOdd } = battle;
    battle.hasUsualWords = columns.has(columnsOf(battle));
    const isUsual = battle.hasUsualWords && (heights.has(heightOf(battle)) || index === script.battles - 1);
    if (isOdd || !isUsual || (namesWinners && !wonAt)) warEndsBy = index + LONGEST_WAR;
    battle.isPlain = index > warEndsBy;
    // A program that names a winner for a tie may leave its cards to the next round.
    if (wonAt && !showsTie(script.faces, index) && observations[starts[index + 1] - 1].kind !== 'claim')
      warEndsBy = -1;
  }
  return battles;
}
