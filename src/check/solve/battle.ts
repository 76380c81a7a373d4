import { forBoth, type Pair, type Player, PLAYERS } from '../../engine/cards';
import { finishWhenOut } from '../../engine/game';
import type { Verdict } from '../../engine/judge';
import { type Face, UNSEEN } from '../observations';
import { Queue } from './hand';
import { destroy, pickUp } from './pickup';
import type { Place } from './places';
import { holdRemarks } from './remarks';
import { facesIn, seenIn } from './script';
import { cloneTable, finishOf, noteTest, type Table } from './table';
import type { Trial } from './trial';
import { verdictsOn } from './verdicts';

/** Only a faulty hand, which never runs out, can keep a round going for longer. */
const MOST_BATTLES = 52;
/** Copying a table takes about as long as this many battles. */
const COPY_EFFORT = 8;

/** Whether a faulty program would have crashed by now. */
export const isBroken = ({ hands, drewFromEmpty }: Table): boolean =>
  drewFromEmpty || hands[0].overran === true || hands[1].overran === true;

function draw(trial: Trial, table: Table, player: Player, face: Face): Place | undefined {
  const hand = table.hands[player];
  const { pickup, appends, refills } = trial.theory;
  if (!(hand instanceof Queue)) return hand.draw(face);
  if (appends && hand.unplayed === 0) hand.startPass();
  if (pickup !== 'reshuffle') return hand.draw(face);

  if (hand.unplayed <= 1) trial.ask('refills');
  if (hand.unplayed === 0 || refills === 'always') hand.shuffle();
  const place = hand.draw(face);
  if (hand.unplayed === 0 && refills === 'at-once') hand.shuffle();
  return place;
}

/** Learns what a place holds, if it can hold that, and notes what this has tested. */
function showAndNote({ theory, script }: Trial, table: Table, place: Place, face: Face, at: number): boolean {
  const isForetold = place.wonIn > 0 || place.line > 0 || theory.deal !== undefined;
  if (!table.pack.show(place, face, script.observations[at]?.line ?? 0)) return false;
  if (face !== UNSEEN && isForetold) noteTest(table, place.wonIn > 0 ? 'order' : 'deal');
  // A won card comes back only to the player who should have won it.
  if (face !== UNSEEN && place.wonIn > 0) table.aspects.comparison = true;
  return true;
}

/** Lays a player's top card, which the observation `at` says is `face`. */
function lay(trial: Trial, table: Table, player: Player, face: Face, at: number): boolean {
  const place = draw(trial, table, player, face);
  if (!place && trial.theory.fault?.drawsFromEmpty) table.drewFromEmpty = true;
  if (isBroken(table)) return true;

  if (!place || !showAndNote(trial, table, place, face, at))
    return trial.fail(table, at, { kind: 'card', player, face, place });
  table.laid[player].push(place);
  return true;
}

function layPair(trial: Trial, table: Table, isShown: boolean): boolean {
  const { observations, starts, faces } = trial.script;
  const start = starts[trial.battle];
  const opener = observations[start];
  const first = isShown && opener.kind === 'play' ? opener.player : 0;
  let at = start;
  for (let turn = 0; turn < 2; turn++) {
    const player = (first ^ turn) as Player;
    const face = isShown ? faces[trial.battle * 2 + player] : UNSEEN;
    if (turn === 1 && face !== UNSEEN) while (observations[++at].kind !== 'play');
    const standsOnTiedCard =
      table.isAtWar && table.hands[player].count === 0 && trial.theory.lastStand === 'tied-card';
    if (!standsOnTiedCard && !lay(trial, table, player, face, at)) return false;
  }
  return true;
}

/** How many cards each player lays face down, or nothing if the war cannot be fought. */
function cardsDown(trial: Trial, table: Table): Pair<number> | undefined {
  const faceDown = trial.ask('faceDown');
  const counts = forBoth((player) => table.hands[player].count);
  if (Math.min(...counts) > faceDown || trial.theory.fault?.drawsFromEmpty) return [faceDown, faceDown];

  const shortWar = trial.ask('shortWar');
  const lastStand = shortWar === 'last-card' ? trial.ask('lastStand') : undefined;
  const needed = lastStand ? Number(lastStand !== 'tied-card' || Math.max(...counts) === 0) : faceDown + 1;
  const finish = finishWhenOut(counts[0] < needed, counts[1] < needed);
  if (finish) {
    table.cutShort = shortWar === 'draw' ? 'draw' : finish;
    return undefined;
  }
  const most = lastStand === 'matched' ? Math.min(...counts) - 1 : faceDown;
  return forBoth((player) => Math.max(Math.min(counts[player] - 1, most), 0));
}

