import * as z from 'zod/mini';
import { described, RulesVersion, Score } from './fields.ts';
import { LOOK_PARTS, type Look, ShownLook } from './looks.ts';

const ListedLevel = z.object({
  game: z.string(),
  variant: z.string(),
  rules: described(RulesVersion, 'The newest version, which `stars` are for.'),
  stars: described(z.array(Score), 'The least score for one, two and three stars, playing alone.'),
  teamStars: z.optional(
    described(z.record(z.string(), z.array(Score)), 'The same for teams, by their count of seats.'),
  ),
  hasBoard: described(z.boolean(), 'False for a puzzle.'),
  earned: z.optional(
    described(z.int(), "The most stars that the token's player has from a ranked run, in any version."),
  ),
  best: z.optional(described(Score, "The best ranked score of the token's player, in the newest version.")),
});

export const CareerList = z.object({
  departments: z.array(z.object({ id: z.string(), levels: z.array(ListedLevel) })),
  outfits: described(z.array(z.object({ id: z.string(), stars: z.int() })), 'The total of stars that each takes.'),
  look: ShownLook,
});
export type CareerList = z.infer<typeof CareerList>;

const oneOf = <const Choice extends string>(choices: readonly Choice[]): z.ZodMiniType<Choice, Choice> =>
  z.enum(choices, `expected one of ${choices.join(', ')}`) as z.ZodMiniType<Choice, Choice>;

/** A function, so that only the server, which checks requests, builds it. */
export function lookRequest(): z.ZodMiniType<Look, Look> {
  const { outfit, face, skin, hair, hairColour } = LOOK_PARTS;
  return z.object({
    outfit: oneOf(outfit),
    face: oneOf(face),
    skin: oneOf(skin),
    hair: oneOf(hair),
    hairColour: oneOf(hairColour),
  });
}
