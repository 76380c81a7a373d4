// The whole sketch, as Processing would run it: a game that each player wins, and one for the mouse.

import { type Pair, type Player, PLAYERS } from '../../../engine/cards';
import { nearMiss } from '../../../processing/diagnostics';
import { callbackOf } from '../../../processing/run/lifecycle';
import { listed } from '../../../words/text';
import type { Judged, Status } from '../../checklist';
import type { Global } from '../conventions/globals';
import type { Prepared } from '../conventions/prepare';
import { FUNCTION_NAMES, type FunctionName } from '../handout';
import type { Sketch } from '../sketch';
import { judgedAs } from '../staticChecks';
import { playToEnd } from './driver';
import { judgeEndings } from './endings';
import { Fault } from './faults';
import { type Stage, WatchedGame } from './game';
import { clickAfterEnd, judgeMouse, mouseHandlerOf } from './mouse';
import type { Words } from './words';

/** A sketch with a function that is known to be wrong is not waited for as long. */
const STEPS_IN_A_CALL = { sound: 30_000_000, faulty: 8_000_000 };
const MOST_PASSED_LINES = 3;

type Functions = Record<FunctionName, Judged>;

const having = (functions: Functions, ...statuses: Status[]): string[] =>
  FUNCTION_NAMES.filter((name) => statuses.includes(functions[name].status));

/** " There is Setup, but…", or nothing. */
function misspelling(sketch: Sketch, name: string): string {
  const near = nearMiss(
    name,
    sketch.program.procedures.map((procedure) => procedure.name),
  );
  return near && !callbackOf(sketch.program, name)
    ? ` There is ${near}, but Processing calls only ${name}, spelt just so.`
    : '';
}

/** Why the whole sketch is not worth running yet, if it is not. */
function blockerOf(sketch: Sketch, functions: Functions): Judged | undefined {
  const error = sketch.program.problems.find(({ kind }) => kind === 'error');
  if (error)
    return judgedAs('wrong', sketch.findingAt(error.at, `The sketch does not compile. ${error.message}`));
  const unwritten = having(functions, 'stub', 'missing');
  const unchecked = having(functions, 'unchecked');
  if (unwritten.length > 0)
    return judgedAs('unchecked', {
      message: `A whole game needs ${unwritten.length > 3 ? 'all thirteen functions' : listed(unwritten)}.`,
    });
  if (!callbackOf(sketch.program, 'setup')) {
    const { at } = sketch.program.procedures.find(({ name }) => name.toLowerCase() === 'setup') ?? {};
    return judgedAs(
      'missing',
      sketch.findingAt(at, `There is no void setup().${misspelling(sketch, 'setup')}`),
    );
  }
  return unchecked.length > 0
    ? judgedAs('unchecked', { message: `It rests on ${listed(unchecked)}, which could not be tested.` })
    : undefined;
}

function passedOverNote(sketch: Sketch): string | undefined {
  const places = sketch.program.problems.map(({ at }) => sketch.lineName(at));
  const lines = [...new Set(places)];
  const some = lines.length > MOST_PASSED_LINES ? [...lines.slice(0, MOST_PASSED_LINES), 'more'] : lines;
  return lines.length > 0
    ? `What is outside the language, on ${listed(some)}, has no part in the game and was passed over.`
    : undefined;
}

class Flow {
  readonly notes: (string | undefined)[] = [];
  readonly games: WatchedGame[] = [];

  constructor(private readonly stage: Stage) {}

  private newGame(favoured: Player): WatchedGame {
    const game = new WatchedGame(this.stage, favoured, this.games.length + 1);
    this.games.push(game);
    return game;
  }

  /** Throws a Fault, unless all is right. */
  judge(): void {
    const endings: (WatchedGame | undefined)[] = [];
    for (const favoured of PLAYERS) {
      const game = this.newGame(favoured);
      playToEnd(game);
      endings[game.winner as Player] = game;
    }
    if (endings[0] && endings[1]) {
      const words = endings.map((game) => game?.words) as Pair<Words>;
      const { note, fault } = judgeEndings(words, words, this.stage.hands);
      this.notes.push(note);
      if (fault && !endings.some((game) => game?.hadAsked)) throw fault;
    } else this.notes.push('The same hand won both games, so the endings are not judged.');
    const [first] = this.games;
    this.notes.push(this.games.map(({ ring }) => ring.guardNote).find(Boolean), clickAfterEnd(first));
    this.notes.push(judgeMouse(this.newGame(0)));
  }
}

function judgedBy({ status, message, at, hint }: Fault, sketch: Sketch): Judged {
  const callback =
    at === 'mouse' ? mouseHandlerOf(sketch) : typeof at === 'string' && callbackOf(sketch.program, at);
  const place = typeof at === 'string' ? (callback || undefined)?.at : at;
  const finding = sketch.findingAt(place, message + (at === 'draw' ? misspelling(sketch, 'draw') : ''));
  return judgedAs(status, { ...finding, ...(hint && { hint }) });
}

export function judgeFlow(sketch: Sketch, functions: Functions, prepared?: Prepared): Judged {
  const blocker = blockerOf(sketch, functions);
  if (blocker) return blocker;
  const { roles, harness } = prepared as Prepared;
  const wrong = having(functions, 'wrong');
  // A whole game often goes wrong far from the fault, on a line that is right.
  const mendFirst = judgedAs('wrong', {
    message: `It cannot play a whole game yet. Mend ${listed(wrong)} first.`,
  });
  if (roles.players.some(({ hand }) => !hand)) return mendFirst;
  const flow = new Flow({
    sketch,
    hands: roles.players.map(({ hand }) => hand) as Pair<Global>,
    suits: harness.conventions.suits,
    stepsInACall: STEPS_IN_A_CALL[wrong.length > 0 ? 'faulty' : 'sound'],
  });
  const notes = (): string[] => [...flow.notes, passedOverNote(sketch)].filter((note) => note !== undefined);
  try {
    flow.judge();
    return { status: 'right', findings: [], notes: notes() };
  } catch (fault) {
    if (!(fault instanceof Fault)) throw fault;
    if (fault.status === 'unchecked') return judgedBy(fault, sketch);
    const last = flow.games.at(-1) as WatchedGame;
    if (last.isOver ? last.hadAsked : last.machine.state.hasAsked)
      return judgedAs('unchecked', {
        message: `It asks a question, and may not expect our fixed answer. With that answer: ${fault.message}`,
      });
    const isOwnFault = wrong.length === 0 || flow.notes.length > 0;
    return isOwnFault ? { ...judgedBy(fault, sketch), notes: notes() } : mendFirst;
  }
}
