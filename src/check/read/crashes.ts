// The last words of a program, in the languages that students use.

import type { Seen } from '../observations';

export type Crash = Omit<Seen<'crash'>, 'line'> | { kind: 'stopped' };

export const CRASH_WORDS =
  /Traceback \(most|[a-z]Exception\b|Exception in thread|[a-zF]Error\b|KeyboardInterrupt|[Ss]egmentation fault|core dumped|terminate called|Bus error|SIGSEGV|Assertion .{0,80}failed|subscript out of range|panicked at|stack smashing|double free|(?:munmap_chunk|free|malloc)\(\): /g;

const END_OF_INPUT =
  /EOFError|KeyboardInterrupt|No line found|\bScanner\b|BrokenPipe|ERR_USE_AFTER_CLOSE|EOFException/;
const EMPTY_HAND =
  /empty|NoSuchElement|NullPointer|NoneType|of (?:undefined|null)|length 0\b|Size: 0\b|\(which is 0\)$/im;
const BAD_INDEX = /OutOfBounds|IndexError|out.of.range|IndexOutOfRange/i;
const INDEX = /(?:Index:? |BoundsException: |__n \(which is )(-?\d+)/;
const TRACE_LINE = /^\s|^$|^Caused by|^During handling|^Traceback|^Node\.js|^Aborted/;
const LONGEST_TRACE = 200;

/** Reads a crash from its first line on. `height` is the number of further lines, and `told` the one that says why. */
export function readCrash(lineBelow: (distance: number) => string): {
  crash: Crash;
  height: number;
  told: number;
} {
  const lines = [lineBelow(0)];
  while (lines.length < LONGEST_TRACE && TRACE_LINE.test(lineBelow(lines.length)))
    lines.push(lineBelow(lines.length));
  const isPython = lines[0].includes('Traceback');
  if (isPython) lines.push(lineBelow(lines.length));
  const height = lines.length - 1;
  const told = isPython && lines[height] !== '' && height < LONGEST_TRACE ? height : 0;
  if (END_OF_INPUT.test(lines.join('\n'))) return { crash: { kind: 'stopped' }, height, told };
  const message = isPython
    ? lines[told]
    : [lines[0], ...lines.filter((line) => line.includes('what()'))].join('\n');
  const index = INDEX.exec(message)?.[1];
  const cause = EMPTY_HAND.test(message) ? 'empty' : BAD_INDEX.test(message) ? 'index' : 'other';
  return { crash: { kind: 'crash', cause, ...(index && { index: Number(index) }) }, height, told };
}
