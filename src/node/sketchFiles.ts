import { resolve } from 'node:path';
import { listLogs } from '../marking/listLogs';
import { sketchAmong } from '../marking/sketchFiles';
import type { Tab } from '../processing/source';
import { sourcesAt } from './submissions';

/** The one sketch in these files, folders or zip files. */
export async function readSketch(paths: readonly string[]): Promise<Tab[]> {
  const sources = await listLogs(sourcesAt(paths));
  // A path that was named and cannot be read says why, when it is asked for nothing.
  for (const source of sources) if (source.size === 0 && paths.includes(source.name)) await source.read(0, 0);
  return sketchAmong(sources, resolve);
}
