import { type Card, forBoth, opponent, type Pair, type Player, PLAYERS } from '../../../engine/cards';
import { shuffleDeck } from '../../../engine/deck';
import { Random } from '../../../engine/random';
import { cardName } from '../../../words/cards';
import type { ArrayState } from '../../checklist';
import { HALF_DECK } from '../conventions/evidence';
import { type Global, globalsOfType, read } from '../conventions/globals';
import { testedInRound } from '../conventions/preconditions';
import type { Roles } from '../conventions/roles';
import { alwaysZero, hiddenGlobal } from '../hints';
import { beats, engineCard } from '../standIns';
import type { TestRun, Tests } from '../testRun';
import { cardsOf, expectBins } from './hands';
import { wholePercent } from './mixing';
import { SketchTable } from './table';

const ROUNDS_IN_A_ROW = 60;
const NEARLY_FULL = 49;
/** Each order must come this often, give or take. */
const FAIR = 0.5;
const LEEWAY = 0.15;
/** The tosses are doubled while the share lies within this many standard errors of the edge. */
const FIRST_TOSSES = 150;
const MOST_TOSSES = 4800;
const ERRORS = 2.6;

type Ring = Required<ArrayState>;

/** The hands after a round, with the winner's own card put back first or second. */
export function afterRound(
  before: Pair<Ring>,
  winner: Player,
  isOwnFirst: boolean,
  noCard: number,
): Pair<Ring> {
  const [own, taken] = [winner, opponent(winner)].map((player) => before[player].bins[before[player].top]);
  const pot = isOwnFirst ? [own, taken] : [taken, own];
  return forBoth((player) => {
    const { bins, top, bottom } = before[player];
    const won = player === winner ? pot : [];
    const after = bins.slice();
    after[top] = noCard;
    won.forEach((card, step) => (after[(bottom + step) % bins.length] = card));
    return { bins: after, top: (top + 1) % bins.length, bottom: (bottom + won.length) % bins.length };
  });
}

class Rounds {
  readonly table: SketchTable;
  /** The globals that have risen by 1 in every round so far. */
  private counters: Global[];
  private readonly deck: Card[];
  /** How the call on hand is told. */
  private told = 'doRound()';
  private hasCounted = false;

  constructor(
    private readonly run: TestRun,
    roles: Roles,
  ) {
    this.table = new SketchTable(run, roles);
    this.deck = cardsOf(run.conventions);
    shuffleDeck(this.deck, 'fair', Random.forGame(0, 0));
    const taken = this.table.globals.map(({ name }) => name);
    this.counters = globalsOfType(run.machine, /^(short|int|long|float|double)$/).filter(
      ({ name }) => !taken.includes(name),
    );
  }

  countOf(player: Player): number {
    return this.table.bins(player).filter((value) => value !== this.run.conventions.noCard).length;
  }

  private isUnmoved(before: Pair<ArrayState>): boolean {
    return PLAYERS.every((player) =>
      this.table.bins(player).every((card, bin) => card === before[player].bins[bin]),
    );
  }

  /** As with `if (paused) return;`, where we cannot know what the sketch would need. */
  private failIdle(): never {
    const { run, table } = this;
    const flag = globalsOfType(run.machine, /^(int|long|float|boolean)$/).find(
      ({ name, variable }) =>
        testedInRound(run.sketch).includes(variable) && table.globals.every((role) => role.name !== name),
    );
    if (flag && run.sketch.reach.doRound.calls.has('addCardToBottom'))
      run.giveUp(
        `doRound() moved no card, perhaps because of ${flag.variable.name}. It can be tested only if it plays a round whenever both hands hold cards.`,
      );
    return run.fail(
      `${this.told} moved no card. It should take the top card of each hand, and put both under the hand of the winner.`,
    );
  }

  /** Makes the call. Returns false if it went on to deal again or to end the sketch, as it may when the game is over. */
  call(before: Pair<ArrayState>, mayRest = false): boolean {
    const { stop } = this.run.attempt([]);
    if (stop && (stop.kind !== 'exit' || PLAYERS.every((player) => this.countOf(player) > 0)))
      this.run.stopped(this.told, stop);
    if (this.isUnmoved(before) && !mayRest) this.failIdle();
    return !stop;
  }

  private expectCount(counts: number[]): void {
    const { run, counters } = this;
    this.counters = counters.filter(
      (global, index) => Number(read(run.machine, global)) === counts[index] + 1,
    );
    if (this.counters.length > 0) return void (this.hasCounted = true);
    const isLast = PLAYERS.some((player) => this.countOf(player) === 0);
    if (this.hasCounted && isLast)
      run.fail(
        `doRound() does not count the round that ends the game. ${counters[0].name} goes up by 1 in the others.`,
      );
    const hint = counters.map(({ variable }) => hiddenGlobal(run, variable)).find(Boolean);
    run.fail(
      'doRound() moves the cards rightly, but no global variable goes up by 1 in every round. It should count the rounds.',
      undefined,
      hint,
    );
  }