function layFaceDown(trial: Trial, table: Table, down: Pair<number>): boolean {
  const { script, battle, theory } = trial;
  const shown = theory.hidesWars ? [] : seenIn(script, 'face-down', battle);
  return PLAYERS.every((player) => {
    const hand = table.hands[player];
    const runsOut = theory.pickup === 'reshuffle' && hand.unplayed <= down[player];
    if (runsOut && trial.ask('refills') === 'for-war' && hand instanceof Queue) hand.shuffle();

    const own = shown.filter(([seen]) => seen.player === player);
    // A list of a war's cards may end in the one that is turned up, and a log may be cut off in the middle of it.
    const extra = own.length - down[player];
    if (own.length > 0 && (extra > 1 || (extra < 0 && battle < script.battles - 1))) {
      return trial.fail(table, own[0][1], {
        kind: 'face-down',
        player,
        expected: down[player],
        found: own.length,
      });
    }
    for (let turn = 0; turn < down[player]; turn++) {
      const [seen, at] = own[turn] ?? [undefined, script.starts[battle]];
      if (!lay(trial, table, player, seen?.face ?? UNSEEN, at)) return false;
    }
    return true;
  });
}

/** Lays a war's face-down cards, or ends the game if it cannot be fought. Returns whether the log allows that. */
function startWar(trial: Trial, table: Table): boolean {
  const hidesWars = trial.ask('hidesWars');
  if (hidesWars && table.faceUpAt.length > 1) table.unseenTies++;
  const isPrinted = !hidesWars && trial.ask('printsDownAsPlays');
  const down = cardsDown(trial, table);
  table.isAtWar = down !== undefined;
  if (isPrinted) table.downAhead = down ? Math.min(...down) : trial.theory.faceDown;
  return (
    !down ||
    layFaceDown(
      trial,
      table,
      forBoth((player) => down[player] - table.downAhead),
    )
  );
}

/** Carries out a verdict, and adds to `tables` each way in which the game can then stand. */
function settle(trial: Trial, table: Table, verdict: Verdict, tables: Table[], shown: Verdict): void {
  table.isAtWar = false;
  if (verdict === 'destroy' || verdict === 'war') trial.ask('tie');
  if (verdict === 'destroy') destroy(trial, table);
  else if (verdict !== 'war') pickUp(trial, table, verdict === 'p1' ? 0 : 1);
  else if (!startWar(trial, table)) return;
  else if (table.faceUpAt.length > MOST_BATTLES) return trial.crash(table);
  else if (table.isAtWar && trial.theory.hidesWars && !isBroken(table))
    return fight(trial, table, tables, shown);
  if (isBroken(table) || holdRemarks(trial, table, shown, verdict)) tables.push(table);
}

/** Leaves out the winners that the log goes on to deny, to spare copying the table for them. */
function asAnnounced({ script, battle, theory }: Trial, verdicts: readonly Verdict[]): readonly Verdict[] {
  const [[won] = []] = seenIn(script, 'round-won', battle);
  const loser = won && (won.player === Number(theory.fault?.namesLoser ?? false) ? 'p2' : 'p1');
  return verdicts.filter((verdict) => verdict !== loser);
}

/** One battle. `shown` is the verdict on the cards that were printed, when this one follows them unseen. */
function fight(trial: Trial, table: Table, tables: Table[], shown?: Verdict): void {
  if (!layPair(trial, table, shown === undefined && trial.battle < trial.script.battles)) return;
  table.faceUpAt.push([table.laid[0].length, table.laid[1].length]);
  if (isBroken(table)) return void tables.push(table);
  const [first, second] = table.laid;
  const possible = verdictsOn(trial, first[first.length - 1], second[second.length - 1], table.rounds);
  const verdicts = possible.length > 1 ? asAnnounced(trial, possible) : possible;
  trial.effort += 1 + (verdicts.length - 1) * COPY_EFFORT;
  for (let index = 0; index < verdicts.length; index++) {
    const own = index === verdicts.length - 1 ? table : cloneTable(table);
    settle(trial, own, verdicts[index], tables, shown ?? verdicts[index]);
  }
}

/** Plays the trial's battle, which is one of unseen cards once the log has no more. */
export function playBattle(trial: Trial, table: Table, tables: Table[]): void {
  const { theory, script, battle } = trial;
  if (table.downAhead > 0 && battle < script.battles) {
    table.downAhead--;
    const [won] = table.cutShort ? [] : seenIn(script, 'round-won', battle);
    if (won)
      return void trial.fail(table, won[1], {
        kind: 'verdict',
        verdict: 'war',
        faces: facesIn(script, battle),
      });
    // A player who is short lays what they have before the program notices.
    if (table.cutShort || layPair(trial, table, true)) tables.push(table);
    return;
  }
  if (!table.isAtWar) {
    const finish = finishOf(table, theory);
    if (finish && !theory.fault?.drawsFromEmpty) {
      return void trial.fail(table, script.starts[battle], { kind: 'over', finish });
    }
    table.rounds++;
    table.laid = [[], []];
    table.faceUpAt = [];
    table.gained = [0, 0];
  }
  fight(trial, table, tables);
}
