/** Ranks a list that is in order, the best first. Ties share a rank: 1, 2, 2, 4. */
export function withSharedRanks<Item extends object>(
  inOrder: readonly Item[],
  isTie: (a: Item, b: Item) => boolean,
): (Item & { readonly rank: number })[] {
  let rank = 0;
  return inOrder.map((item, index) => {
    const before = inOrder[index - 1];
    if (!before || !isTie(before, item)) rank = index + 1;
    return { rank, ...item };
  });
}
