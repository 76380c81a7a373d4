// How each course site names what a student hands in, and what it wants back.

export type SiteName = 'Canvas' | 'Moodle' | 'Brightspace';

/** What one name in an export says. */
export interface SiteEntry {
  name: string;
  id?: string;
  /** What the site put before the student's own name for the file. */
  prefix: string;
  /** Empty for a folder. */
  file: string;
  isLate?: boolean;
  /** Canvas's number for the file, which rises with time. */
  serial?: number;
  /** When it was handed in, where an export holds every attempt. */
  attempt?: number;
}

interface Site {
  /** One for each name that has the site's form. */
  read: (names: string[]) => (SiteEntry | undefined)[];
  /** The name under which the site takes a file back. */
  feedbackFile: (entry: SiteEntry) => string;
}

/** `liada_LATE_4021_88117_War-1.pde`, `anon_x7Kq2_88117_War.pde` and `liada_4021_text.html`. */
const canvasForm = (name: string): RegExp =>
  new RegExp(
    String.raw`^(?<prefix>(?:(?<name>${name})_)??(?<late>late_)?(?<id>\d+|anon_[a-z\d]{5})(?:_(?<serial>\d+)|(?=_(?:text|link)\.html$)))_(?<file>.+)$`,
    'is',
  );
const CANVAS = canvasForm('.*?');
const CANVAS_GROUP = canvasForm(String.raw`.*?_\d+`);
/** The first numbers in `War_2026_12_01` and `Screenshot_20261201_101500_Chrome.png` are nobody's. */
const DATED =
  /^(?:(?!\d+_)[^_]*_)*(20\d\d_[01]\d_[0-3]\d|[0-3]\d_[0-3]\d_20\d\d|20[2-4]\d(0\d|1[0-2])[0-3]\d_[0-2]\d{3}(\d\d)?)(?!\d)/;
/** `Ada Li_31_assignsubmission_file`, as a folder or before a file's name. */
const MOODLE = /^(?<prefix>(?<name>.+?)(?:_(?<id>\d+))?)_assignsubmission_[a-z]+_?(?<file>.*)$/s;
/** `10001-500001 - Ada Li - Oct 10, 2025 1022 AM`, likewise. */
const BRIGHTSPACE =
  /^(?<prefix>(?<id>\d+)-\d+ - (?<name>.+?) ?- (?<date>(?:(?! - ).)*20\d\d(?:(?! - ).)*))(?: - (?<file>.+))?$/s;

function entryBy(form: RegExp, text: string): SiteEntry | undefined {
  const { prefix, name, id, file = '', late, serial, date } = form.exec(text)?.groups ?? {};
  if (prefix === undefined) return undefined;
  const time = date?.replace(/\s(\d\d?)[:_]?(\d\d)\s*([AP]M)?$/i, ' $1:$2 $3');
  return {
    name: name || id,
    id,
    prefix,
    file,
    isLate: late !== undefined,
    serial: serial ? Number(serial) : undefined,
    attempt: Date.parse(time) || undefined,
  };
}

/** In `team_12_4021_88117_War.pde` the name ends in a number, and in `li_4021_88117_7_War.pde` the file starts with one. */
function readCanvas(names: string[]): (SiteEntry | undefined)[] {
  const readings = names.map((name) =>
    [CANVAS, CANVAS_GROUP].map((form) => (DATED.test(name) ? undefined : entryBy(form, name))),
  );
  const isEither = ([plain, group]: (SiteEntry | undefined)[]): boolean =>
    group !== undefined && plain?.serial === Number(group.id);
  const [usual] = readings.flatMap((both) => (isEither(both) ? [] : (both[0]?.serial ?? [])));
  const gap = ({ serial = usual }: SiteEntry): number => Math.abs(Math.log((serial + 1) / (usual + 1)));
  const entries = readings.map((both) => {
    if (!isEither(both)) return both[0];
    const [plain, group] = both as SiteEntry[];
    const isGroup = usual
      ? gap(group) < gap(plain)
      : Number(plain.id) < 100 && (group.serial ?? Infinity) > Number(group.id);
    return isGroup ? group : plain;
  });
  const found = entries.filter((entry) => entry !== undefined);
  const files = found.filter(({ serial }) => serial !== undefined);
  const count = (values: unknown[]): number => new Set(values).size;
  const students = count(found.map(({ id }) => id));
  const isExport =
    // Each file has a number of its own, though the members of a group may share the file.
    count(files.map(({ id, serial }) => `${id} ${serial}`)) === files.length &&
    count(files.map(({ serial, file }) => `${serial} ${file}`)) ===
      count(files.map(({ serial }) => serial)) &&
    count(found.map(({ id, name }) => `${id} ${name}`)) === students &&
    // Canvas writes names in small letters, so COMP_1010_7812345_ada.pde is not the work of one COMP.
    (students > 1 || found.every(({ name, id }) => name === id || name === name.toLowerCase()));
  return isExport ? entries : [];
}

export const SITES: Record<SiteName, Site> = {
  Moodle: {
    read: (names) => names.map((name) => entryBy(MOODLE, name)),
    feedbackFile: ({ prefix }) => `${prefix}_assignsubmission_file_feedback.txt`,
  },
  Brightspace: {
    read: (names) => names.map((name) => entryBy(BRIGHTSPACE, name)),
    feedbackFile: ({ prefix }) => `${prefix} - feedback.txt`,
  },
  Canvas: { read: readCanvas, feedbackFile: ({ prefix }) => `${prefix}_feedback.txt` },
};

/** Moodle puts the student's name first, and that may start with a full stop. */
export const isMoodleName = (name: string): boolean => MOODLE.test(name);

/** Canvas adds `-1`, and from the seventh time a UUID too, to a file that is handed in again. */
export const beforeCanvas = (file: string): string =>
  file.replace(/-\d+(-[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12})?(?=\.\w+$)/i, '');
