// Plays a sketch's own game from its deal to its end, or to its first fault.

import { forBoth, FULL_DECK, NO_CARD, opponent, type Pair, PLAYERS } from '../../../engine/cards';
import { finishWhenOut } from '../../../engine/game';
import { MOST_DRAWN } from '../../../explain/notation';
import { InputError } from '../../../input/error';
import type { Tab } from '../../../processing/source';
import { Stop } from '../../../processing/values';
import { cardLabel } from '../../../words/cards';
import { HALF_DECK } from '../conventions/evidence';
import { makeMissingArrays } from '../conventions/globals';
import type { Picks } from '../conventions/picks';
import { prepare, type Prepared } from '../conventions/prepare';
import { FUNCTION_NAMES, type FunctionName } from '../handout';
import { judgeFunctions } from '../judgeFunctions';
import { flawIn } from '../parts/mixing';
import { afterRound } from '../parts/round';
import { Sketch } from '../sketch';
import { beats, engineCard, type Harness, isCard } from '../standIns';
import { judgeUnrun } from '../staticChecks';
import { UNOUTLINED } from '../testTabs';
import { borrow } from './borrow';
import { scriptLines } from './felt';
import { SketchHands } from './hands';
import { type Mismatch, Referee } from './referee';
import { PRINTED_KEPT, type Script, type ScriptRound } from './script';

/** About one game in a thousand is longer. */
const MOST_ROUNDS = 5000;
const STEPS = { resetDecks: 12_000_000, doRound: 1_000_000, game: 40_000_000 };
/** Past `inFull`, only the lines that change the table are kept. Past `most`, the game is cut short. */
const BYTES = { inFull: 30_000_000, most: 50_000_000 };

/** As `setup` leaves things, but for the deal. */
function standBeforeDeal({ harness, start }: Prepared, isOwnDeal: boolean, seed: number): void {
  const { machine, sketch, conventions } = harness;
  machine.restore(start.ready);
  const setUp = sketch.program.globals.map((global) => [global, machine.get(global)] as const);
  if (isOwnDeal) machine.restore(start.undealt);
  else makeMissingArrays(machine, conventions.size);
  for (const [global, value] of setUp)
    if (!Array.isArray(machine.get(global)) && !sketch.reach.resetDecks.changes.has(global))
      machine.set(global, value);
  // A sketch that calls randomSeed gets the game that Processing gives it.
  const { random } = machine.state;
  machine.seed(seed);
  if (sketch.program.procedures.some(({ mentions }) => mentions.has('randomSeed')))
    machine.state.random = random;
}

function compileErrorsOf(sketch: Sketch): Partial<Record<FunctionName, Stop>> {
  const errors = FUNCTION_NAMES.flatMap((name) => {
    const unrun = judgeUnrun(sketch, name);
    const at = sketch.reach[name].problems.at(0)?.at ?? sketch.procedures[name].at;
    const stop = (): Stop => new Stop('crash', `${name} cannot run. ${unrun?.findings[0].message}`, at);
    return unrun?.status === 'wrong' ? [[name, stop()]] : [];
  });
  return Object.fromEntries(errors) as Partial<Record<FunctionName, Stop>>;
}

class SketchGame {
  readonly script: Script;
  private readonly hands: SketchHands;
  private readonly startTurn: ReturnType<typeof borrow>;
  private printed = '';
  private bytes = 0;
  private steps = 0;

  constructor(
    private readonly harness: Harness,
    { roles }: Prepared,
    private readonly borrowed: FunctionName[],
  ) {
    const hands = (this.hands = new SketchHands(harness.machine, roles, harness.conventions));
    this.startTurn = borrow(harness, hands, borrowed, compileErrorsOf(harness.sketch));
    const names = [...borrowed, ...hands.borrowed.map(({ name }) => name)];
    this.script = { rounds: [], counts: [], notation: hands.notation, borrowed: names };
  }

  get goesOn(): boolean {
    const { finish, fault, counts } = this.script;
    return (
      !finish && !fault && counts.length <= MOST_ROUNDS && this.bytes < BYTES.most && this.steps < STEPS.game
    );
  }

  private counts(): Pair<number> {
    return forBoth((player) => this.hands.bins(player).filter(isCard).length);
  }

  private run(name: 'resetDecks' | 'doRound'): { referee: Referee; stop?: Stop } {
    const referee = new Referee(
      this.harness,
      this.hands,
      this.borrowed,
      name,
      this.bytes < BYTES.inFull ? undefined : 1,
    );
    const turn = { listener: referee.recorder.listener, stepsLeft: STEPS[name] };
    const stop = this.startTurn(name, turn);
    referee.recorder.close();
    this.steps += STEPS[name] - turn.stepsLeft;
    // A round may deal again, or end the sketch, once the game is over. So may a deal go on to play.
    const isFair = stop?.kind === 'exit' && (name === 'resetDecks' || this.counts().includes(0));
    return { referee, stop: isFair ? undefined : stop };
  }

