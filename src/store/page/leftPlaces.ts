/*
 * By the time that Back or Reload is heard of, the entry being left can no longer be rewritten. So its place waits in
 * the tab's storage, under the name that the entry carries in its state.
 */

export function entryOnShow(): number | undefined {
  const entry = (history.state as { entry?: unknown } | null)?.entry;
  return typeof entry === 'number' ? entry : undefined;
}

const keyOf = (entry: number): string => `war-table place ${entry}`;

export function leavePlace(entry: number, query: string): void {
  try {
    sessionStorage.setItem(keyOf(entry), query);
  } catch {
    // A sandboxed frame has no storage, and returns to the address as last written.
  }
}

/** A place is handed back once: from then on the address keeps it. */
export function takePlace(entry: number): string | undefined {
  try {
    const query = sessionStorage.getItem(keyOf(entry));
    sessionStorage.removeItem(keyOf(entry));
    return query ?? undefined;
  } catch {
    return undefined;
  }
}
