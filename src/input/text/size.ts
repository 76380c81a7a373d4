import { InputError } from '../error';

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
