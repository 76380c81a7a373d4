// Settles what the last words of each game mean, which only the whole log can tell.

import { FULL_DECK, opponent, type Player } from '../../engine/cards';
import { cardsIn, type Observation, UNSEEN } from '../observations';
import type { Draft, LastWord } from './draft';
import type { ShapeGroup } from './prints';
import { haveOneNumber } from './values';

const isVerdict = ({ kind }: Observation): boolean => kind === 'round-won' || kind === 'claim';

/** How a game stood after its last card. */
interface LastRound {
  hasCards: boolean;
  isTied: boolean;
  hadWar: boolean;
  /** Whether earlier rounds named their winners. */
  namesWinners: boolean;
  wins: LastWord[];
}

function lastRoundOf({ observations, plays, lastWords }: Draft): LastRound {
  const lastPlay = observations.findLastIndex(({ kind }) => kind === 'play');
  const played = observations.slice(0, lastPlay + 1);
  const [one, other] = played
    .slice(-12)
    .filter((seen) => seen.kind === 'play')
    .slice(-2);
  return {
    hasCards: plays > 0,
    isTied: other !== undefined && haveOneNumber(one.face, other.face),
    hadWar: observations.slice(-16).some(({ kind }) => kind === 'claim'),
    namesWinners: played.some(({ kind }) => kind === 'round-won'),
    wins: lastWords.filter(({ claim }) => claim.what === 'won'),
  };
}

/** "It's a tie" is of the game if the last round was none, or already has its winner. */
const isDrawnGame = ({ hasCards, isTied }: LastRound, isRare: boolean, isSecond: boolean): boolean =>
  isRare ? isSecond || !isTied : isSecond && !isTied && hasCards;

/** "Ida wins" is of the game if it is said twice, or in words that no round uses. */
function isWonGame(word: LastWord, last: LastRound, isRare: boolean, isSecond: boolean): boolean {
  const { claim, family } = word;
  if (claim.what !== 'won' || claim.of === 'round' || (claim.of === 'war' && last.hadWar)) return false;
  if (last.hasCards && isSecond && last.wins.some((first) => first !== word && first.family === family))
    return true;
  return isRare && (isSecond || last.isTied || !last.namesWinners || (claim.of === 'either' && !last.hadWar));
}

/** Takes these words for the game's result, in place of what they were taken for. */
function end({ observations }: Draft, { line, taken }: LastWord, player: Player | undefined): void {
  if (taken) observations.splice(observations.lastIndexOf(taken), 1);
  const later = observations.splice(observations.findLastIndex((seen) => seen.line <= line) + 1);
  observations.push(...later.filter(({ kind }) => kind === 'stopped'), { kind: 'game-won', player, line });
}

function settle(game: Draft, isOnlyLast: (family: ShapeGroup) => boolean): void {
  const { observations, lastWords } = game;
  if (observations.some(({ kind }) => kind === 'game-won' || kind === 'crash')) return;
  const last = lastRoundOf(game);
  for (const word of lastWords.toReversed()) {
    const { claim, family, line } = word;
    const isRare = isOnlyLast(family) && (game.plays || observations.length) > 6;
    const isSecond = last.wins[0]?.line < line;
    if (claim.what === 'tie' && isDrawnGame(last, isRare, isSecond)) return end(game, word, undefined);
    if (claim.what === 'won' && isWonGame(word, last, isRare, isSecond)) return end(game, word, claim.player);
  }
  // "Max is out of cards" makes Ida the winner.
  const outs = lastWords.filter(({ claim, family }) => claim.what === 'out' && isOnlyLast(family));
  const losers = new Set(outs.flatMap(({ claim }) => (claim.what === 'out' ? [claim.player] : [])));
  if (losers.size === 1) end(game, outs[0], opponent([...losers][0]));
}

const sizeOf = (seen: Observation): number =>
  seen.kind === 'hand' ? cardsIn(seen.faces).length : seen.kind === 'count' ? seen.value : NaN;

function isAfterRound({ observations }: Draft, first: Observation): boolean {
  const [one, other] = observations
    .filter(({ kind }) => kind === first.kind)
    .slice(0, 2)
    .map(sizeOf);
  return one !== other && one + other === FULL_DECK && Math.min(one, other) > 0;
}

/** Where no card is shown, each winner named, or else each new print of the hands or counts, is a round. */
function addUnseenPlays(game: Draft): void {
  const byVerdicts = game.observations.some(isVerdict);
  const held = game.observations.filter((seen) => seen.kind === 'hand' || seen.kind === 'count');
  const first = held.find(({ kind }) => kind === 'hand') ?? held[0];
  const prints = held.filter(({ series, player }) => series === first.series && player === first.player);
  // A first print of 27 and 25 comes after round 1.
  const showsDeal = prints.length < 3 || !isAfterRound(game, first);
  const starts = new Set<Observation>(prints.slice(Number(showsDeal)));
  let [isOpen, wasTie] = [false, false];
  game.observations = game.observations.flatMap((seen): Observation[] => {
    const isWarOfTie = seen.kind === 'claim' && seen.what === 'war' && wasTie;
    const startsRound = byVerdicts ? isVerdict(seen) && !isOpen && !isWarOfTie : starts.has(seen);
    if (isVerdict(seen)) wasTie = seen.kind === 'claim' && seen.what === 'tie';
    if (isVerdict(seen)) isOpen = seen.kind === 'claim' && seen.what === 'war';
    if (!startsRound) return [seen];
    game.plays += 2;
    const { line } = seen;
    return [
      { kind: 'play', player: 0, face: UNSEEN, line },
      { kind: 'play', player: 1, face: UNSEEN, line },
      seen,
    ];
  });
}

export function finishGames(games: Draft[]): void {
  const lastUses = new Map<ShapeGroup, number>();
  for (const { family } of games.flatMap(({ lastWords }) => lastWords))
    lastUses.set(family, (lastUses.get(family) ?? 0) + 1);
  for (const game of games) {
    settle(game, (family) => (lastUses.get(family) ?? 0) >= family.count);
    if (game.plays === 0) addUnseenPlays(game);
  }
}
