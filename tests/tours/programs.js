import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

export const WINDOW = { width: 1280, height: 720 };

export function findProgram(...names) {
  const places = names.flatMap((name) =>
    process.env.PATH.split(delimiter).map((folder) => join(folder, name)),
  );
  const found = places.find((place) => existsSync(place));
  if (!found) throw new Error(`No ${names[0]} on PATH. .ci/run names the Debian packages to install.`);
  return found;
}
