/** Up to this many seeds, a study plays them all: a median of fewer says little. */
const SMALL_SAMPLE = 40;

/** How many seeds each of a study's bots plays. */
export function shareOfSeeds(seeds: number): number {
  return Math.max(Math.min(seeds, SMALL_SAMPLE), Math.ceil(seeds / 5));
}
