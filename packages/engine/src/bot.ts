export const SKILLS = ['idle', 'novice', 'expert'] as const;
export type Skill = (typeof SKILLS)[number];

/** Chooses the next input for the run whose state it was made with. It never changes that state. */
export type Bot = () => number;

/** Of equally cheap items, the first. */
export function cheapest<Item>(items: readonly Item[], costOf: (item: Item) => number): Item | undefined {
  let best: Item | undefined;
  let bestCost = Infinity;
  for (const item of items) {
    const cost = costOf(item);
    if (cost < bestCost) {
      best = item;
      bestCost = cost;
    }
  }
  return best;
}
