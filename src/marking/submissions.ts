// Which files of a class belong to one student.

import { isCpp } from '../code/cpp/files';
import { isZip, type Source } from './source';

export interface Submission {
  name: string;
  /** The number by which a course site knows the student. */
  id?: string;
  /** Named as the student named them. */
  files: Source[];
}

/** `lovelaceada_LATE_4021_88117_War-1.pde`, `anon_x7Kq2_88117_War.pde` and `lovelaceada_4021_text.html`. */
const CANVAS =
  /^(?<name>.*?)(?:(?:^|_)late)?(?:^|_)(?<id>\d{2,}|anon_[a-z\d]{5})_(?:\d{2,}_(?<file>.+)|(?:text|link)\.html)$/i;
/** `Ada Lovelace_4021_assignsubmission_file_`, as a folder or before a file's name. */
const MOODLE = /^(?<name>.+?)(?:_(?<id>\d+))?_assignsubmission_[a-z]+_?(?<file>.*)$/;

const isCode = (path: string): boolean => /\.pde$/i.test(path) || isCpp(path);

type Placed = Pick<Submission, 'name' | 'id'> & { path: string[] };

function bySite(path: string[]): Placed | undefined {
  for (const [depth, part] of path.entries()) {
    const moodle = MOODLE.exec(part)?.groups;
    const { name, id, file } = moodle ?? CANVAS.exec(part)?.groups ?? {};
    if (name === undefined) continue;
    // Canvas numbers a file that is handed in again, which would break `#include "card.h"`.
    const own = moodle ? file : (file ?? part).replace(/-\d+(?=\.\w+$)/, '');
    return { name: name || id, id, path: [own, ...path.slice(depth + 1)].filter(Boolean) };
  }
  return undefined;
}

/** Whether the only folder holds the whole class, and not one student's work. */
function isWrapper(paths: string[][], isInZip: boolean): boolean {
  const [folder] = paths[0];
  if (paths.some((path) => path.length < 2 || path[0] !== folder)) return false;
  const loose = paths.flatMap((path) => (path.length === 2 && isCode(path[1]) ? path[1] : []));
  const holders = new Set(paths.flatMap((path) => (isCode(path[path.length - 1]) ? path[1] : [])));
  const isOneProgram = loose.some((file) => isCpp(file) || file === `${folder}.pde`) || holders.has('src');
  return holders.size > 1 && !isOneProgram && (isInZip || isZip(folder) || loose.length < holders.size);
}

/** `roots` are the paths that were named. One holds the class, and several are a submission each. */
export function submissionsIn(sources: readonly Source[], roots: readonly string[]): Submission[] {
  const split = (path: string): string[] => path.split(/[/\\]/).filter((part) => part !== '' && part !== '.');
  const rootParts = roots.map(split);
  let paths = sources.map(({ name }) => {
    const path = split(name);
    const root = rootParts.find((parts) => parts.every((part, depth) => part === path[depth])) ?? [];
    return path.slice(Math.max(Math.min(root.length - Number(roots.length > 1), path.length - 1), 0));
  });
  const isInZip = roots.length === 1 && isZip(roots[0]);
  const sited = paths.map(bySite);
  if (isWrapper(paths, isInZip)) paths = paths.map((path) => path.slice(1));

  const submissions = new Map<string, Submission>();
  sources.forEach((source, index) => {
    const { name, id, path } = sited[index] ?? { name: paths[index][0], path: paths[index] };
    const key = `${name}/${id}`;
    const submission = submissions.get(key) ?? { name, ...(id !== undefined && { id }), files: [] };
    submissions.set(key, submission);
    submission.files.push({ ...source, name: path.join('/') });
  });
  return toldApart([...submissions.values()]);
}

/** Files that are known to be one student's, such as the folder of a late sketch. */
export function oneSubmissionIn(sources: readonly Source[], roots: readonly string[]): Submission[] {
  if (sources.some(isFromCourseSite)) return submissionsIn(sources, roots);
  return toldApart([{ name: roots[0], files: [...sources] }]);
}

/** Namesakes get their numbers, and `ada.zip` is just `ada` unless there is another. */
function toldApart(submissions: Submission[]): Submission[] {
  const shortName = ({ name, id }: Submission): string =>
    id ? name : name.replace(/(?<=.)\.(zip|pde)$/i, '');
  const counts = new Map<string, number>();
  for (const name of submissions.map(shortName)) counts.set(name, (counts.get(name) ?? 0) + 1);
  return submissions.map((one) => {
    const fullName = one.id ? `${one.name} (${one.id})` : one.name;
    return { ...one, name: counts.get(shortName(one)) === 1 ? shortName(one) : fullName };
  });
}

export const isFromCourseSite = ({ name }: Source): boolean => bySite(name.split('/')) !== undefined;
