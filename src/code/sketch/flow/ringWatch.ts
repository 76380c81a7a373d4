// Notes how the rest of the sketch uses the functions that work on a hand, so that a fault can be put on its line.

import type { Card } from '../../../engine/cards';
import type { Machine } from '../../../processing/run/machine';
import type { Offset } from '../../../processing/source';
import type { Value } from '../../../processing/values';
import { type Global, read } from '../conventions/globals';
import type { Sketch } from '../sketch';
import { isCard } from '../standIns';

const WATCHED = ['getTopCard', 'removeTopCard', 'addCardToBottom', 'resetHand'] as const;

export class RingWatch {
  /** The latest call, outside any round, that changed a hand. */
  meddledAt?: Offset;
  /** In this frame, the first read of an empty bin outside any round. */
  emptyReadAt?: Offset;
  /** About the first guard that printed its message. */
  guardNote?: string;
  private misuse?: string;

  constructor(
    machine: Machine,
    { sketch, hands }: { sketch: Sketch; hands: Global[] },
    isInRound: () => boolean,
  ) {
    const isHand = (array: Value): boolean =>
      array !== null && hands.some((hand) => read(machine, hand) === array);
    for (const name of WATCHED)
      machine.observe(sketch.procedures[name], ([array, bin], at) => {
        if (!isHand(array)) return undefined;
        if (name !== 'getTopCard' && !isInRound()) this.meddledAt = at;
        const holdsCard = isCard((array as Card[])[bin as number]);
        if (name === 'resetHand' || holdsCard !== (name === 'addCardToBottom')) return undefined;
        if (name === 'getTopCard' && !isInRound()) this.emptyReadAt ??= at;
        this.misuse = `${sketch.lineName(at)} calls ${name} on a bin that ${holdsCard ? 'holds a card' : 'is empty'}`;
        return () => (this.misuse = undefined);
      });
  }

  onPrint(when: string): void {
    if (this.misuse) this.guardNote ??= `${when}, ${this.misuse}, and your guard prints its message.`;
  }

  beginFrame(): void {
    this.emptyReadAt = undefined;
  }

  /** The hands are whole, so nothing that was done to them so far is a fault. */
  forget(): void {
    this.meddledAt = undefined;
  }
}
