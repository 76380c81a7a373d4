// Each is far above what a student's sketch needs.

export const MOST_CHARACTERS = 200_000;
/** Of brackets, blocks and operators. Each `else if` of a chain is one level. */
export const MOST_NESTING = 250;
export const MOST_CALL_DEPTH = 10_000;
/** What a sketch holds at once. A cell is a bin of an array, or four characters of a String. */
export const MOST_CELLS = 5_000_000;
/** Characters. What is printed after them is dropped. */
export const MOST_OUTPUT = 5_000_000;

/** Text that is too large, too deep or too unlike code to be compiled. */
export class Unreadable extends Error {}
