import { memo, type ReactElement } from 'react';
import { type Card, getText, NO_CARD } from '../../engine/cards';
import { UNKNOWN } from '../../explain/unknownCards';
import { cardLabel, cardName } from '../../words/cards';
import { isRed } from '../common/CardText';
import { useInspecting } from './useInspecting';

export interface BinProps {
  index: number;
  card: Card;
  /** Whether cards are objects, which lead with their text and not their integer. */
  objects: boolean;
  /** Holds a stand-in for a card that a log never showed. */
  unknown?: boolean;
  /** The pointers at this bin, with spaces between. */
  pointers?: string;
  wrapped?: boolean;
  destroyed?: boolean;
  /** Holds a value that is no card of the hand: never reset, or never cleared. */
  stale?: boolean;
  mark?: 'written' | 'shifted' | 'read' | 'failed';
  inspected: boolean;
  tabStop: boolean;
}

function describe({ index, card, unknown, pointers, destroyed, stale, mark }: BinProps): string {
  const known = card === NO_CARD ? 'empty' : `${card}, ${cardName(card)}`;
  const content = unknown ? 'an unknown card' : known;
  const extras = [destroyed && 'destroyed', stale && 'left over', pointers, mark && `just ${mark}`];
  return [`Bin ${index}: ${content}`, ...extras].filter(Boolean).join(', ');
}

/** Its props are plain values, so a round redraws only the bins that changed. */
export const Bin = memo(function Bin(props: BinProps): ReactElement {
  const { index, card, objects, unknown, pointers, wrapped, destroyed, stale, mark, inspected, tabStop } =
    props;
  const inspecting = useInspecting(card);
  const empty = card === NO_CARD;
  const value = empty || objects ? getText(card) : card;
  return (
    <li
      className="bin"
      role="option"
      aria-label={describe(props)}
      aria-selected={inspected}
      tabIndex={tabStop ? 0 : -1}
      data-bin={index}
      data-value={card}
      data-destroyed={destroyed || undefined}
      data-unknown={unknown || undefined}
      data-stale={stale || undefined}
      data-mark={mark}
      data-pointers={pointers}
      {...inspecting}
    >
      <div className="bin-face">
        {pointers && (
          <span className="pointers" data-wrapped={wrapped || undefined}>
            {pointers.split(' ').map((pointer) => (
              <b key={pointer} className={pointer}>
                {pointer}
              </b>
            ))}
          </span>
        )}
        <span className="bin-index">{index}</span>{' '}
        <span className="bin-value">{unknown ? UNKNOWN : value}</span>{' '}
        {!empty && !unknown && (
          <span className={isRed(card) ? 'bin-card red' : 'bin-card'}>{cardLabel(card)}</span>
        )}
      </div>
    </li>
  );
});
