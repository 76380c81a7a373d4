// The one table of built-ins. A name is `abs` for Processing's own, `Math.abs` for a class's, and `String#length` for a
// method, whose first parameter is the value before the dot.

import { ARRAYS } from './arrays';
import { type Builtin, builtinOf, type BuiltinTable } from './builtin';
import { CHANCE } from './chance';
import { COLORS } from './colors';
import { CONVERSIONS } from './conversions';
import { DIALOGS } from './dialogs';
import { MATHS } from './maths';
import { PRINTING } from './printing';
import { STRINGS } from './strings';
import { CALENDAR, WINDOW } from './window';

const STATIC: BuiltinTable = {
  ...MATHS,
  ...CONVERSIONS,
  ...STRINGS,
  ...ARRAYS,
  ...PRINTING,
  ...CALENDAR,
  ...DIALOGS,
};
const OF_THE_SKETCH: BuiltinTable = { ...CHANCE, ...COLORS, ...WINDOW };

const BUILTINS: readonly Builtin[] = Object.entries({ ...STATIC, ...OF_THE_SKETCH }).map(
  ([signature, implementation]) => builtinOf(signature, implementation, signature in STATIC),
);

const BY_NAME = new Map<string, Builtin[]>();
for (const builtin of BUILTINS) BY_NAME.set(builtin.name, [...(BY_NAME.get(builtin.name) ?? []), builtin]);

export const builtinsNamed = (name: string): readonly Builtin[] => BY_NAME.get(name) ?? [];

const ownerOf = (name: string): string => name.replace(/\w+$/, '');

/** Without their owner, which is `Math.`, `String#`, or nothing for Processing's own. */
export const builtinNames = (owner: string): string[] =>
  [...BY_NAME.keys()].filter((name) => ownerOf(name) === owner).map((name) => name.slice(owner.length));

/** Such as `Math` and `System.out`. */
export const CLASS_NAMES: ReadonlySet<string> = new Set(
  [...BY_NAME.keys()].map(ownerOf).flatMap((owner) => (owner.endsWith('.') ? owner.slice(0, -1) : [])),
);
