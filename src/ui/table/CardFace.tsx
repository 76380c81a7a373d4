import './face.css';
import { memo, type ReactElement } from 'react';
import { type Card, getNumber, getSuit } from '../../engine/cards';
import { UNKNOWN } from '../../explain/unknownCards';
import { numberLabel } from '../../words/cards';
import { isRed } from '../common/CardText';

/** Clubs, spades, diamonds and hearts, each about 20 units across and centred on the origin. */
const SUIT_SHAPES = [
  'M0-10a4.8 4.8 0 0 1 3.7 7.8A4.8 4.8 0 1 1 1 3.9C1.2 7 2 8.8 4 10H-4C-2 8.8-1.2 7-1 3.9A4.8 4.8 0 1 1-3.7-2.2 4.8 4.8 0 0 1 0-10Z',
  'M0-10C3-5.5 9-2.5 9 2.2A4.2 4.2 0 0 1 1.1 4.2C1.3 7 2 8.8 4 10H-4C-2 8.8-1.3 7-1.1 4.2A4.2 4.2 0 0 1-9 2.2C-9-2.5-3-5.5 0-10Z',
  'M0-10.5Q3.5-4.5 8.2 0 3.5 4.5 0 10.5-3.5 4.5-8.2 0-3.5-4.5 0-10.5Z',
  'M0 10C-3 5-9.6 1-9.6-4.2A4.9 4.9 0 0 1 0-5.4 4.9 4.9 0 0 1 9.6-4.2C9.6 1 3 5 0 10Z',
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

function pipPlaces(number: number): [x: number, y: number][] {
  const [side, middle] = PIP_PATTERNS[number - 1];
  const sides = Array.from({ length: side }, (_, row) => row / (side - 1));
  const at = (x: number, heights: number[]): [number, number][] =>
    heights.map((height) => [x, 57 + height * 64]);
  return [...at(26, sides), ...at(50, middle), ...at(74, sides)];
}

export const UnknownFace = (): ReactElement => (
  <svg className="card-face" viewBox="0 0 100 140" fill="#545b56" aria-hidden>
    <text x="50" y="98" fontSize="80" fontWeight="750" textAnchor="middle">
      {UNKNOWN}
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
  const pip = (x: number, y: number, scale: number): ReactElement => (
    <path
      key={`${x} ${y}`}
      d={SUIT_SHAPES[getSuit(card)]}
      transform={`translate(${x} ${y}) scale(${scale})`}
    />
  );
  return (
    <svg className="card-face" viewBox="0 0 100 140" fill={isRed(card) ? '#c01528' : '#15191c'} aria-hidden>
      <text x="6" y="34" fontSize="35" fontWeight="750" letterSpacing="-3">
        {numberLabel(card)}
      </text>
      {pip(number === 9 ? 57 : 46, 21, 1.1)}
      {showId && (
        <g className="card-id" fill="#545b56" textAnchor="end">
          <text x="95" y="15" fontSize="12">
            int
          </text>
          <text x="95" y="32" fontSize="17" fontWeight="700">
            {card}
          </text>
        </g>
      )}
      {number === 0 && pip(50, 88, 3.2)}
      {number > 0 && number < 10 && pipPlaces(number).map(([x, y]) => pip(x, y, number < 5 ? 1.2 : 0.98))}
      {number >= 10 && (
        <>
          <rect x="11" y="43" width="78" height="88" rx="5" fill="#fbf3dc" stroke="#c9a227" />
          <path d={`${HEADWEAR[number - 10]}M31 82H69V87H31Z`} fill="#d3a21a" />
          {pip(50, 108, 1.75)}
        </>
      )}
    </svg>
  );
});
