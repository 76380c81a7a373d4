// Settles what the last words of each game mean, which only the whole log can tell.

import { FULL_DECK, NO_CARD, opponent, type Player } from '../../engine/cards';
import { type Observation, type Seen, UNSEEN } from '../observations';
import type { Draft, LastWord } from './draft';
import type { ShapeGroup } from './prints';
import { haveOneNumber } from './values';

const isVerdict = ({ kind }: Observation): boolean => kind === 'round-won' || kind === 'claim';

function settle(game: Draft, hasCards: boolean, isOnlyLast: (family: ShapeGroup) => boolean): void {
  const { observations, lastWords } = game;
  if (observations.some(({ kind }) => kind === 'game-won' || kind === 'crash')) return;
  const lastPlay = observations.findLastIndex(({ kind }) => kind === 'play');
  const [one, other] = observations
    .slice(0, lastPlay + 1)
    .slice(-12)
    .filter((seen): seen is Seen<'play'> => seen.kind === 'play')
    .slice(-2);
  const isTied = other !== undefined && haveOneNumber(one.face, other.face);
  const namesWinners = observations.slice(0, Math.max(lastPlay, 0)).some(({ kind }) => kind === 'round-won');
  const hadWar = observations.slice(-16).some((seen) => seen.kind === 'claim');
  const end = ({ line, taken }: LastWord, player: Player | undefined): void => {
    if (taken) observations.splice(observations.lastIndexOf(taken), 1);
    const after = observations.findLastIndex((seen) => seen.line <= line) + 1;
    observations.splice(
      after,
      Infinity,
      ...observations.slice(after).filter(({ kind }) => kind === 'stopped'),
      { kind: 'game-won', player, line },
    );
  };

  const wins = lastWords.filter(({ claim }) => claim.what === 'won');
  for (const word of lastWords.toReversed()) {
    const { claim, family } = word;
    const isRare = isOnlyLast(family) && (hasCards ? game.plays : observations.length) > 6;
    const isSecond = wins.length > 0 && wins[0].line < word.line;
    if (claim.what === 'tie' && (isRare ? isSecond || !isTied : isSecond && !isTied && hasCards))
      return end(word, undefined);
    if (claim.what !== 'won' || claim.of === 'round' || (claim.of === 'war' && hadWar)) continue;
    const isRepeat = hasCards && isSecond && wins.some((first) => first !== word && first.family === family);
    if (isRepeat || (isRare && (isSecond || isTied || !namesWinners || (claim.of === 'either' && !hadWar))))
      return end(word, claim.player);
  }
  const outs = lastWords.filter(({ claim, family }) => claim.what === 'out' && isOnlyLast(family));
  const losers = new Set(outs.flatMap(({ claim }) => (claim.what === 'out' ? [claim.player] : [])));
  if (losers.size === 1) end(outs[0], opponent([...losers][0]));
}

const sizeOf = (seen: Observation): number =>
  seen.kind === 'hand'
    ? seen.faces.filter((face) => face !== NO_CARD).length
    : seen.kind === 'count'
      ? seen.value
      : NaN;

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
  const first =
    game.observations.find(({ kind }) => kind === 'hand') ??
    game.observations.find(({ kind }) => kind === 'count');
  const prints = game.observations.filter(
    (seen) =>
      first &&
      seen.kind === first.kind &&
      'series' in seen &&
      'series' in first &&
      seen.series === first.series &&
      seen.player === first.player,
  );
  // A first print of 27 and 25 comes after round 1.
  const showsDeal = prints.length < 3 || !first || !isAfterRound(game, first);
  const starts = new Set(prints.slice(Number(showsDeal)));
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
    const hasCards = game.plays > 0;

    settle(game, hasCards, (family) => (lastUses.get(family) ?? 0) >= family.count);
    if (!hasCards) addUnseenPlays(game);
  }
}
