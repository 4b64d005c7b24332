// What a game and its variants say about themselves. None of it needs the rules, so a menu loads no simulation.
import type { Level } from './level.ts';
import { type Outcome, refuse } from './outcome.ts';

export type Pace = 'real-time' | 'turn-based';

/** The family of rules that a variant belongs to, which is what a player chooses between. */
export type Mode = 'classic' | 'overtime' | 'career';

/** Steps survived, points earned, a floor and the share of it that was crossed, pages printed, or energy left. */
export type ScoreKind = 'time' | 'points' | 'progress' | 'pages' | 'energy';

/** The least score for each medal. Bronze is the novice bot's median, gold 80% of the expert's, and silver halfway. */
export type Medals = Readonly<Record<'bronze' | 'silver' | 'gold', number>>;
export type MedalsByVariant = Readonly<Record<string, Medals>>;

export interface VariantDescription {
  readonly name: string;
  readonly mode: Mode;
  /** How many players a run has, unless it asks for a team. */
  readonly seats: number;
  /** For a variant that teams can play: they are of two, and of every size up to this. */
  readonly mostSeats?: number;
  readonly hasDaily: boolean;
  /** Versions count from 1 up to this one. */
  readonly newestVersion: number;
  /** By version. A version that is missing has no medals. */
  readonly medals: Readonly<Record<number, Medals>>;
  /** For a level of Career. */
  readonly level?: Level;
  readonly scoreKind: ScoreKind;
  /** In English, for link previews and the command line. */
  formatScore(score: number): string;
}

type Named = Pick<VariantDescription, 'name'>;

export interface GameDescription<Listed extends Named = VariantDescription> {
  readonly id: string;
  readonly pace: Pace;
  /** The variants on offer, the default first. */
  readonly variants: readonly [Listed, ...Listed[]];
  /** Its levels of Career. Each is found by name like any variant, but the arcade does not offer it. */
  readonly levels?: readonly Listed[];
  /** For a game with more variants than it can list. Without it, a name must be among `variants`. */
  parseVariant?(spelling: string): Outcome<{ variant: Listed }>;
}

export function findVariant<Listed extends Named>(
  game: GameDescription<Listed>,
  spelling: string,
): Outcome<{ variant: Listed }> {
  const level = game.levels?.find(({ name }) => name === spelling);
  if (level) return { valid: true, variant: level };
  if (game.levels && spelling.startsWith('career')) {
    const known = game.levels.map(({ name }) => name).join(', ');
    return refuse(`${game.id} has no level "${spelling}". Its levels are: ${known}.`);
  }
  if (game.parseVariant) return game.parseVariant(spelling);
  const variant = game.variants.find(({ name }) => name === spelling);
  if (variant) return { valid: true, variant };
  const known = game.variants.map(({ name }) => name).join(', ');
  return refuse(`${game.id} has no variant "${spelling}". Its variants are: ${known}.`);
}

/** The medals of version 1 of each listed variant, for programs that were written when it was the only version. */
export function firstMedals({ variants }: GameDescription): MedalsByVariant {
  return Object.fromEntries(variants.flatMap(({ name, medals }) => (medals[1] ? [[name, medals[1]]] : [])));
}
