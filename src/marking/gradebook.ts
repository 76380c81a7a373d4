// The marks of a class, as its own course site imports them.

import { InputError } from '../input/error';
import { PRESET_TITLES } from '../words/names';
import type { MarkedCode } from './codeRows';
import { type Cell, csvText } from './csv';
import type { SiteName } from './sites';

type Known = Pick<MarkedCode, 'site' | 'id'>;

interface Layout {
  headings: (title: string, outOf?: number) => Cell[][];
  row: (name: string, id: string, mark?: number) => Cell[];
}

/** As Canvas's lib/gradebook_importer.rb and Moodle's mod/assign/feedback/offline/importgradeslib.php read them. */
const LAYOUTS: Partial<Record<SiteName, Layout>> = {
  Canvas: {
    headings: (title, outOf) => [
      ['Student', 'ID', 'Section', title],
      ['Points Possible', '', '', outOf],
    ],
    row: (name, id, mark) => [name, id, '', mark],
  },
  Moodle: {
    // Moodle needs the last column. With no date in it, a grade that was given there by hand is kept.
    headings: () => [['Identifier', 'Full name', 'Grade', 'Last modified (grade)']],
    row: (name, id, mark) => [`Participant ${id}`, name, mark, ''],
  },
};

const hasNumber = ({ id = '' }: Known): boolean => /^\d+$/.test(id);

/** The site whose gradebook these students can be put in. If there is none, it throws an InputError that says why. */
export function gradebookSiteOf(students: readonly Known[]): SiteName {
  const refuse = (cause: string): never => {
    throw new InputError(`No gradebook file can be made, since ${cause}. Enter the marks from the CSV file.`);
  };
  const [site, other] = new Set(students.flatMap((student) => student.site ?? []));
  if (!site)
    refuse('these files are not named as Canvas or Moodle exports them, and so carry no student numbers');
  if (other) refuse(`these files come from both ${site} and ${other}`);
  if (!LAYOUTS[site]) refuse(`${site} imports by user name or Org Defined ID, and its export has neither`);
  if (!students.some(hasNumber)) refuse(`this export from ${site} hides its students' numbers`);
  return site;
}

/** A row that awaits review gets no mark. Nor does a student who has two rows. */
export function gradebookOf(rows: readonly MarkedCode[]): string {
  const layout = LAYOUTS[gradebookSiteOf(rows)] as Layout;
  const students = new Map<string, Cell[]>();
  for (const row of rows.filter(hasNumber)) {
    const id = row.id as string;
    const isSettled = 'marks' in row && !row.review && !students.has(id);
    students.set(id, layout.row(row.submission, id, isSettled ? row.marks : undefined));
  }
  const { assignment = 'suit-war', outOf } = rows.find((row) => 'marks' in row) ?? {};
  return csvText([...layout.headings(PRESET_TITLES[assignment], outOf), ...students.values()], false);
}
