import { InputError } from '../../input/error';
import { grouped } from '../../words/numbers';
import { UNSEEN } from '../observations';
import type { Run } from './follow';
import { facesIn, ONE_PASS, OPENING, type Script, seenIn, showsTie } from './script';
import type { Failure } from './trial';

/** A card that was not read spoils the game for about a lap of a hand. */
const LOOK_BACK = 30;
/** So many that all go to one player are more likely a bug than luck. */
const TOO_LUCKY = { wars: 9, ties: 3 };
const SHOW_WARS = 'The cards that decide the wars are not shown. Print those, and check again.';
const SHOW_PAIRS = 'A line such as "Round 1: KH vs 4C" for each pair of cards would work.';

function isSplit(script: Script, battle: number): boolean {
  const [[won], plays] = [seenIn(script, 'round-won', battle), seenIn(script, 'play', battle)];
  return won !== undefined && plays.some(([, at]) => at > won[1]);
}

/** The line of something in this battle that suggests that cards were printed and not read. */
function gapIn(script: Script, battle: number): number | undefined {
  const [unread] = seenIn(script, 'unread', battle);
  if (unread) return unread[0].line;
  const faces = facesIn(script, battle);
  if (faces.includes(UNSEEN) && faces.some((face) => face >= 0))
    return script.observations[script.starts[battle]].line;
  if (faces.includes(UNSEEN) || showsTie(script.faces, battle)) return undefined;
  // A winner who is named between two cards, in a log that does not start so, has put the pairs out of step.
  if (battle > 0 && isSplit(script, battle) && !isSplit(script, 0))
    return script.observations[script.starts[battle]].line;
  const [down] = seenIn(script, 'face-down', battle);
  const [first, ...winners] = seenIn(script, 'round-won', battle);
  const counts = seenIn(script, 'count', battle).filter(([{ value }]) => value > 0);
  const recount = counts.find(([seen], index) =>
    counts
      .slice(0, index)
      .some(
        ([{ series, player, value }]) =>
          series === seen.series && player === seen.player && Math.abs(value - seen.value) === 1,
      ),
  );
  const rival = winners.find(([{ player }]) => player !== first[0].player);
  return (down ?? rival ?? (battle === OPENING || first ? recount : undefined))?.[0].line;
}

/** Whether the impossible card is among the first of its print call, as in a list of a war's pot. */
function isInNewWords({ observations, starts }: Script, { kind, at, battle }: Failure): boolean {
  const seen = observations[at];
  if (kind !== 'card' || battle < 1 || seen.kind !== 'play' || seen.column === undefined) return false;
  const first = observations.findIndex((other) => other.kind === 'play' && other.column === seen.column);
  return first >= starts[battle];
}

/** Refuses to accuse a program of what no slip explains, where its log may have been misread. */
export function refuseIfMisread(script: Script, failure: Failure): void {
  const { battle } = failure;
  if (isInNewWords(script, failure))
    throw new InputError(
      `Line ${grouped(script.observations[failure.at].line)} shows a card that cannot be played then, in words that no earlier round used. ` +
        'If it lists cards and does not play them, leave such lines out and check again.',
    );
  for (
    let near = Math.max(battle - LOOK_BACK, OPENING);
    near <= Math.min(battle, script.battles - 1);
    near++
  ) {
    const line = gapIn(script, near);
    if (line === undefined) continue;
    throw new InputError(
      `The game cannot be followed past line ${grouped(line)}, where some cards seem to be missing or could not be read. ${SHOW_PAIRS}`,
    );
  }
}

/** An order of the suits, or hidden cards, can excuse almost any tie, but hardly one winner of them all. */
export function refuseLuckyTies(script: Script, { theory }: Run): void {
  const winners: number[] = [];
  for (let battle = 0; battle < script.battles; battle++)
    if (showsTie(script.faces, battle))
      winners.push(...seenIn(script, 'round-won', battle).map(([{ player }]) => player));
  if (new Set(winners).size !== 1) return;
  if (script.has.has('war') && winners.length >= TOO_LUCKY.wars)
    throw new InputError(`One player wins all ${winners.length} wars. ${SHOW_WARS}`);
  if (theory.suitOrder && winners.length >= TOO_LUCKY.ties)
    throw new InputError(
      `One player wins all ${winners.length} ties. If the suits decide them, that is luck: check another game. If not, the program has no case for equal numbers.`,
    );
}

/** Wars that nothing shows can use up the cards of a game that ends early. */
export function refuseUnseenWars({ has, battles }: Script, { tables, theory, consulted }: Run): void {
  if (has.has('count') || has.has('hand')) return;
  const showsWars = has.has('war') || has.has('face-down');
  if (theory.pickup === 'aside' && consulted.has('faceDown') && theory.faceDown > 0 && !showsWars)
    throw new InputError(
      'This game stops before the deck is used up, unless its ties lay cards that are not shown. Print those, and check again.',
    );
  const ties = Math.min(...tables.map(({ unseenTies }) => unseenTies));
  // In a longer game, the cards that come round again are a test of the wars.
  if (ties > 1 && battles <= ONE_PASS)
    throw new InputError(
      `This game is possible only if wars were tied again ${ties} times, unseen. ${SHOW_WARS}`,
    );
}

/** A tick is for the whole log, so most of its numbered rounds must have been read. */
export function refuseUnreadRounds({ numberedRounds, battles, faces }: Script): void {
  if (faces[0] >= 0 && numberedRounds > battles * 1.5 + 2)
    throw new InputError(
      `Cards were read in only ${grouped(battles)} of a game's ${grouped(numberedRounds)} rounds. ${SHOW_PAIRS}`,
    );
}
