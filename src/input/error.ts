/** Input that is refused. The message says what to fix. */
export class InputError extends Error {
  override name = 'InputError';
}
