import { Fragment, type ReactElement } from 'react';
import { type Card, getSuit } from '../engine/cards';
import { isUnknown, UNKNOWN, type Unknowns } from '../explain/unknownCards';
import { cardLabel } from '../words/cards';

export const isRed = (card: Card): boolean => getSuit(card) >= 2;

/** Cards in a line of text, top first. */
export function CardText({ cards, ...unknowns }: { cards: readonly Card[] } & Unknowns): ReactElement {
  return (
    <>
      {cards.map((card, index) => (
        <Fragment key={index}>
          {isUnknown(unknowns, card) ? (
            UNKNOWN
          ) : (
            <span className={isRed(card) ? 'red' : undefined}>{cardLabel(card)}</span>
          )}{' '}
        </Fragment>
      ))}
    </>
  );
}