  private keep(
    referee: Referee,
    toFault: ReturnType<Referee['linesToFault']>,
    round?: Parameters<typeof scriptLines>[3],
  ): void {
    const { script, hands } = this;
    const all = toFault ?? [
      ...referee.recorder.lines,
      referee.lastLine(round ? 'The round is over.' : 'The cards are dealt.'),
    ];
    const lines = scriptLines(all, hands.conventions, !toFault, round);
    const json = JSON.stringify({ printedBefore: this.printed, lines } satisfies ScriptRound);
    script.rounds.push(new TextEncoder().encode(json));
    this.bytes += json.length;
    this.printed = (this.printed + lines.map(({ source }) => source.printed ?? '').join('')).slice(
      -PRINTED_KEPT,
    );
    if (toFault) return void (script.fault = all[all.length - 1].source.said);
    const counts = this.counts();
    script.counts.push(counts);
    script.finish = finishWhenOut(counts[0] === 0, counts[1] === 0);
  }

  deal(): void {
    const { hands } = this;
    const { referee, stop } = this.run('resetDecks');
    const { noCard } = hands.conventions;
    const small = PLAYERS.find((player) => hands.bins(player).length < FULL_DECK);
    const dealt = forBoth((player) => hands.bins(player).slice(0, HALF_DECK));
    const gaps = PLAYERS.flatMap((player) =>
      dealt[player].flatMap((value, place): Mismatch[] =>
        isCard(value) ? [] : [{ player, place, wanted: 'hold a card' }],
      ),
    );
    const expected = forBoth((player) => ({
      bins: [...hands.bins(player)].fill(noCard, HALF_DECK),
      top: 0,
      bottom: HALF_DECK,
    }));
    const mismatches = [...gaps, ...referee.mismatchesWith(expected)];
    const flaw =
      small !== undefined
        ? `${hands.globals[small].hand.name} needs ${FULL_DECK} bins, since a player can win every card.`
        : mismatches.length === 0 &&
          flawIn(dealt.flat())?.flaw.replace(/.*/, 'The hands are not one whole deck: $&.');
    this.keep(referee, referee.linesToFault(stop, mismatches, flaw || undefined));
  }

  playRound(): void {
    const { hands } = this;
    const { noCard, suits } = hands.conventions;
    const before = hands.states();
    const tops = forBoth((player) => before[player].bins[before[player].top]);
    const winner = beats(...tops, suits) ? 0 : 1;
    const cards = forBoth((player) => engineCard(tops[player], suits));
    const { referee, stop } = this.run('doRound');
    const isOwnFirst = hands.bins(winner)[before[winner].bottom] !== tops[opponent(winner)];
    const why = `, since ${cardLabel(cards[winner])} beats ${cardLabel(cards[opponent(winner)])}`;
    const mismatches = referee.mismatchesWith(afterRound(before, winner, isOwnFirst, noCard)).map((one) => {
      const { top } = before[one.player];
      return one.place === 'top' || one.place === top ? one : { ...one, wanted: one.wanted + why };
    });
    this.keep(referee, referee.linesToFault(stop, mismatches), { number: this.script.counts.length, cards });
  }
}

/** A sketch that cannot be put on the table at all throws an InputError. */
export function playSketch(tabs: readonly Tab[], picks: Picks, seed: number): Script {
  const sketch = new Sketch(tabs);
  if (!sketch.program.isOutlined) throw new InputError(UNOUTLINED);
  const prepared = prepare(sketch, picks);
  const { noCard, size } = prepared.harness.conventions;
  if (prepared.isTooLarge || size > MOST_DRAWN)
    throw new InputError(
      `The table draws hands of up to ${MOST_DRAWN} bins. A hand needs only ${FULL_DECK}.`,
    );
  const judged = judgeFunctions(prepared);
  const borrowed = FUNCTION_NAMES.filter((name) => /^(stub|missing|unchecked)$/.test(judged[name].status));
  standBeforeDeal(prepared, !borrowed.includes('resetDecks'), seed);
  const conventions = { ...prepared.harness.conventions, noCard: isCard(noCard) ? NO_CARD : noCard };
  const game = new SketchGame({ ...prepared.harness, conventions }, prepared, borrowed);
  game.deal();
  while (game.goesOn) game.playRound();
  return game.script;
}
