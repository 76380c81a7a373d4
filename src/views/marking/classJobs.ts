// What a worker does for a class. Each of several lists the same files, and marks the rows that it is dealt.

import type { Deal } from '../../engine/setup';
import type { CheckRules } from '../../input/ruleSet';
import type { MarkedCode } from '../../marking/codeRows';
import { listFiles } from '../../marking/listFiles';
import type { MarkedLog } from '../../marking/logRows';
import { type PickedFile, type Source, sourceOfPicked } from '../../marking/source';
import type { Tab } from '../../processing/source';

/** What was dropped or chosen at one time. */
export interface Batch {
  files: PickedFile[];
  isOneStudent?: boolean;
  /** Whether it joins a class that was marked already. */
  isLater?: boolean;
}

export interface ClassJobs {
  openClass(batches: Batch[]): Promise<number>;
  markRow(row: number, rules: CheckRules, deal?: Deal): Promise<MarkedLog | MarkedCode>;
  /** Read again when they are wanted, so that a large class takes little memory. */
  filesOfRow(row: number): Promise<Tab[]>;
}

interface Subject<Item> {
  itemsIn(sources: Source[], batch: Batch): Item[] | Promise<Item[]>;
  mark(item: Item, rules: CheckRules, deal?: Deal): ReturnType<ClassJobs['markRow']>;
  read(item: Item): Promise<Tab[]>;
}

/** The files and folders that were picked. */
export const rootsOf = (files: PickedFile[]): string[] => [
  ...new Set(files.map(({ name }) => name.split('/')[0])),
];

export function classJobsFor<Item extends { name: string }>({
  itemsIn,
  mark,
  read,
}: Subject<Item>): ClassJobs {
  let items: Item[] = [];
  return {
    async openClass(batches) {
      items = [];
      for (const batch of batches) {
        const taken = new Set(items.map(({ name }) => name));
        for (const item of await itemsIn(await listFiles(batch.files.map(sourceOfPicked)), batch)) {
          let { name } = item;
          while (taken.has(name)) name += ' (added later)';
          items.push({ ...item, name });
        }
      }
      return items.length;
    },
    markRow: (row, rules, deal) => mark(items[row], rules, deal),
    filesOfRow: (row) => read(items[row]),
  };
}
