import type { ReactElement, ReactNode } from 'react';
import { type Card, NO_CARD, type Player } from '../../engine/cards';
import type { HandPicture } from '../../engine/hand';
import { type Notation, renamed } from '../../explain/notation';
import type { Unknowns } from '../../explain/unknownCards';
import type { ArrayShape } from '../../input/link';
import { type BinContent, contentOf, isAtBin, type Marks, type Pointer, pointersOf } from './binContent';
import type { HandMotion } from './journeys';
import { Ring } from './Ring';
import { Rows } from './Rows';
import type { BinHandlers } from './useBinList';
import styles from './HandDrawing.module.css';

interface Props extends BinHandlers, Unknowns {
  player: Player;
  hand: HandPicture;
  shape?: ArrayShape;
  /** `numbers` gives the pointers' values in the heading, and leaves their bins for the reader to find. */
  pointersAs?: 'words' | 'numbers';
  /** This pointer alone is given only as a number, with any other that would mark its bin. */
  asked?: Pointer['name'];
  /** Stands beside the array's name, as "26 cards" does. */
  caption?: string;
  marks?: Marks;
  /** The pointers that have just wrapped round, by their full names, such as `top1`. */
  wrapped?: readonly string[];
  isSelected?: (bin: number, card: Card) => boolean;
  motion?: HandMotion;
  /** The cards in play, which stand in the heading. */
  inPlay?: ReactNode;
  /** Whether one of them is on its way to the other hand, and so must pass over it. */
  sends?: boolean;
  /** A sketch's hand has only the pointers that this names. */
  notation?: Notation;
}

// A card that was just written lies beyond the count until its pointer is stored, and is not stale.
const isStale = (hand: HandPicture, bin: number, marks?: Marks): boolean =>
  hand.layout === 'ring' &&
  hand.bins[bin] !== NO_CARD &&
  marks?.get(bin) !== 'written' &&
  (bin - hand.top + hand.bins.length) % hand.bins.length >= hand.count;

function Heading({
  player,
  hand,
  caption,
  pointers,
  pointersAs,
  notation,
  inPlay,
}: Props & { pointers: Pointer[] }): ReactElement {
  return (
    <div className={styles.heading} data-wraps={notation && true}>
      <h2>{renamed(`hand${player + 1}`, notation)}</h2>
      <span className={styles.caption}>{caption}</span>
      {inPlay}
      {pointers.map((pointer) => {
        const { name, at, wrapped } = pointer;
        // A reader who must find the bins must also find that there is none.
        const isLost = pointersAs !== 'numbers' && !isAtBin(pointer, hand.bins);
        const warning = isLost ? ' ⚠' : '';
        const news = wrapped ? ' ↩' : warning;
        return (
          <code key={name} data-news={news !== '' || undefined}>
            {`${renamed(`${name}${player + 1}`, notation)} = ${at}${news}`}
          </code>
        );
      })}
    </div>
  );
}

/** One hand's array and pointers, drawn from its props alone. */
export function HandDrawing(props: Props): ReactElement {
  const { player, hand, shape = 'rows', pointersAs = 'words', marks, motion, onPoint, onPick } = props;
  const { notation } = props;
  const slide = motion?.slide;
  const named = pointersOf(hand).filter(({ name }) => !notation || notation.names[`${name}${player + 1}`]);
  const pointers = named.map((pointer) => ({
    ...pointer,
    wrapped: props.wrapped?.includes(`${pointer.name}${player + 1}`),
  }));
  const askedBin = pointers.find(({ name }) => name === props.asked)?.at;
  const drawn = pointersAs === 'words' ? pointers.filter(({ at }) => at !== askedBin) : [];
  const bins = hand.bins.map((card, bin): BinContent => ({
    ...contentOf(card, hand.layout === 'sweep', props),
    pointers: drawn.flatMap(({ name, at }) => (at === bin ? name : [])).join(' '),
    destroyed: hand.layout === 'sweep' && hand.destroyed[bin],
    stale: isStale(hand, bin, marks),
    mark: marks?.get(bin),
    selected: props.isSelected?.(bin, card),
    landsIn: motion?.landings.get(bin),
    slidesFrom: slide && bin >= slide.first && bin <= slide.last ? bin - slide.by : undefined,
  }));
  const array = {
    label: renamed(`hand${player + 1}`, notation),
    bins,
    pointers: drawn,
    motion,
    onPoint,
    onPick,
  };
  const heading = <Heading {...props} pointers={pointers} />;
  return (
    <div
      className={styles.hand}
      data-shape={shape}
      data-sends={props.sends || undefined}
      data-hand={player + 1}
      {...Object.fromEntries(pointers.map(({ name, at }) => [`data-${name}`, at]))}
    >
      {shape === 'ring' ? (
        <Ring {...array}>{heading}</Ring>
      ) : (
        <>
          <div>{heading}</div>
          <Rows {...array} strip={pointersAs === 'words' && pointers.length > 0} />
        </>
      )}
    </div>
  );
}
