/** Input that is refused. The message says what to fix. */
export class InputError extends Error {
  override name = 'InputError';
}

/** A fault of the computer, and not of any student, so it stops a whole class. */
export class MachineError extends InputError {}
