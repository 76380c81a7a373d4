import { noteOn } from '../formats/pseudocode/notes';
import { explainCrash } from '../formats/pseudocode/page';
import { type Cast, explainMeetingPointers, tellEnding, tellOpening, tellRound } from '../formats/sentences';
import { grouped, playerNames } from '../formats/words';
import { flightMs } from './pace';
import type { TableState } from './state';

export const castOf = ({ match, names }: Pick<TableState, 'match' | 'names'>): Cast => ({
  preset: match.preset,
  rules: match.rules,
  names: playerNames(match.preset, names),
});

export const isMoving = ({ playing, heading }: TableState): boolean => playing || heading !== undefined;

/** Whether the page is about one line of the program, and not a whole round. */
export const isOnLine = (state: TableState): boolean =>
  state.by === 'line' || (state.frame.position.step > 0 && !isMoving(state));

/** By round, a battle is judged while its cards still fly. The words wait this many milliseconds for them to turn. */
export const suspenseOf = (state: TableState): number =>
  state.smooth && !isOnLine(state) && state.frame.steps.at(-1)?.kind === 'judge'
    ? flightMs(state.speed) * 0.8
    : 0;

/** What just happened, in a main sentence and perhaps a second. */
export function narrate(state: TableState): string[] {
  const { frame, match, reel, notice, wish } = state;
  const { position, steps, ending, crash } = frame;
  const cast = castOf(state);
  const last = steps[steps.length - 1];
  if (wish) return ['Playing ahead to find that moment…'];
  if (notice) return [notice];
  if (crash && match.slip) return explainCrash(last, crash, match.slip);

  const { why, result, arrays } = tellRound(steps, cast);
  const told = (...sentences: (string | undefined)[]): string => sentences.filter(Boolean).join(' ');
  if (ending && position.round === ending.rounds && position.step === 0) {
    const cutShort = frame.felt.cards.some(({ place }) => place === 'table');
    return [tellEnding(ending, cast), ending.loop ? '' : told(cutShort ? result : why)];
  }
  if (position.round === 0 && position.step === 0)
    return [tellOpening(cast), 'Press Play, or Step to go bit by bit.'];
  if (isOnLine(state) && position.step > 0) {
    return [
      noteOn(last, cast)[1],
      last.kind === 'assign' ? (explainMeetingPointers(frame.picture) ?? '') : '',
    ];
  }
  const lap = reel.laps && ending?.loop ? 'Going round the loop.' : undefined;
  return [why ?? `Round ${grouped(frame.stepsRound)}…`, told(result, arrays ?? lap)];
}
