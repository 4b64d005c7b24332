export const { PI, sin, cos } = Math;
export const TAU = 2 * PI;
export const SIDES = [-1, 1] as const;

export type Vec2 = readonly [x: number, y: number];
export type Vec3 = readonly [x: number, y: number, z: number];

export function clamp(value: number, least = 0, most = 1): number {
  return Math.min(most, Math.max(least, value));
}

export function lerp(from: number, to: number, share: number): number {
  return from + (to - from) * share;
}

/** Eases towards a target at the same pace whatever the frame rate. `rate` is per second. */
export function approach(value: number, target: number, rate: number, elapsed: number): number {
  return lerp(target, value, Math.exp(-rate * elapsed));
}

/** The shortest turn between two angles. */
export function turnBetween(from: number, to: number): number {
  return Math.atan2(sin(to - from), cos(to - from));
}

/** From 0 to 1, overshooting on the way, so that things pop in. */
export function popIn(progress: number): number {
  const left = 1 - clamp(progress);
  return 1 - left * left * (3.2 * left - 2.2);
}

/** A wobble that starts at full strength and has died away after about half a second. */
export function jiggle(age: number): number {
  return age < 1 ? cos(age * 24) * Math.exp(-age * 7) : 0;
}

/** Never below zero, and safe for a list of any length. */
export function highest(values: readonly number[]): number {
  return values.reduce((most, value) => Math.max(most, value), 0);
}

export function range(count: number): number[] {
  return Array.from({ length: count }, (_, index) => index);
}

/** Cosmetic randomness. It never touches a game's own streams. */
export function chance(least = 0, most = 1): number {
  return lerp(least, most, Math.random());
}

/** How many times something that happens `perSecond` on average happens in this frame. */
export function occurrences(perSecond: number, elapsed: number): number {
  return Math.floor(perSecond * elapsed + Math.random());
}

/** Looks random but is the same on every visit, for scenery. */
export function scatter(key: number, least = 0, most = 1): number {
  const noise = sin(key * 127.1 + 31.7) * 43_758.545;
  return lerp(least, most, noise - Math.floor(noise));
}

/** The item at `index`, going round and round the list. */
export function cycle<Item>(items: readonly [Item, ...Item[]], index: number): Item {
  return items[index % items.length] ?? items[0];
}
