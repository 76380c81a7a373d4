import { FULL_DECK, getNumber, getSuit, NO_CARD } from '../../engine/cards';
import { generateDeck } from '../../engine/deck';
import type { Verdict } from '../../engine/judge';
import { isWholeCard, type Observation, type Seen } from '../observations';
import { Pack } from './pack';
import { placeFor } from './places';
import { holdHand } from './printedHands';
import { facesIn, numberOf, OPENING, seenIn } from './script';
import { finishOf, noteTest, type Table } from './table';
import { holdCount, holdScore, holdTotal } from './tallies';
import type { Trial } from './trial';
import { verdictsOn } from './verdicts';

/** No round has more wars than a hand has cards. */
const MOST_WARS = 26;

function holdClaim(
  trial: Trial,
  table: Table,
  { what }: Seen<'claim'>,
  at: number,
  verdict: Verdict,
): boolean {
  const faces = facesIn(trial.script, trial.battle);
  const [first, second] = faces.map(numberOf);
  // A suit may settle what a program calls a tie or a war.
  const mayBeTied = first === second || (Number.isNaN(first + second) && trial.theory.tie === 'suit');
  const holds = verdict === 'destroy' || (what === 'destroyed' ? false : verdict === 'war' || mayBeTied);
  if (Math.min(...faces) >= 0) noteTest(table, 'comparison');
  return holds || trial.fail(table, at, { kind: 'verdict', verdict, faces });
}

function holdWinner(
  trial: Trial,
  table: Table,
  { player }: Seen<'round-won'>,
  at: number,
  verdict: Verdict,
): boolean {
  // A player who is too short for a war may be said to lose it.
  if (table.cutShort) return true;
  const faces = facesIn(trial.script, trial.battle);
  const named = trial.theory.fault?.namesLoser ? 1 - player : player;
  if (Math.min(...faces) >= 0) noteTest(table, 'comparison');
  return (
    verdict === (named === 0 ? 'p1' : 'p2') || trial.fail(table, at, { kind: 'verdict', verdict, faces })
  );
}

function holdDeck(trial: Trial, table: Table, { faces, line }: Seen<'deck'>, at: number): boolean {
  if (trial.theory.fault?.hasBadDeck) return true;
  const deck = generateDeck(trial.theory);
  const [pack, places] = Pack.of(deck, deck.length, false);
  table.aspects.deal = true;
  // A deck that has been dealt may be printed again, emptied.
  if (faces.every((face) => face === NO_CARD)) return true;
  const isWhole =
    faces.length === deck.length && faces.every((face, bin) => pack.show(places[bin], face, line));
  return isWhole || trial.fail(table, at, { kind: 'deck' });
}

function holdComparison(
  trial: Trial,
  table: Table,
  { faces, result }: Seen<'is-better'>,
  at: number,
): boolean {
  if (!faces.every(isWholeCard) || faces[0] === faces[1]) return true;
  const [verdict] = verdictsOn(trial, placeFor([faces[0]]), placeFor([faces[1]]), 0);
  if (verdict === 'war' || verdict === 'destroy') return true;
  table.aspects.comparison = true;
  return result === (verdict === 'p1') || trial.fail(table, at, { kind: 'verdict', verdict, faces });
}

function holdDecoding(trial: Trial, table: Table, { id, part, result }: Seen<'decode'>, at: number): boolean {
  if (id < 0 || id >= FULL_DECK) return true;
  const expected = { card: id, suit: getSuit(id), number: getNumber(id) }[part];
  table.aspects.deal = true;
  return result === expected || trial.fail(table, at, { kind: 'decode', expected });
}

function holdGuard(trial: Trial, table: Table, at: number): boolean {
  const { theory } = trial;
  // Saying that a hand is empty, when it is, is no fault.
  if (theory.fault?.hand || theory.fault?.drawsFromEmpty || finishOf(table, theory)) return true;
  return trial.fail(table, at, { kind: 'guard' });
}

function holdAnyTime(trial: Trial, table: Table, seen: Observation, at: number): boolean {
  if ('series' in seen && (table.isAtWar || table.cutShort || trial.theory.ignored.includes(seen.series))) {
    // In the middle of a war, programs differ in which cards still count as held.
    return seen.kind !== 'count' || holdTotal(trial, table, seen, at);
  }
  switch (seen.kind) {
    case 'count':
      return holdCount(trial, table, seen, at);
    case 'score':
      return holdScore(trial, table, seen, at);
    case 'hand':
      return holdHand(trial, table, seen, at);
    case 'is-better':
      return holdComparison(trial, table, seen, at);
    case 'decode':
      return holdDecoding(trial, table, seen, at);
    case 'guard':
      return holdGuard(trial, table, at);
    default:
      return true;
  }
}

/** Holds all that is said after a battle's cards. `shown` is the verdict on them, and `last` the round's latest. */
export function holdRemarks(trial: Trial, table: Table, shown: Verdict, last: Verdict): boolean {
  const { observations, starts } = trial.script;
  let claims = 0;
  for (let at = starts[trial.battle]; at < starts[trial.battle + 1]; at++) {
    const seen = observations[at];
    if (seen.kind === 'play') continue;
    if (seen.kind === 'claim' && ++claims > MOST_WARS) return trial.fail(table, at, { kind: 'stuck' });
    const holds =
      seen.kind === 'claim'
        ? holdClaim(trial, table, seen, at, seen.what === 'destroyed' ? last : shown)
        : seen.kind === 'round-won'
          ? holdWinner(trial, table, seen, at, last)
          : holdAnyTime(trial, table, seen, at);
    if (!holds) return false;
  }
  return true;
}

/** Holds all that is said before the first card is played. */
export function holdOpening(trial: Trial, table: Table): boolean {
  const { script } = trial;
  const hands = seenIn(script, 'hand', OPENING);
  return script.observations.slice(0, script.starts[0]).every((seen, at) => {
    if (seen.kind === 'deck') return holdDeck(trial, table, seen, at);
    // Hands may be printed while they are being dealt; the last of each is the deal.
    if (
      seen.kind === 'hand' &&
      hands.some(([later, laterAt]) => laterAt > at && later.player === seen.player)
    ) {
      return true;
    }
    return holdAnyTime(trial, table, seen, at);
  });
}
