import { memo, type ReactElement } from 'react';
import { type Card, getNumber, getSuit } from '../engine/cards';
import { cardName, numberLabel } from '../words/cards';
import { isRed } from './CardText';
import styles from './CardFace.module.css';

/** Clubs, spades, diamonds and hearts, each about 20 units across and drawn around wherever the pen is. */
const SUIT_SHAPES = [
  'm0-10a4.8 4.8 0 0 1 3.7 7.8a4.8 4.8 0 1 1-2.7 6.1c0.2 3.1 1 4.9 3 6.1h-8c2-1.2 2.8-3 3-6.1a4.8 4.8 0 1 1-2.7-6.1a4.8 4.8 0 0 1 3.7-7.8z',
  'm0-10c3 4.5 9 7.5 9 12.2a4.2 4.2 0 0 1-7.9 2c0.2 2.8 0.9 4.6 2.9 5.8h-8c2-1.2 2.7-3 2.9-5.8a4.2 4.2 0 0 1-7.9-2c0-4.7 6-7.7 9-12.2z',
  'm0-10.5q3.5 6 8.2 10.5q-4.7 4.5-8.2 10.5q-3.5-6-8.2-10.5q4.7-4.5 8.2-10.5z',
  'm0 10c-3-5-9.6-9-9.6-14.2a4.9 4.9 0 0 1 9.6-1.2a4.9 4.9 0 0 1 9.6 1.2c0 5.2-6.6 9.2-9.6 14.2z',
];

/** For two to ten: the pips down each side column, and the heights of those in the middle one. */
const PIP_PATTERNS: [side: number, middle: number[]][] = [
  [0, [0, 1]],
  [0, [0, 0.5, 1]],
  [2, []],
  [2, [0.5]],
  [3, []],
  [3, [0.25]],
  [3, [0.25, 0.75]],
  [4, [0.5]],
  [4, [1 / 6, 5 / 6]],
];

/** A coronet, a tiara and a crown. */
const HEADWEAR = [
  'M32 80 30 66 41 73 50 61 59 73 70 66 68 80Z',
  'M32 80 26 62 39 71 41 57 47 68 50 52 53 68 59 57 61 71 74 62 68 80Z',
  'M31 80 27 58 41 68 47.5 59V56H44V51H47.5V47.5H52.5V51H56V56H52.5V59L59 68 73 58 69 80Z',
];

type Place = [x: number, y: number];

function pipPlaces(number: number): Place[] {
  const [side, middle] = PIP_PATTERNS[number - 1];
  const sides = Array.from({ length: side }, (_, row) => row / (side - 1));
  const at = (x: number, heights: number[]): Place[] => heights.map((height) => [x, 57 + height * 64]);
  return [...at(26, sides), ...at(50, middle), ...at(74, sides)];
}

export const CardBack = (): ReactElement => <div className={styles.back} />;

/** A face that shows only some text, for a card that is not known in full. */
export const PlainFace = ({ text }: { text: string }): ReactElement => (
  <svg className={styles.face} viewBox="0 0 100 140" fill="#545b56" aria-hidden>
    <text x="7" y="34" fontSize="35" fontWeight="750">
      {text}
    </text>
    <text x="50" y="108" fontSize="60" fontWeight="750" textAnchor="middle">
      {text}
    </text>
  </svg>
);

export const CardFace = memo(function CardFace({
  card,
  showId = false,
}: {
  card: Card;
  /** Whether to print the integer that stands for the card in an array. */
  showId?: boolean;
}): ReactElement {
  const number = getNumber(card);
  // Pips of one size share a path, since each element adds to the frame in which a card is laid.
  const pips = (scale: number, ...places: Place[]): ReactElement => (
    <path
      d={places.map(([x, y]) => `M${x / scale} ${y / scale}${SUIT_SHAPES[getSuit(card)]}`).join('')}
      transform={`scale(${scale})`}
    />
  );
  return (
    <svg className={styles.face} viewBox="0 0 100 140" fill={isRed(card) ? '#c01528' : '#15191c'} aria-hidden>
      <text x="6" y="34" fontSize="35" fontWeight="750" letterSpacing="-3">
        {numberLabel(card)}
      </text>
      {pips(1.1, [number === 9 ? 60 : 46, 21])}
      {showId && (
        <g className={styles.id} data-card-id fill="#545b56" textAnchor="end">
          <text x="95" y="15" fontSize="12">
            int
          </text>
          <text x="95" y="32" fontSize="17" fontWeight="700">
            {card}
          </text>
        </g>
      )}
      {number === 0 && pips(3.2, [50, 88])}
      {number > 0 && number < 10 && pips(number < 5 ? 1.2 : 0.98, ...pipPlaces(number))}
      {number >= 10 && (
        <>
          <rect x="11" y="43" width="78" height="88" rx="5" fill="#fbf3dc" stroke="#c9a227" />
          <path d={`${HEADWEAR[number - 10]}M31 82H69V87H31Z`} fill="#d3a21a" />
          {pips(1.75, [50, 108])}
        </>
      )}
    </svg>
  );
});

/** A card that stands by itself in a view. `--card-width` sizes it. */
export function CardPicture({
  card,
  isFaceDown,
}: {
  card: Card | string;
  isFaceDown?: boolean;
}): ReactElement {
  const isText = typeof card === 'string';
  if (isFaceDown)
    return (
      <div className={styles.picture} role="img" aria-label="a card, face down">
        <CardBack />
      </div>
    );
  return (
    <div className={styles.picture} role="img" aria-label={isText ? card : cardName(card)}>
      {isText ? <PlainFace text={card} /> : <CardFace card={card} />}
    </div>
  );
}
