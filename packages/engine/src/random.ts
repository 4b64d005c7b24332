/** A stream of random numbers. It is plain data, so it lives in a game's state and is cloned with it. */
export interface RandomStream {
  readonly key: number;
  drawn: number;
}

export const MAX_SEED = 0xffff_ffff;

const GOLDEN_RATIO_BITS = 0x9e37_79b9 | 0;

/** Streams of one seed with different purposes are independent: drawing from one never shifts another. */
export function createStream(seed: number, purpose: string): RandomStream {
  let key = scramble(seed);
  for (let index = 0; index < purpose.length; index++) key = scramble(key ^ purpose.charCodeAt(index));
  return { key, drawn: 0 };
}

/** A whole number from 0 up to, but not including, `bound`. The bias is under `bound` in a billion. */
export function randomBelow(stream: RandomStream, bound: number): number {
  stream.drawn++;
  // Thirty bits stay a small integer in every engine, so a draw allocates nothing.
  return (scramble(stream.key ^ scramble(Math.imul(stream.drawn, GOLDEN_RATIO_BITS))) >>> 2) % bound;
}

/** A whole number from `least` to `most`, both included. */
export function randomBetween(stream: RandomStream, least: number, most: number): number {
  return least + randomBelow(stream, most - least + 1);
}

export function randomItem<Item>(stream: RandomStream, items: readonly Item[]): Item {
  const item = items[randomBelow(stream, items.length)];
  if (item === undefined) throw new RangeError('Cannot draw from an empty list.');
  return item;
}

export function shuffled<Item>(stream: RandomStream, items: readonly Item[]): Item[] {
  const left = [...items];
  const drawn: Item[] = [];
  while (left.length > 0) drawn.push(...left.splice(randomBelow(stream, left.length), 1));
  return drawn;
}

/** A one-to-one mix of 32 bits, in which each input bit flips about half of the output. Constants: MurmurHash3's. */
export function scramble(value: number): number {
  let bits = Math.imul(value ^ (value >>> 16), 0x85eb_ca6b | 0);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2_ae35 | 0);
  return bits ^ (bits >>> 16);
}
