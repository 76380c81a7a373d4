// Processing's variables and constants, and Java's.

import type { Variable } from '../tree';
import type { Type } from '../types';
import { Text, type Value, zeroOf } from '../values';

const CHANGING: [name: string, type: Type, first?: Value][] = [
  ['width', 'int', 100],
  ['height', 'int', 100],
  ['displayWidth', 'int', 1920],
  ['displayHeight', 'int', 1080],
  ['frameRate', 'float', 60],
  ['focused', 'boolean', true],
  ['key', 'char'],
  ['keyPressed', 'boolean'],
  ['mousePressed', 'boolean'],
  ...'frameCount keyCode mouseButton mouseX mouseY pmouseX pmouseY'
    .split(' ')
    .map((name): [string, Type] => [name, 'int']),
];

const { PI, fround } = Math;
const LARGEST_FLOAT = fround(3.4028235e38);

const CONSTANTS: Record<Type, Record<string, Value>> = {
  // prettier-ignore
  int: {
    X: 0, Y: 1, Z: 2, MAX_INT: 2 ** 31 - 1, MIN_INT: -(2 ** 31), 'Integer.MAX_VALUE': 2 ** 31 - 1, 'Integer.MIN_VALUE': -(2 ** 31),
    RGB: 1, ARGB: 2, HSB: 3, ALPHA: 4,
    BLUR: 11, GRAY: 12, INVERT: 13, OPAQUE: 14, POSTERIZE: 15, THRESHOLD: 16, ERODE: 17, DILATE: 18,
    REPLACE: 0, BLEND: 1, ADD: 2, SUBTRACT: 4, LIGHTEST: 8, DARKEST: 16, DIFFERENCE: 32, EXCLUSION: 64, MULTIPLY: 128, SCREEN: 256,
    POINT: 2, POINTS: 3, LINE: 4, LINES: 5, TRIANGLE: 8, TRIANGLES: 9, TRIANGLE_STRIP: 10, TRIANGLE_FAN: 11,
    QUAD: 16, QUADS: 17, QUAD_STRIP: 18, POLYGON: 20, RECT: 30, ELLIPSE: 31, ARC: 32,
    OPEN: 1, CLOSE: 2, CHORD: 2, PIE: 3, CORNER: 0, CORNERS: 1, RADIUS: 2, CENTER: 3, DIAMETER: 3,
    BASELINE: 0, TOP: 101, BOTTOM: 102, SQUARE: 1, ROUND: 2, PROJECT: 4, MITER: 8, BEVEL: 32,
    CODED: 65535, UP: 38, DOWN: 40, LEFT: 37, RIGHT: 39, ALT: 18, CONTROL: 17, SHIFT: 16,
    'JOptionPane.YES_OPTION': 0, 'JOptionPane.OK_OPTION': 0, 'JOptionPane.NO_OPTION': 1, 'JOptionPane.CANCEL_OPTION': 2,
    'JOptionPane.CLOSED_OPTION': -1, 'JOptionPane.DEFAULT_OPTION': -1, 'JOptionPane.YES_NO_OPTION': 0,
    'JOptionPane.YES_NO_CANCEL_OPTION': 1, 'JOptionPane.OK_CANCEL_OPTION': 2, 'JOptionPane.PLAIN_MESSAGE': -1,
    'JOptionPane.ERROR_MESSAGE': 0, 'JOptionPane.INFORMATION_MESSAGE': 1, 'JOptionPane.WARNING_MESSAGE': 2,
    'JOptionPane.QUESTION_MESSAGE': 3,
    ARROW: 0, CROSS: 1, HAND: 12, MOVE: 13, TEXT: 2, WAIT: 3,
  },
  char: { BACKSPACE: 8, TAB: 9, ENTER: 10, RETURN: 13, ESC: 27, DELETE: 127 },
  long: { 'Long.MAX_VALUE': 2n ** 63n - 1n, 'Long.MIN_VALUE': -(2n ** 63n) },
  float: {
    PI: fround(PI),
    HALF_PI: fround(PI / 2),
    THIRD_PI: fround(PI / 3),
    QUARTER_PI: fround(PI / 4),
    TWO_PI: fround(PI * 2),
    TAU: fround(PI * 2),
    DEG_TO_RAD: fround(fround(PI) / 180),
    RAD_TO_DEG: fround(180 / fround(PI)),
    EPSILON: fround(1e-4),
    MAX_FLOAT: LARGEST_FLOAT,
    MIN_FLOAT: -LARGEST_FLOAT,
    'Float.MAX_VALUE': LARGEST_FLOAT,
    'Float.MIN_VALUE': 2 ** -149,
    'Float.NaN': NaN,
    'Float.POSITIVE_INFINITY': Infinity,
    'Float.NEGATIVE_INFINITY': -Infinity,
  },
  double: { 'Math.PI': PI, 'Math.E': Math.E, 'Double.MAX_VALUE': Number.MAX_VALUE },
  String: {
    JAVA2D: new Text('processing.awt.PGraphicsJava2D'),
    P2D: new Text('processing.opengl.PGraphics2D'),
    P3D: new Text('processing.opengl.PGraphics3D'),
  },
};

const SHARED = { at: -1, isGlobal: true };

const variables: Variable[] = [
  ...CHANGING.map(([name, type], slot) => ({ ...SHARED, name, type, slot, isStatic: false })),
  ...Object.entries(CONSTANTS).flatMap(([type, values]) =>
    Object.entries(values).map(([name, constant]) => ({
      ...SHARED,
      name,
      type,
      slot: -1,
      isFinal: true,
      isStatic: true,
      constant,
    })),
  ),
];

export const BUILT_IN_VARIABLES: ReadonlyMap<string, Variable> = new Map(
  variables.map((one) => [one.name, one]),
);

/** The sketch's own globals come after Processing's. */
export const FIRST_FREE_SLOT = CHANGING.length;

export const firstValues = (): Value[] => CHANGING.map(([, type, first]) => first ?? zeroOf(type));

export const slotOf = (name: string): number => CHANGING.findIndex(([other]) => other === name);
