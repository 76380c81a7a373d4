/** Deals the items out to whichever marker is free, and hands their rows to `take` in the items' order. */
export async function markInTurn<Row>(
  count: number,
  markers: readonly ((item: number) => Promise<Row>)[],
  take: (row: Row) => void,
): Promise<void> {
  const early = new Map<number, Row>();
  let dealt = 0;
  let taken = 0;
  await Promise.all(
    markers.map(async (mark) => {
      while (dealt < count) {
        const item = dealt++;
        early.set(item, await mark(item));
        for (; early.has(taken); early.delete(taken++)) take(early.get(taken) as Row);
      }
    }),
  );
}
