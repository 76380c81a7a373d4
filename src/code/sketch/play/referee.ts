// Watches one deal or round of a sketch, and finds the line on which it first left the rules.

import { type Card, FULL_DECK, type Pair, type Player, PLAYERS } from '../../../engine/cards';
import type { Picture } from '../../../engine/game';
import { MOST_DRAWN } from '../../../explain/notation';
import type { RunStep } from '../../../processing/run/steps';
import type { Procedure } from '../../../processing/tree';
import type { Stop, Value } from '../../../processing/values';
import type { ArrayState } from '../../checklist';
import type { PointerKind } from '../conventions/evidence';
import { POINTER_KINDS } from '../conventions/roles';
import type { FunctionName } from '../handout';
import { contentOf } from '../parts/hands';
import type { Harness } from '../standIns';
import { type Contract, contractOf, isRingFunction, misuseOf } from './contracts';
import type { SketchHands } from './hands';
import { type Line, LineRecorder, type Scene } from './lines';
import type { CallFrame } from './narrator';

/** `place` is a bin, or a pointer. A ring function `offer`s its caller a new pointer. */
export type Effect =
  | { kind: 'set'; player: Player; place: number | PointerKind; value: number; frame: CallFrame }
  | { kind: 'deck'; bin: number; value: number }
  | { kind: 'offer'; player: Player; place: PointerKind; frame: CallFrame }
  | { kind: 'look'; player: Player }
  | { kind: 'compare' };

export type TurnLine = Line<Picture, Effect>;

/** What went wrong, in which call, and how many lines came before that one. */
interface Blame {
  message: string;
  frame: CallFrame;
  index: number;
}

/** A place that is not as the rules have it. `wanted` ends the sentence "It should…". */
export interface Mismatch {
  player: Player;
  place: number | PointerKind;
  wanted: string;
}

export class Referee implements Scene<Picture, Effect> {
  readonly recorder: LineRecorder<Picture, Effect>;
  private readonly calls: { call: () => string; values: Value[]; contract?: Contract }[] = [];
  /** Until something in it may have changed. */
  private drawn?: Picture;
  private breach?: Blame;
  /** A wrong getNumber or getSuit matters only if it makes its caller go wrong. */
  private misreading?: Blame;
  /** A wrong count changes no card, but a borrowed round would act on it. */
  private miscount?: Blame;

  constructor(
    private readonly harness: Harness,
    private readonly hands: SketchHands,
    private readonly borrowed: readonly FunctionName[],
    private readonly turn: 'resetDecks' | 'doRound',
    mostLines?: number,
  ) {
    this.recorder = new LineRecorder(harness.machine, this, mostLines);
  }

  isBorrowed(procedure: Procedure): boolean {
    return this.borrowed.some((name) => this.harness.sketch.callees[name] === procedure);
  }

  nameOf(array: Value[]): string | undefined {
    const player = this.hands.ownerOf(array);
    if (player !== undefined) return this.hands.globals[player].hand.name;
    return array === this.hands.deck ? 'deck' : undefined;
  }

  picture(): Picture {
    return (this.drawn ??= this.hands.picture());
  }

  private blame(message: string, frame: CallFrame): Blame {
    return { message, frame, index: this.recorder.lines.length };
  }

  private onCall(
    name: FunctionName,
    { procedure, values }: RunStep & { kind: 'call' },
    frame: CallFrame,
  ): void {
    const call = (): string => this.recorder.narrator.callOf(procedure, values, frame);
    const misuse = misuseOf(name, values, this.harness.conventions);
    if (misuse) this.breach ??= this.blame(`${call()} ${misuse}`, frame);
    this.calls.push({
      call,
      values,
      contract: misuse ? undefined : contractOf(name, values, this.harness.conventions),
    });
  }

  private onReturn(
    name: FunctionName,
    { value, at }: RunStep & { kind: 'return' },
    frame: CallFrame,
  ): Effect | undefined {
    const { call, values, contract } = this.calls.pop() as (typeof this.calls)[number];
    const fault = contract?.(value);
    const blame = fault
      ? this.blame(`${call()} ${fault}`, frame.isBorrowed ? frame : { ...frame, at })
      : undefined;
    if (name === 'getNumber' || name === 'getSuit') this.misreading ??= blame;
    else if (name === 'countCards') this.miscount ??= blame;
    else if (blame) this.breach ??= (name === 'isBetter' && this.misreading) || blame;
    if (name === 'isBetter' || name === 'getText') this.misreading = undefined;
    if (name === 'generateDeck' || name === 'shuffleDeck') this.takeAsDeck(value);
    const player = this.hands.ownerOf(values[0]);
    if (name === 'getTopCard' && player !== undefined) return { kind: 'look', player };
    if (isRingFunction(name) && player !== undefined && frame.caller)
      return {
        kind: 'offer',
        player,
        place: name === 'removeTopCard' ? 'top' : 'bottom',
        frame: frame.caller,
      };
    return name === 'isBetter' ? { kind: 'compare' } : undefined;
  }

  private takeAsDeck(array: Value): boolean {
    const { hands } = this;
    const fits = Array.isArray(array) && array.length > FULL_DECK / 2 && array.length <= MOST_DRAWN;
    const isDeck = fits && this.turn === 'resetDecks' && typeof array[0] === 'number';
    if (isDeck) {
      hands.deck = array as Card[];
      this.drawn = undefined;
    }
    return isDeck;
  }

