// What testing a student's code comes to. `test --json` prints it as it is.

export type Status = 'right' | 'incomplete' | 'wrong' | 'stub' | 'missing' | 'unchecked';

export interface ArrayState {
  /** As the student's code holds them, with its own no-card value. */
  bins: number[];
  top?: number;
  bottom?: number;
}

/** One array around the call that failed. `expected` is missing where many results would be right. */
export interface ArrayChange {
  name: string;
  before?: ArrayState;
  expected?: ArrayState;
  found?: ArrayState;
}

export interface CodeFinding {
  message: string;
  file?: string;
  line?: number;
  /** The text of that line. */
  code?: string;
  /** A cause that the run has shown. */
  hint?: string;
  arrays?: ArrayChange[];
  /** The two cards that an operator fails on, by their ids. */
  cards?: [number, number];
}

export interface CodeError {
  file: string;
  line: number;
  message: string;
}

export interface PartResult {
  name: string;
  status: Status;
  /** `null` if it is unchecked. */
  marks: number | null;
  outOf: number;
  findings: CodeFinding[];
  notes: string[];
}

export interface TestResult {
  ok: boolean;
  assignment: 'suit-war' | 'card-wars';
  marks: number;
  outOf: number;
  /** How many of those marks could not be judged. */
  unchecked: number;
  errors: CodeError[];
  parts: PartResult[];
  /** The part to work on next, if any needs it. */
  next?: string;
  /** What the parts leave untested. */
  note?: string;
}

export type Judged = Pick<PartResult, 'status' | 'findings' | 'notes'>;

const SHARES: Partial<Record<Status, number>> = { right: 1, incomplete: 0.5 };

export const partOf = (name: string, outOf: number, { status, findings, notes }: Judged): PartResult => ({
  name,
  status,
  marks: status === 'unchecked' ? null : outOf * (SHARES[status] ?? 0),
  outOf,
  findings,
  notes,
});

/** Finish what is begun before beginning more. */
const URGENCY: Status[][] = [['wrong'], ['incomplete'], ['stub', 'missing']];

/** `last` names a part that rests on all the others, and so comes after them. */
export function checklistOf(
  assignment: TestResult['assignment'],
  parts: PartResult[],
  errors: CodeError[],
  last?: string,
): TestResult {
  const sum = (marksOf: (part: PartResult) => number): number =>
    // A teacher's marks of 0.1 and 0.2 should not add up to 0.30000000000000004.
    Number(parts.reduce((total, part) => total + marksOf(part), 0).toFixed(6));
  const waiting = URGENCY.flatMap((statuses) => parts.filter(({ status }) => statuses.includes(status)));
  const next = waiting.find(({ name }) => name !== last) ?? waiting.at(0);
  return {
    ok: parts.every(({ status }) => status === 'right'),
    assignment,
    marks: sum(({ marks }) => marks ?? 0),
    outOf: sum(({ outOf }) => outOf),
    unchecked: sum(({ marks, outOf }) => (marks === null ? outOf : 0)),
    errors,
    parts,
    ...(next && { next: next.name }),
  };
}
