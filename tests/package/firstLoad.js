import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';

export const MOST_KILOBYTES = 195;

/** The gzipped kilobytes of every script and style that the built page names. */
export function firstLoad() {
  const files = [...readFileSync('dist/index.html', 'utf8').matchAll(/"\.\/(assets\/[^"]+\.(?:js|css))"/g)];
  if (files.length === 0) throw new Error('dist/index.html names no script.');
  return files.reduce((sum, [, file]) => sum + gzipSync(readFileSync(`dist/${file}`)).length, 0) / 1000;
}