  effectOf(step: RunStep, frame: CallFrame): Effect | undefined {
    if (step.kind === 'call' || step.kind === 'return') {
      const name = this.harness.sketch.nameOf(step.procedure);
      if (name && step.kind === 'return') return this.onReturn(name, step, frame);
      if (name && step.kind === 'call') this.onCall(name, step, frame);
      return undefined;
    }
    if (step.kind !== 'write' && (step.kind !== 'assign' || !step.variable.isGlobal)) return undefined;
    this.drawn = undefined;
    const value = step.value as number;
    const pointer = this.hands.pointerSetBy(step);
    if (pointer) return { kind: 'set', player: pointer.player, place: pointer.kind, value, frame };
    if (step.kind === 'assign') return undefined;
    const player = this.hands.ownerOf(step.array);
    if (player !== undefined) return { kind: 'set', player, place: step.bin, value, frame };
    const isMaking =
      /^(generateDeck|shuffleDeck)$/.test(this.harness.sketch.nameOf(frame.procedure) ?? '') ||
      this.hands.deck.length === 0;
    const isDeck = step.array === this.hands.deck || (isMaking && this.takeAsDeck(step.array));
    return isDeck ? { kind: 'deck', bin: step.bin, value } : undefined;
  }

  /** The last line of a turn that kept to the rules. The deck is put away. */
  lastLine(said: string): TurnLine {
    this.hands.deck = [];
    this.drawn = undefined;
    return this.recorder.lastLine(said);
  }

  /** The places that differ. A borrowed pointer that the sketch's own code has no way to move is moved for it. */
  mismatchesWith(expected: Pair<Required<ArrayState>>): Mismatch[] {
    const { hands } = this;
    return PLAYERS.flatMap((player) => {
      const { bins, ...pointers } = expected[player];
      const wrongBins = bins.flatMap((value, place) =>
        hands.bins(player)[place] === value
          ? []
          : { player, place, wanted: `hold ${contentOf(value, hands.conventions)}` },
      );
      const wrongPointers = POINTER_KINDS.flatMap((place) => {
        if (hands.borrowed.includes(hands.globals[player][place]) && !this.borrowed.includes(this.turn))
          hands.setPointer(player, place, pointers[place]);
        return hands.pointer(player, place) === pointers[place]
          ? []
          : { player, place, wanted: `be ${pointers[place]}` };
      });
      return [...wrongBins, ...wrongPointers];
    });
  }

  /** Blames the last line that set the bin or pointer, or that should have stored it; or else the function's end. */
  private blameFor({ player, place, wanted }: Mismatch): Blame {
    const { hands, recorder, turn } = this;
    const concerns = (effect: Effect): effect is Effect & { frame: CallFrame } =>
      'place' in effect && effect.player === player && effect.place === place;
    const index = recorder.lines.findLastIndex(({ effects }) => effects.some(concerns));
    const effect = recorder.lines[index]?.effects.findLast(concerns);
    const globals = hands.globals[player];
    const state =
      typeof place === 'number'
        ? `${contentOf(hands.bins(player)[place], hands.conventions)} in bin ${place} of ${globals.hand.name}`
        : `${globals[place].name} at ${hands.pointer(player, place)}`;
    if (!effect)
      return this.blame(`${turn} ended with ${state}. It should ${wanted}.`, recorder.frame as CallFrame);
    // The ring's functions have been found right, so it is their caller that is at fault.
    let { frame } = effect;
    for (let call = frame; call.caller; call = call.caller)
      if (isRingFunction(this.harness.sketch.nameOf(call.procedure) ?? '')) frame = call.caller;
    const what = effect.kind === 'offer' ? `does not store the new ${place}, and so leaves` : 'leaves';
    return { message: `This line ${what} ${state}. It should ${wanted}.`, frame, index };
  }

  /** If the turn went wrong, its lines up to the fault, with one more that tells it. */
  linesToFault(stop: Stop | undefined, mismatches: Mismatch[], flaw?: string): TurnLine[] | undefined {
    const { recorder, miscount, breach } = this;
    const { lines, narrator } = recorder;
    recorder.close();
    const isWrong = stop !== undefined || flaw !== undefined || mismatches.length > 0;
    let blame = isWrong ? (breach ?? this.misreading ?? miscount) : undefined;
    if (this.borrowed.includes(this.turn)) blame ??= miscount;
    if (!blame && stop) return [...lines, recorder.lastLine(stop.message, stop.at)];
    if (!blame && flaw) return [...lines, recorder.lastLine(flaw)];
    if (!blame && !isWrong) return undefined;
    blame ??= mismatches
      .map((one) => this.blameFor(one))
      .reduce((first, other) => (other.index < first.index ? other : first));
    // A pointer that is returned shows only once it is stored.
    const isStored = lines[blame.index + 1]?.effects.some(
      (one) => one.kind === 'set' && typeof one.place === 'string',
    );
    const kept = lines.slice(0, blame.index + (isStored && blame === breach ? 2 : 1));
    const source = { ...narrator.lineOf(blame.frame, []), said: blame.message };
    return [...kept, { source, effects: [], picture: (lines[kept.length - 1] as TurnLine).picture }];
  }
}
