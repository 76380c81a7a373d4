// fflate's own readers want the whole archive at once, or guess where an entry ends. This one goes by the directory.

import { Inflate } from 'fflate';
import { InputError } from '../input/error';
import type { Source } from './source';

const SIGNATURES = { end: 0x06054b50, end64: 0x06064b50, locator: 0x07064b50, entry: 0x02014b50 };
const LENGTHS = { end: 22, end64: 56, locator: 20, entry: 46, header: 30, comment: 0xffff };
const [STORED, DEFLATED] = [0, 8];
/** In place of a size or an offset that is given in 64 bits elsewhere. */
const SEE_ZIP64 = 0xffffffff;
const LONGEST_DIRECTORY = 50_000_000;

const damaged = (): InputError => new InputError('The zip file is damaged or cut short. Download it again.');

export interface ZipEntry {
  path: string;
  /** As declared. `unpack` holds the entry to it. */
  size: number;
  packedSize: number;
  offset: number;
  method: number;
  checksum: number;
  isEncrypted: boolean;
}

const CRC_TABLE = Int32Array.from({ length: 256 }, (_, crc) => {
  for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0);
  return crc;
});

function checksumOf(bytes: Uint8Array): number {
  let crc = -1;
  for (let at = 0; at < bytes.length; at++) crc = CRC_TABLE[(crc ^ bytes[at]) & 0xff] ^ (crc >>> 8);
  return ~crc >>> 0;
}

/** Little-endian numbers, from bytes that may stop short. */
function numberAt(bytes: Uint8Array, at: number, width: number): number {
  if (at < 0 || at + width > bytes.length) throw damaged();
  let value = 0;
  while (width-- > 0) value = value * 256 + bytes[at + width];
  return value;
}

async function part(zip: Source, start: number, length: number): Promise<Uint8Array> {
  if (start + length > zip.size) throw damaged();
  return zip.read(start, start + length);
}

async function directoryOf(zip: Source): Promise<Uint8Array> {
  const tail = await zip.read(
    Math.max(0, zip.size - LENGTHS.locator - LENGTHS.end - LENGTHS.comment),
    zip.size,
  );
  let end = tail.length - LENGTHS.end;
  while (numberAt(tail, end, 4) !== SIGNATURES.end) end--;
  let [length, start] = [numberAt(tail, end + 12, 4), numberAt(tail, end + 16, 4)];
  const locator = end - LENGTHS.locator;
  if (locator >= 0 && numberAt(tail, locator, 4) === SIGNATURES.locator) {
    const end64 = await part(zip, numberAt(tail, locator + 8, 8), LENGTHS.end64);
    if (numberAt(end64, 0, 4) !== SIGNATURES.end64) throw damaged();
    [length, start] = [numberAt(end64, 40, 8), numberAt(end64, 48, 8)];
  }
  if (length > LONGEST_DIRECTORY) throw new InputError('The zip file lists too many files to be read.');
  return part(zip, start, length);
}

/** The upper half of code page 437 as far as its letters go, in which older Windows writes names. */
const DOS_LETTERS = 'ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜ¢£¥₧ƒáíóúñÑ';
const UTF8 = new TextDecoder();

function pathOf(bytes: Uint8Array): string {
  const text = UTF8.decode(bytes);
  const dosLetter = (byte: number): string =>
    byte < 128 ? String.fromCharCode(byte) : (DOS_LETTERS[byte - 128] ?? '\ufffd');
  return (text.includes('\ufffd') ? Array.from(bytes, dosLetter).join('') : text).replaceAll('\\', '/');
}

function widened(values: number[], extras: Uint8Array): number[] {
  if (!values.includes(SEE_ZIP64)) return values;
  let at = 0;
  while (numberAt(extras, at, 2) !== 1) at += 4 + numberAt(extras, at + 2, 2);
  let field = 0;
  return values.map((value) => (value === SEE_ZIP64 ? numberAt(extras, at + 4 + 8 * field++, 8) : value));
}

/** A zip's files, without its folders. Nothing is unpacked. */
export async function entriesOf(zip: Source): Promise<ZipEntry[]> {
  const directory = await directoryOf(zip);
  const entries: ZipEntry[] = [];
  for (let at = 0; at < directory.length;) {
    const field = (offset: number, width: number): number => numberAt(directory, at + offset, width);
    if (field(0, 4) !== SIGNATURES.entry) throw damaged();
    const nameEnd = at + LENGTHS.entry + field(28, 2);
    const extras = directory.subarray(nameEnd, nameEnd + field(30, 2));
    const [size, packedSize, offset] = widened([field(24, 4), field(20, 4), field(42, 4)], extras);
    const path = pathOf(directory.subarray(at + LENGTHS.entry, nameEnd));
    const [isEncrypted, method, checksum] = [field(8, 2) % 2 === 1, field(10, 2), field(16, 4)];
    if (!path.endsWith('/')) entries.push({ path, size, packedSize, offset, method, checksum, isEncrypted });
    at = nameEnd + extras.length + field(32, 2);
  }
  return entries;
}

/** A byte can unpack to a thousand, so they are fed in sips, and the work stops soon after `size` is passed. */
function inflated(packed: Uint8Array, size: number): Uint8Array {
  const bytes = new Uint8Array(size);
  const sip = Math.min(Math.max(size >> 6, 1024), 16_384);
  let filled = 0;
  const stream = new Inflate((chunk) => {
    bytes.set(chunk, filled);
    filled += chunk.length;
  });
  try {
    for (let at = 0; at < packed.length; at += sip)
      stream.push(packed.subarray(at, at + sip), at + sip >= packed.length);
  } catch {
    throw damaged();
  }
  return bytes.subarray(0, filled);
}

/** One entry's bytes. It is refused unless they are just what the directory declares. */
export async function unpack(zip: Source, entry: ZipEntry): Promise<Uint8Array> {
  const { size, packedSize, offset, method } = entry;
  if (entry.isEncrypted) throw new InputError('This file is locked with a password. Unpack it first.');
  if (method !== STORED && method !== DEFLATED)
    throw new InputError('This file is packed by an unusual method. Unpack it first.');
  if (packedSize > size * 1.25 + 1024) throw damaged();
  const header = await part(zip, offset, LENGTHS.header);
  const start = offset + LENGTHS.header + numberAt(header, 26, 2) + numberAt(header, 28, 2);
  const packed = await part(zip, start, packedSize);
  const bytes = method === STORED ? packed : inflated(packed, size);
  if (bytes.length !== size || checksumOf(bytes) !== entry.checksum) throw damaged();
  return bytes;
}
