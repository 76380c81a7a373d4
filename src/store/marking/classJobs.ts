// What a worker does for a class. Each of several lists the same files, and marks the rows that it is dealt.

import type { Deal } from '../../engine/setup';
import type { CheckRules } from '../../input/ruleSet';
import type { MarkedCode } from '../../marking/codeRows';
import { listFiles } from '../../marking/listFiles';
import type { MarkedLog } from '../../marking/logRows';
import { type PickedFile, type Source, sourceOfPicked } from '../../marking/source';
import type { Tab } from '../../processing/source';

export interface ClassJobs {
  openClass(files: PickedFile[]): Promise<number>;
  markRow(row: number, rules: CheckRules, deal?: Deal): Promise<MarkedLog | MarkedCode>;
  /** Read again when they are wanted, so that a large class takes little memory. */
  filesOfRow(row: number): Promise<Tab[]>;
}

interface Subject<Item> {
  /** `roots` are the files and folders that were picked. */
  itemsIn(sources: Source[], roots: string[]): Item[];
  mark(item: Item, rules: CheckRules, deal?: Deal): ReturnType<ClassJobs['markRow']>;
  read(item: Item): Promise<Tab[]>;
}

export const rootsOf = (files: PickedFile[]): string[] => [
  ...new Set(files.map(({ name }) => name.split('/')[0])),
];

export function classJobsFor<Item>({ itemsIn, mark, read }: Subject<Item>): ClassJobs {
  let items: Item[] = [];
  return {
    async openClass(files) {
      items = itemsIn(await listFiles(files.map(sourceOfPicked)), rootsOf(files));
      return items.length;
    },
    markRow: (row, rules, deal) => mark(items[row], rules, deal),
    filesOfRow: (row) => read(items[row]),
  };
}
