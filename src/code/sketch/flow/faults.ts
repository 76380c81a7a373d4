import { type MouseButton, settingUp } from '../../../processing/run/lifecycle';
import type { Offset } from '../../../processing/source';
import type { Stop } from '../../../processing/values';
import type { Machine } from '../../../processing/run/machine';
import { hidingHint } from '../hints';
import { declarationOf, type Sketch } from '../sketch';
import type { RingWatch } from './ringWatch';

/** Ends the judging of the whole sketch. It may be put at the first line of one of Processing's callbacks. */
export class Fault extends Error {
  constructor(
    readonly status: 'wrong' | 'incomplete' | 'unchecked',
    message: string,
    readonly at?: Offset | 'setup' | 'draw' | 'mouse',
    readonly hint?: string,
  ) {
    super(message);
  }
}

/** Where a game stood when its sketch stopped. */
interface Moment {
  stage: { sketch: Sketch };
  machine: Machine;
  ring: RingWatch;
  clicking?: MouseButton;
  deals: number;
  isOver: boolean;
  hasDealtAgain: boolean;
  when: string;
  emptied: string;
}

function hiddenInSetup(sketch: Sketch, machine: Machine): string | undefined {
  const nodes = settingUp(sketch.program).flatMap((procedure) => sketch.reachOf(procedure).nodes);
  const [local] = sketch.program.globals.flatMap(
    (global) => (machine.get(global) === null && declarationOf(global.name, nodes)) || [],
  );
  return local?.kind === 'declare' ? hidingHint(sketch, local.variable).text : undefined;
}

export function faultOnStop(moment: Moment, stop: Stop): Fault {
  const {
    stage: { sketch },
    machine,
    ring,
    clicking,
  } = moment;
  if (stop.kind === 'outside' || stop.kind === 'slow') return new Fault('unchecked', stop.message, stop.at);
  const crash = `the sketch ${sketch.accountOf(stop)}. ${stop.message}`;
  const isOver = moment.isOver && !moment.hasDealtAgain;
  const misread =
    isOver && stop.kind === 'crash' ? (ring.emptyReadAt ?? sketch.callerOf('doRound', stop)) : undefined;
  if (misread !== undefined) {
    const deed = misread === ring.emptyReadAt ? 'read its top card' : 'played on';
    return new Fault(
      'wrong',
      `${moment.emptied}, and ${sketch.lineName(misread)} ${deed}. Then ${crash}`,
      misread,
    );
  }
  const when = isOver ? `${moment.emptied}, and` : `${moment.when},`;
  const cause = clicking ? ` on a ${clicking.toLowerCase()} click,` : '';
  const undealt =
    moment.deals === 0 && sketch.isInFunction(stop.at)
      ? 'resetDecks has not been called yet, so there are no cards.'
      : undefined;
  const hint = (stop.message.includes('is null') && hiddenInSetup(sketch, machine)) || undealt;
  // The thirteen have been tested, so it is their caller that is at fault.
  const at = [stop.at, ...stop.callers].findLast(
    (_, index, all) => index === 0 || sketch.isInFunction(all[index - 1]),
  );
  return new Fault('wrong', `${when}${cause} ${crash}`, at, hint);
}
