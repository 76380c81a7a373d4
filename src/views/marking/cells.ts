// A row of either kind of class, as the table shows it.

import { remarkOn } from '../../marking/codeRows';
import { findingOn } from '../../marking/logRows';
import { capitalised, plainText } from '../../words/text';
import type { Marking, MarkingState } from './store';

export interface Cells {
  row: number;
  name: string;
  result: string;
  /** Lower is worse. */
  rank: number;
  tone?: 'good' | 'bad';
  finding: string;
  canOpen: boolean;
  needsReview?: boolean;
  /** What the filter finds besides the words on show. */
  keywords?: string;
}

const VERDICTS = ['refused', 'crashed', 'wrong', 'untested', 'pass'];
const TONES: Record<string, Cells['tone']> = { pass: 'good', wrong: 'bad', crashed: 'bad' };

function cellsOf(marked: Marking['rows'][number]): Omit<Cells, 'row'> {
  if ('verdict' in marked) {
    const { file, verdict } = marked;
    return {
      name: file,
      result: capitalised(verdict),
      rank: VERDICTS.indexOf(verdict),
      tone: TONES[verdict],
      finding: findingOn(marked),
      canOpen: true,
    };
  }
  const name = marked.submission;
  const finding = remarkOn(marked);
  if ('refused' in marked)
    return {
      name,
      result: 'Refused',
      rank: -1,
      finding,
      canOpen: false,
      needsReview: true,
      keywords: 'review',
    };
  const { marks, outOf, ok, review, parts } = marked;
  const failed = parts.filter(({ status }) => status !== 'right' && status !== 'unchecked');
  return {
    name,
    result: `${marks} / ${outOf}`,
    rank: marks,
    tone: ok ? 'good' : undefined,
    finding: finding || 'Every part is right.',
    canOpen: true,
    needsReview: review,
    keywords: [...failed.map((part) => part.name), review ? 'review' : ''].join(' '),
  };
}

const made = new WeakMap<object, Cells>();
const collator = new Intl.Collator('en', { numeric: true });

const ORDERS: ((one: Cells, other: Cells) => number)[] = [
  (one, other) => collator.compare(one.name, other.name),
  (one, other) => one.rank - other.rank,
  (one, other) => collator.compare(one.finding, other.finding),
];

/** Those that hold every word of the filter, in the order asked for. A row's cells are always the same object. */
export function shownCells(
  rows: Marking['rows'],
  { sort, filter }: Pick<MarkingState, 'sort' | 'filter'>,
): Cells[] {
  const all = rows.map((marked, row) => {
    if (!made.has(marked)) {
      const cells = cellsOf(marked);
      made.set(marked, { ...cells, row, name: plainText(cells.name), finding: plainText(cells.finding) });
    }
    return made.get(marked) as Cells;
  });
  const words = filter.toLowerCase().match(/\S+/g) ?? [];
  const kept = all.filter(({ name, result, finding, keywords = '' }) =>
    words.every((word) => `${name} ${result} ${finding} ${keywords}`.toLowerCase().includes(word)),
  );
  return sort
    ? kept.sort((one, other) => ORDERS[sort.column](one, other) * (sort.isReversed ? -1 : 1))
    : kept;
}
