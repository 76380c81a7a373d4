// The whole sketch, with nothing borrowed.

import { type Card, FULL_DECK, PLAYERS } from '../../../engine/cards';
import { callbackOf, Life } from '../../../processing/run/lifecycle';
import { Machine } from '../../../processing/run/machine';
import type { Stop } from '../../../processing/values';
import { grouped } from '../../../words/numbers';
import type { Judged, Status } from '../../checklist';
import { read } from '../habits/holders';
import type { Roles } from '../habits/roles';
import type { Sketch } from '../sketch';
import { halt, isCard } from '../standIns';
import { flawIn } from './mixing';

const GAMES = 3;
/** An average game has about 500, and each further 500 is over twice as rare. */
const MOST_ROUNDS = 30_000;
const STEPS_IN_A_CALL = 20_000_000;
const STEPS_TO_DRAW = 8_000_000;
const STEPS_TO_PLAY = 40_000_000;
/** How long `draw` is run after the game's end, or while it plays no round. */
const [LAST_FRAMES, IDLE_FRAMES] = [5, 150];

class Flow {
  readonly notes: string[] = [];
  private stepsLeft = STEPS_TO_PLAY;

  constructor(
    private readonly sketch: Sketch,
    private readonly roles: Roles,
  ) {}

  private handsIn(machine: Machine): Card[][] {
    return PLAYERS.map((player) => {
      const { hand } = this.roles.seats[player];
      return (((hand && read(machine, hand)) ?? []) as Card[]).filter(isCard);
    });
  }

  private ending(status: Status, message: string, at?: number): Judged {
    return { status, findings: [this.sketch.findingAt(at, message)], notes: [] };
  }

  private stopped(when: string, { kind, message, at = 0 }: Stop): Judged {
    if (kind === 'outside') return this.ending('unchecked', message, at);
    const verb = { endless: 'gets stuck', exit: 'stops' }[kind as string] ?? 'crashes';
    return this.ending('wrong', `${when}, the sketch ${verb} on ${this.sketch.lineName(at)}. ${message}`, at);
  }

  /** As Processing would run it, with nobody at the mouse. */
  run(): Judged | undefined {
    const { program, routines } = this.sketch;
    const machine = new Machine(program);
    const life = new Life(machine, STEPS_IN_A_CALL, STEPS_IN_A_CALL + STEPS_TO_DRAW);
    life.start();
    life.stepsLeft = Math.min(life.stepsLeft, STEPS_TO_DRAW);
    let [idle, over] = [0, 0];
    while (life.isRunning && life.stepsLeft > 0 && idle < IDLE_FRAMES && over < LAST_FRAMES) {
      const rounds = machine.callsOf(routines.doRound);
      life.drawFrame();
      life.stepsLeft -= 100;
      idle = machine.callsOf(routines.doRound) > rounds ? 0 : idle + 1;
      if (this.handsIn(machine).some(({ length }) => length === 0)) over++;
    }
    if (!life.stop || life.stop.kind === 'exit') return undefined;
    const deals = machine.callsOf(routines.resetDecks);
    if (life.stop.kind === 'endless' && deals > 2)
      return void this.notes.push(`It plays game after game, and was stopped after ${grouped(deals)}.`);
    const isOver = life.frames > 0 && this.handsIn(machine).some(({ length }) => length === 0);
    const frame = `In frame ${grouped(life.frames)} of draw${isOver ? ', with one hand empty' : ''}`;
    return this.stopped(
      life.frames > 0 ? frame : `As it starts${callbackOf(program, 'setup') ? ', in setup' : ''}`,
      life.stop,
    );
  }

  play(game: number): Judged | undefined {
    const { program, routines } = this.sketch;
    const machine = new Machine(program);
    machine.seed(game);
    machine.replace(routines.doRound, halt);
    new Life(machine, STEPS_IN_A_CALL, 0).start();
    machine.replace(routines.doRound);
    for (let round = 0; round <= MOST_ROUNDS; round++) {
      const when = round === 0 ? 'In the deal' : `In round ${grouped(round)} of a whole game`;
      const routine = round === 0 ? routines.resetDecks : routines.doRound;
      const { steps, stop } = machine.call(routine, [], STEPS_IN_A_CALL);
      machine.replace(routines.resetDecks, halt);
      const hands = this.handsIn(machine);
      const [cards, isOver] = [hands.flat(), hands.some(({ length }) => length === 0)];
      if (stop && !(stop.kind === 'exit' && isOver)) return this.stopped(when, stop);
      const flaw =
        cards.length === FULL_DECK
          ? flawIn(cards)?.flaw
          : `the hands hold ${cards.length} cards, not ${FULL_DECK}`;
      if (flaw) return this.ending('wrong', `${when}, with all your own functions, ${flaw}.`, routine.at);
      if (isOver)
        return round > 0
          ? undefined
          : this.ending('wrong', 'After the deal, one hand holds every card.', routine.at);
      if ((this.stepsLeft -= steps + 200) < 0)
        return this.ending('unchecked', 'Its rounds take too many steps for whole games to be played.');
    }
    return this.ending(
      'wrong',
      `A game had not ended after ${grouped(MOST_ROUNDS)} rounds.`,
      routines.doRound.at,
    );
  }
}

/** For a sketch that compiles, and has all thirteen functions. */
export function judgeFlow(sketch: Sketch, roles: Roles): Judged {
  const flow = new Flow(sketch, roles);
  let ending = flow.run();
  for (let game = 1; game <= GAMES; game++) ending ??= flow.play(game);
  return ending ?? { status: 'right', findings: [], notes: flow.notes };
}
