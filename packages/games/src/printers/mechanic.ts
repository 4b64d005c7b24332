import type { AnyEvents, EmitOf, NamedMechanic } from '@out-of-order/engine';
import type { Floor, Point } from './floor.ts';
import type { Walker } from './movement.ts';
import type { Office, OfficeRules, Player } from './office.ts';

/** A move that a bot can add to a direction, to cover ground quickly. */
export interface Burst {
  readonly input: number;
  readonly speed: number;
  readonly lasts: number;
}

/** What a bot must know of a mechanic. It is told only what a person could see. */
export interface Advice<State> {
  /** Bodies to keep clear of. */
  threats?(state: State): readonly Walker[];
  /** Bodies that do no harm, but stand in the way. */
  bystanders?(state: State): readonly Walker[];
  /** Wrenches that lie outside the cabinets. */
  wrenches?(state: State): readonly Readonly<Point>[];
  /** Places that are worth a short detour now. */
  boosts?(state: State): readonly Readonly<Point>[];
  /** The burst that the player has ready. */
  burst?(state: State, player: Player): Burst | undefined;
}

/**
 * One rule of the office. `Figures` is what it adds to the rules, `Piece` what it adds to the state, and `Others`
 * the pieces of other mechanics that it uses. In a step, each player is steered and moved, and then each `step` runs.
 */
export interface Mechanic<Figures = unknown, Piece = unknown, Events = unknown, Others = unknown>
  extends NamedMechanic {
  /** Bits that a player may add to a direction. */
  readonly inputBits?: number;
  /** Why it cannot be played on this floor. As a property, it also makes the compiler ask for `Figures`. */
  readonly floorProblems?: (rules: OfficeRules & Figures, floor: Floor) => string[];
  /** Pieces are made in the list's order, so only those of earlier mechanics exist yet. */
  start?(state: Office<Figures> & Others, seed: number): Piece;
  /** May change the player's stride before they move. A later mechanic overrules an earlier one. */
  steer?(state: Office<Figures> & Piece & Others, player: Player, input: number, emit: EmitOf<Events>): void;
  /** The player has just moved from a point. True puts them back. */
  blocks?(
    state: Office<Figures> & Piece & Others,
    player: Player,
    fromX: number,
    fromZ: number,
    emit: EmitOf<Events>,
  ): boolean;
  /** The player's move from a point is settled. */
  moved?(state: Office<Figures> & Piece & Others, player: Player, fromX: number, fromZ: number): void;
  step?(state: Office<Figures> & Piece & Others, emit: EmitOf<Events>): void;
  /** Statements that hold in every state that legal inputs can reach. */
  invariants?(state: Office<Figures> & Piece & Others): Record<string, boolean>;
  readonly advice?: Advice<Office<Figures> & Piece & Others>;
}

/** A mechanic as the step function and the bots see it, which is without its figures, piece and events. */
export interface AnyMechanic extends Omit<Mechanic<unknown, unknown, AnyEvents>, 'floorProblems'> {
  floorProblems?(rules: OfficeRules, floor: Floor): string[];
}

/** A version of a variant. It does not compile unless it has the figures of each of its mechanics. */
export function defineRules<Figures extends Omit<OfficeRules, 'mechanics'>>(
  mechanics: readonly Pick<Mechanic<NoInfer<Figures>>, 'name' | 'floorProblems'>[],
  figures: Figures,
): Figures & OfficeRules {
  return { ...figures, mechanics: mechanics.map(({ name }) => name) };
}
