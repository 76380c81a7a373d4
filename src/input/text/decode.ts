import { InputError } from '../schema';

export interface SizeLimit {
  bytes: number;
  refusal: string;
}

export function checkSize(bytes: number, limit: SizeLimit): void {
  if (bytes > limit.bytes) throw new InputError(limit.refusal);
}

/** Measures typed text as the file that it would make. */
export function checkTextSize(text: string, limit: SizeLimit): void {
  checkSize(text.length, limit);
  if (text.length * 3 > limit.bytes) checkSize(new TextEncoder().encode(text).length, limit);
}

const NOT_TEXT: [start: string, kind: string][] = [
  ['PK\x03\x04', 'a zip archive, a workbook or a Word document'],
  ['\xd0\xcf\x11\xe0', 'a workbook or a Word document'],
  ['%PDF', 'a PDF'],
  ['{\\rtf', 'rich text'],
  ['\x89PNG', 'a picture'],
  ['\xff\xd8\xff', 'a picture'],
  ['\x1f\x8b', 'compressed'],
];

/** Without a byte order mark, UTF-16 shows itself by the zero beside each Latin letter. */
function encodingOf(bytes: Uint8Array): string {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  const sample = bytes.subarray(0, 4096);
  const zeros = [0, 0];
  sample.forEach((byte, index) => (zeros[index % 2] += Number(byte === 0)));
  if (Math.max(...zeros) * 8 <= sample.length) return 'utf-8';
  return zeros[1] >= zeros[0] ? 'utf-16le' : 'utf-16be';
}

/** A file's text, whether it was saved as UTF-8, as UTF-16 or by an older Windows program. */
export function decodeText(bytes: Uint8Array): string {
  const start = String.fromCharCode(...bytes.subarray(0, 8));
  const kind = NOT_TEXT.find(([magic]) => start.startsWith(magic))?.[1];
  if (kind) throw new InputError(`This file is ${kind}. Save it as plain text or CSV, or paste its text.`);

  const encoding = encodingOf(bytes);
  const text = new TextDecoder(encoding).decode(bytes);
  // A file cut off in the middle of one character is still UTF-8.
  const isOlder = encoding === 'utf-8' && text.includes('\ufffd') && !/[^\0-\x7f\ufffd]/.test(text);
  // Unless it streams, Node 20 reads Windows-1252 as Latin-1, and loses curly quotes and dashes.
  return isOlder ? new TextDecoder('windows-1252').decode(bytes, { stream: true }) : text;
}

export const linesOf = (text: string): string[] => text.split(/\r{0,2}\n|[\r\u2028\u2029]/);
