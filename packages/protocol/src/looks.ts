// How a player looks. It is only ever drawn: no rule and no replay knows of it.
import * as z from 'zod/mini';
import { described } from './fields.ts';

/** The stars that each outfit takes, in rising order. */
export const OUTFIT_STARS = {
  overalls: 0,
  postie: 3,
  beanie: 7,
  baker: 12,
  headset: 17,
  artist: 23,
  'hard-hat': 30,
  detective: 37,
  party: 44,
  astronaut: 52,
  wizard: 60,
  fish: 68,
  tycoon: 78,
  crown: 90,
} as const;
export type Outfit = keyof typeof OUTFIT_STARS;

/** What each part of a look may be, the usual one first. A stored look may hold any of these, so none is ever removed. */
export const LOOK_PARTS = {
  outfit: Object.keys(OUTFIT_STARS) as [Outfit, ...Outfit[]],
  face: ['determined', 'delighted', 'content', 'worried', 'glasses', 'moustache'],
  skin: ['tan', 'pale', 'light', 'brown', 'dark', 'deep'],
  hair: ['ponytail', 'short', 'bob', 'pigtails', 'long', 'curls', 'bald'],
  hairColour: ['auburn', 'black', 'brown', 'blond', 'ginger', 'grey', 'pink'],
} as const;

export type LookPart = keyof typeof LOOK_PARTS;
export type Look = { readonly [Part in LookPart]: (typeof LOOK_PARTS)[Part][number] };

/** Its parts are any strings, so that a client can still read the looks of a newer server. */
export const AnyLook = z.record(z.string(), z.string());
export type AnyLook = z.infer<typeof AnyLook>;

export const ShownLook = z.optional(described(AnyLook, 'Left out until the player has chosen one.'));

/** A part that is missing or unknown is the usual one. */
export function readLook(stored: AnyLook = {}): Look {
  const parts = Object.entries(LOOK_PARTS).map(([part, choices]) => [
    part,
    choices.find((choice) => choice === stored[part]) ?? choices[0],
  ]);
  return Object.fromEntries(parts) as Look;
}

export function isSameLook(a: Look, b: Look): boolean {
  return (Object.keys(LOOK_PARTS) as LookPart[]).every((part) => a[part] === b[part]);
}

/** The look, in the usual outfit if so many stars have not earned its own. */
export function earnedLook(look: Look, stars: number): Look {
  return OUTFIT_STARS[look.outfit] <= stars ? look : { ...look, outfit: LOOK_PARTS.outfit[0] };
}

/** The first outfit that so many stars have not earned. */
export function nextOutfit(stars: number): Outfit | undefined {
  return LOOK_PARTS.outfit.find((outfit) => OUTFIT_STARS[outfit] > stars);
}
