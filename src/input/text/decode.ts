import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { InputError } from '../error';

/** Not those that consoles print: suits, backspace, tab, line ends and the escape of a colour. */
// eslint-disable-next-line no-control-regex -- they are what shows that a file is not text
const CONTROL_CODES = /[\0-\x02\x0e-\x19\x1c-\x1f]/g;

/** A file's text. It is UTF-8, unless a byte order mark says that it is UTF-16. */
export function decodeText(bytes: Uint8Array): string {
  const text = legacyHookDecode(bytes);
  const start = text.slice(0, 4096);
  if (/^(%PDF|\{\\rtf)/.test(start) || (start.match(CONTROL_CODES)?.length ?? 0) * 20 > start.length)
    throw new InputError(
      'This file is not plain text: it may be a PDF, a workbook, a picture or a program. Save its text as UTF-8.',
    );
  return text;
}
