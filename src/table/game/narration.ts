import { forBoth } from '../../engine/cards';
import { topCardOf } from '../../engine/hand';
import { answerTo, askAbout } from '../../explain/askFirst';
import { renamed } from '../../explain/notation';
import { noteOn } from '../../explain/pseudocode/notes';
import { explainCrash } from '../../explain/pseudocode/page';
import {
  explainMeetingPointers,
  tellEnding,
  tellLeftOnTable,
  tellOpening,
  tellRound,
  tellWars,
  type Wording,
} from '../../explain/sentences';
import { labelIn } from '../../explain/unknownCards';
import { cardsOnTable } from '../../replay/felt';
import { does, playerNames } from '../../words/names';
import { counted, grouped } from '../../words/numbers';
import { flightMs } from './pace';
import { seatedNames } from './quickGame';
import { isAtLogStop, isMoving, isSeeking, type TableState } from './tableState';

export const wordingOf = ({
  setup,
  ...seats
}: Pick<TableState, 'setup' | 'names' | 'beforeQuick'>): Wording => ({
  preset: setup.preset,
  rules: setup.rules,
  names: playerNames(setup.preset, seatedNames(seats)),
  unknown: setup.logged?.unknown,
});

/** Whether the page is about one line of the program, and not a whole round. */
export const isOnLine = (state: TableState): boolean =>
  state.by === 'line' || (state.frame.position.step > 0 && !isMoving(state));

/** By round, a battle is judged while its cards still fly. The words wait this many milliseconds for them to turn. */
export function suspenseOf(state: TableState): number {
  const { steps } = state.frame;
  const justJudged = state.smooth && state.linesSeen < steps.length && steps.at(-1)?.kind === 'judge';
  return justJudged && !isOnLine(state) ? flightMs(state.speed) * 0.8 : 0;
}

/** What just happened, in a main sentence and perhaps a second. */
export function narrate(state: TableState): string[] {
  const { frame, setup, sketch, laps, notice, prompt } = state;
  const { position, steps, ending, crash } = frame;
  const wording = wordingOf(state);
  const last = steps[steps.length - 1];
  if (isSeeking(state)) return ['Playing ahead to find that moment…'];
  if (notice) return [notice];
  if (sketch && (crash || (isOnLine(state) && position.step > 0))) return [last.said ?? ''];
  if (crash && setup.slip) return explainCrash(last, crash, setup.slip);
  if (prompt) return (prompt.revealed ? answerTo : askAbout)(prompt.question, wording);

  const { why, result, arrays } = tellRound(steps, wording);
  const told = (...sentences: (string | undefined)[]): string => sentences.filter(Boolean).join(' ');
  // While a war is being fought, the cards say so themselves.
  const wars = cardsOnTable(frame.felt).length === 0 ? tellWars(frame.felt.wars, wording) : undefined;
  const departure = setup.logged?.departure;
  if (departure && isAtLogStop(state))
    return [`Expected: ${departure.expected}`, `Found: ${departure.found}`];
  if (!ending && isAtLogStop(state)) {
    const next = forBoth((player) => labelIn(wording, topCardOf(frame.picture.hands[player])));
    return [
      `The log is followed this far: ${counted(position.round, 'round')}.`,
      `By the rules, ${next[0]} meets ${next[1]} next.`,
    ];
  }
  if (ending && position.round === ending.rounds && position.step === 0) {
    const left = cardsOnTable(frame.felt).length;
    const lastRound = left > 0 ? told(result, tellLeftOnTable(left)) : told(wars, why);
    return [tellEnding(ending, wording), ending.loop ? '' : lastRound];
  }
  if (position.round === 0 && position.step === 0)
    return [tellOpening(wording), 'Press Play to watch a game of War, or Step to go bit by bit.'];
  if (isOnLine(state) && position.step > 0) {
    return [
      noteOn(last, wording)[1],
      last.kind === 'assign' ? (explainMeetingPointers(frame.picture) ?? '') : '',
    ];
  }
  const lap = laps && ending?.loop ? 'Going round the loop.' : undefined;
  return [
    told(wars, why) || `Round ${grouped(frame.stepsRound)}…`,
    told(result, arrays ? renamed(arrays, sketch?.notation) : lap),
  ];
}

/** The result, in the words that the main sentence has for it. They are set large, for the back of the room. */
export function resultOf(state: TableState): string | undefined {
  const { ending } = state.frame;
  if (!ending) return undefined;
  const [p1, p2] = wordingOf(state).names.map((name) => does(name, 'win'));
  return { p1, p2, draw: 'It is a draw', undecided: 'The game is undecided', endless: 'Proved:' }[
    ending.outcome
  ];
}