  /** Plays one round from the state that the sketch is in. Returns whether the winner's own card went back first. */
  play(mayRest = false): boolean {
    const { run, table } = this;
    const { noCard, suits } = run.conventions;
    const before = table.pictures() as Pair<Ring>;
    const cards = forBoth((player) => before[player].bins[before[player].top]);
    const winner = beats(cards[0], cards[1], suits) ? 0 : 1;
    const counts = this.counters.map((global) => Number(read(run.machine, global)));
    const loserHeld = this.countOf(opponent(winner));
    const fullest = this.countOf(0) > this.countOf(1) ? 0 : 1;
    const isNearlyFull = this.countOf(fullest) >= NEARLY_FULL;
    this.told = isNearlyFull
      ? `With ${this.countOf(fullest)} cards in ${table.nameOf(fullest)}, doRound()`
      : 'doRound()';
    table.show(before, () => afterRound(before, winner, true, noCard));
    const isWhole = this.call(before, mayRest);
    if (this.isUnmoved(before)) return false;

    const isOwnFirst = table.bins(winner)[before[winner].bottom] !== cards[opponent(winner)];
    const expected = afterRound(before, winner, isOwnFirst, noCard);
    table.show(before, () => expected);
    if (this.countOf(opponent(winner)) === loserHeld + 1) {
      const [better, worse] = [winner, opponent(winner)].map(
        (player) => `${cardName(engineCard(cards[player], suits))} (card ${cards[player]})`,
      );
      const at = run.writtenAt(table.bins(opponent(winner)), before[opponent(winner)].bottom);
      run.fail(
        `${this.told} gave the cards to ${table.nameOf(opponent(winner))}${run.on(at)}, but ${table.nameOf(winner)} won: its ${better} beats the ${worse}.`,
        at,
      );
    }
    for (const player of PLAYERS)
      expectBins(run, this.told, table.nameOf(player), table.bins(player), expected[player].bins);
    table.expectPointers(this.told, expected);
    if (isWhole) this.expectCount(counts);
    return isOwnFirst;
  }

  /** Starts afresh, with these two cards on top, `count` cards in the first hand, and all the others in the second. */
  start(top: Pair<Card>, count = HALF_DECK, bins: Pair<number> = [0, 0]): void {
    const rest = this.deck.filter((card) => card !== top[0] && card !== top[1]);
    this.run.restart();
    const first = [top[0], ...rest.slice(0, count - 1)];
    this.table.arrange([first, [top[1], ...rest.slice(count - 1)]], bins);
  }
}

function expectFairCoin(run: TestRun, rounds: Rounds, top: Pair<Card>, winner: Player): void {
  let tosses = 0;
  let ownFirst = 0;
  const bias = (): number => Math.abs(ownFirst / tosses - FAIR);
  const toss = (most: number): void => {
    for (; tosses < most && (tosses < FIRST_TOSSES / 3 || !run.isLowOnSteps); tosses++) {
      rounds.start(top);
      ownFirst += Number(rounds.play());
    }
  };
  for (let most = FIRST_TOSSES; most <= MOST_TOSSES; most *= 2) {
    toss(most);
    if (Math.abs(bias() - LEEWAY) > (ERRORS * FAIR) / Math.sqrt(tosses)) break;
  }
  if (bias() <= LEEWAY) return;
  const often = ownFirst % tosses === 0 ? 'every time' : `${wholePercent(FAIR + bias())} of the time`;
  run.fail(
    `doRound() does not put the two cards back in a random order. In ${tosses} calls on the same hands, which ${rounds.table.nameOf(winner)} won, the ${ownFirst > tosses / 2 ? 'winning' : 'losing'} card went first ${often}. Each should go first about half the time.`,
    undefined,
    alwaysZero(run),
  );
}

/** With a pointer unknown, all that can be seen is whether one hand gained the card that the other lost. */
function tryBlind(run: TestRun, rounds: Rounds, top: Pair<Card>): void {
  const { table } = rounds;
  if (table.mayHideRoles) table.giveUp();
  rounds.start(top);
  const before = table.pictures();
  const counts = forBoth((player) => rounds.countOf(player));
  table.show(before);
  rounds.call(before);
  const gains = PLAYERS.map((player) => rounds.countOf(player) - counts[player]);
  if (gains[0] * gains[1] === -1) return;
  const held = PLAYERS.map((player) => `${table.nameOf(player)} holds ${rounds.countOf(player)}`).join(
    ' and ',
  );
  run.fail(`After doRound() on a fresh deal, ${held}. The winner should hold 27 cards, and the loser 25.`);
}

/** After a faulty deal the sketch's own counts of cards may be wrong, so it may stop a game early. */
export const doRound =
  (roles: Roles, isDealSound: boolean): Tests =>
  (run) => {
    const rounds = new Rounds(run, roles);
    const cards = cardsOf(run.conventions);
    const wins: Pair<Pair<Card>> = [
      [cards[9], cards[4]],
      [cards[4], cards[9]],
    ];
    if (rounds.table.globals.length < 6) {
      for (const top of wins) tryBlind(run, rounds, top);
      rounds.table.giveUp();
    }
    const playFrom = (...start: Parameters<Rounds['start']>): void => {
      rounds.start(...start);
      rounds.play();
    };
    for (const top of wins) playFrom(top);
    for (let round = 0; round < ROUNDS_IN_A_ROW && rounds.countOf(0) * rounds.countOf(1) > 0; round++)
      rounds.play(!isDealSound);

    // Each pointer at each of the last two bins, in hands of every kind. A fault may show for only one fall of the coin.
    for (const count of [HALF_DECK, 2, cards.length - 2, 1, cards.length - 1])
      for (const end of [-1, -2])
        for (const top of [...wins, ...wins, ...wins]) {
          playFrom(top, count, [end, end]);
          playFrom(top, count, [end - count, end - cards.length + count]);
        }
    // Every card once against its neighbour and against its own number. With a comparison of its own, every pair.
    const offsets = run.sketch.reach.doRound.calls.has('isBetter')
      ? [1, 13, 27]
      : cards.slice(1).map((_, index) => index + 1);
    for (const offset of offsets)
      cards.forEach((card, index) => playFrom([card, cards[(index + offset) % cards.length]]));

    for (const winner of PLAYERS) expectFairCoin(run, rounds, wins[winner], winner);
    return undefined;
  };
