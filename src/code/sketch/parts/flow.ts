// The whole sketch, with nothing borrowed.

import { type Card, FULL_DECK, PLAYERS } from '../../../engine/cards';
import { Life, settingUp } from '../../../processing/run/lifecycle';
import { Machine } from '../../../processing/run/machine';
import type { Stop } from '../../../processing/values';
import { grouped } from '../../../words/numbers';
import { listed } from '../../../words/text';
import type { Judged, Status } from '../../checklist';
import { read } from '../conventions/globals';
import type { Roles } from '../conventions/roles';
import { hidingHint } from '../hints';
import { declarationOf, type Sketch } from '../sketch';
import { halt, isCard } from '../standIns';
import { flawIn } from './mixing';

const GAMES = 2;
/** An average game has about 500, and each further 500 is over twice as rare. */
const MOST_ROUNDS = 30_000;
/** A sketch with a function that is known to be wrong is not waited for as long. */
const STEPS_IN_A_CALL = { sound: 30_000_000, faulty: 4_000_000 };
const STEPS_TO_DRAW = 10_000_000;
const STEPS_TO_PLAY = 60_000_000;
/** What it costs us to look at the hands. */
const STEPS_TO_LOOK = 200;
/** Enough for every pointer to wrap. */
const ROUNDS_DRAWN = 110;
/** How long `draw` is run after the game's end, or while it plays no round. */
const LAST_FRAMES = 5;
const IDLE_FRAMES = 150;

class Flow {
  readonly notes: string[] = [];
  private stepsLeft = STEPS_TO_PLAY;

  constructor(
    private readonly sketch: Sketch,
    private readonly roles: Roles,
    private readonly stepsInACall: number,
  ) {}

  private handsIn(machine: Machine): Card[][] {
    return PLAYERS.map((player) => {
      const { hand } = this.roles.players[player];
      return (((hand && read(machine, hand)) ?? []) as Card[]).filter(isCard);
    });
  }

  private ending(status: Status, message: string, at?: number): Judged {
    return { status, findings: [this.sketch.findingAt(at, message)], notes: [] };
  }

  private stopped(when: string, stop: Stop): Judged {
    const { kind, message, at } = stop;
    if (kind === 'outside' || kind === 'slow') return this.ending('unchecked', message, at);

    return this.ending('wrong', `${when}, the sketch ${this.sketch.accountOf(stop)}. ${message}`, at);
  }

  private hiddenInSetup(machine: Machine): string | undefined {
    const { sketch } = this;
    const nodes = settingUp(sketch.program).flatMap((procedure) => sketch.reachOf(procedure).nodes);
    const [local] = sketch.program.globals.flatMap(
      (global) => (machine.get(global) === null && declarationOf(global.name, nodes)) || [],
    );
    return local?.kind === 'declare' ? hidingHint(sketch, local.variable) : undefined;
  }

  /** Plays on with no drawing, so that `draw` gets to see the end of even a long game. */
  private skipAhead(machine: Machine, life: Life): void {
    while (!life.stop && life.stepsLeft > 0 && this.handsIn(machine).every(({ length }) => length > 2)) {
      life.call(this.sketch.procedures.doRound);
      life.stepsLeft -= STEPS_TO_LOOK;
    }
  }

  /** As Processing would run it, with nobody at the mouse. */
  run(): Judged | undefined {
    const { program, procedures } = this.sketch;
    const machine = new Machine(program);
    const life = new Life(machine, this.stepsInACall, 0);
    life.start();
    life.stepsLeft = STEPS_TO_DRAW;
    let idle = 0;
    let over = 0;
    while (life.isRunning && life.stepsLeft > 0 && idle < IDLE_FRAMES && over < LAST_FRAMES) {
      const rounds = machine.callsOf(procedures.doRound);
      life.drawFrame();
      life.stepsLeft -= STEPS_TO_LOOK;
      idle = machine.callsOf(procedures.doRound) > rounds ? 0 : idle + 1;
      if (idle === 0 && rounds > ROUNDS_DRAWN) this.skipAhead(machine, life);
      if (this.handsIn(machine).some(({ length }) => length === 0)) over++;
    }
    if (!life.stop || life.stop.kind === 'exit') return undefined;
    const deals = machine.callsOf(procedures.resetDecks);
    if (/^(endless|slow)$/.test(life.stop.kind) && deals > 2)
      return void this.notes.push(`It plays game after game, and was stopped after ${grouped(deals)}.`);
    const isOver = this.handsIn(machine).some(({ length }) => length === 0);
    const hasPlayed = machine.callsOf(procedures.doRound) > 0;
    const inSetup = hasPlayed ? 'As it plays in setup' : 'As it starts';
    const stage = life.frames > 0 ? 'As draw is called again and again' : inSetup;
    const ending = this.stopped(isOver && hasPlayed ? 'When one hand is empty' : stage, life.stop);
    const hint = life.stop.message.includes('is null') && this.hiddenInSetup(machine);
    return hint ? { ...ending, findings: [{ ...ending.findings[0], hint }] } : ending;
  }

  play(game: number): Judged | undefined {
    const { program, procedures } = this.sketch;
    const machine = new Machine(program);
    machine.seed(game);
    machine.replace(procedures.doRound, halt);
    new Life(machine, this.stepsInACall, 0).start();
    machine.replace(procedures.doRound);
    for (let round = 0; round <= MOST_ROUNDS; round++) {
      const when = (): string => (round === 0 ? 'In the deal' : `In round ${grouped(round)} of a whole game`);
      const procedure = round === 0 ? procedures.resetDecks : procedures.doRound;
      const { steps, stop } = machine.call(procedure, [], this.stepsInACall);
      machine.replace(procedures.resetDecks, halt);
      const hands = this.handsIn(machine);
      const cards = hands[0].concat(hands[1]);
      const isOver = hands.some(({ length }) => length === 0);
      if (stop && !(stop.kind === 'exit' && isOver)) return this.stopped(when(), stop);
      const flaw =
        cards.length === FULL_DECK
          ? flawIn(cards)?.flaw
          : `the hands hold ${cards.length} cards, not ${FULL_DECK}`;
      if (flaw) return this.ending('wrong', `${when()}, with all your own functions, ${flaw}.`, procedure.at);
      if (isOver)
        return round > 0
          ? undefined
          : this.ending('wrong', 'After the deal, one hand holds every card.', procedure.at);
      if ((this.stepsLeft -= steps + STEPS_TO_LOOK) < 0)
        return this.ending('unchecked', 'Its rounds take too many steps for whole games to be played.');
    }
    return this.ending(
      'wrong',
      `A game had not ended after ${grouped(MOST_ROUNDS)} rounds.`,
      procedures.doRound.at,
    );
  }
}

/** For a sketch that compiles, and has all thirteen functions. `wrong` names those that failed. */
export function judgeFlow(sketch: Sketch, roles: Roles, wrong: readonly string[]): Judged {
  const flow = new Flow(sketch, roles, STEPS_IN_A_CALL[wrong.length > 0 ? 'faulty' : 'sound']);
  let ending = flow.run();
  for (let game = 1; game <= GAMES; game++) ending ??= flow.play(game);
  // A whole game often crashes far from the fault, on a line that is right.
  if (ending?.status === 'wrong' && wrong.length > 0)
    return {
      ...ending,
      findings: [{ message: `It cannot play a whole game yet. Mend ${listed(wrong)} first.` }],
    };
  return ending ?? { status: 'right', findings: [], notes: flow.notes };
}
