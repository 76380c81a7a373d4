const MOST_REMEMBERED = 10_000;

/** A long text says the same few things again and again, so each is read once. What it gives must not be changed. */
export function memoized<Result>(read: (text: string) => Result): (text: string) => Result {
  const known = new Map<string, Result>();
  return (text) => {
    let result = known.get(text);
    if (result !== undefined) return result;
    if (known.size >= MOST_REMEMBERED) known.clear();
    result = read(text);
    // A piece of a string can keep the whole of it in memory, and a copy cannot.
    known.set(structuredClone(text), result);
    return result;
  };
}
