// Lays a page of pseudocode out as one list, with each running call opened up under the line that made it.

import { listing, type Program } from './listings';
import type { CodeLine, CodePage } from './page';

export interface OpenedLine extends CodeLine {
  /** How many steps in it stands, for the calls that it lies within. */
  depth: number;
  role: 'outer' | 'waiting' | 'running';
  isPassed?: boolean;
}

const depthBelow = ({ text, depth }: OpenedLine): number => depth + 1 + text.search(/\S/) / 2;

export function openedCalls(
  { stack, callers, lines, current, passed }: CodePage,
  program: Program,
): { lines: OpenedLine[]; lit: number } {
  const opened: OpenedLine[] = [];
  let start = 0;
  let depth = 0;
  for (const caller of callers) {
    const roleOf = (index: number): OpenedLine['role'] => (index === caller.current ? 'waiting' : 'outer');
    opened.splice(start, 0, ...caller.lines.map((line, index) => ({ ...line, depth, role: roleOf(index) })));
    start += caller.current + 1;
    depth = depthBelow(opened[start - 1]);
  }
  const running = lines.map((line, index): OpenedLine => ({
    ...line,
    depth,
    role: 'running',
    isPassed: passed.includes(index),
  }));
  opened.splice(start, 0, ...running);

  // doRound stays open between rounds, so that its lines do not come and go.
  const call = opened.findIndex(({ text }) => text.trim() === 'doRound()');
  if (!stack.includes('doRound') && !stack.includes('resetDecks')) {
    const idle = { value: '', depth: depthBelow(opened[call]), role: 'outer' } as const;
    opened.splice(call + 1, 0, ...listing('doRound', program).map(({ text }) => ({ text, ...idle })));
  }
  return { lines: opened, lit: opened.indexOf(running[current]) };
}
