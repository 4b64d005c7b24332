import type { AnyEvents, EmitOf, NamedMechanic } from '@out-of-order/engine';
import type { Floor, Legend, Mark, Point } from './floor.ts';
import type { Walker } from './movement.ts';
import type { Item, Office, OfficeRules, Player, Printer } from './office.ts';

/** A move that a bot can add to a direction, to cover ground quickly. */
export interface Burst {
  readonly input: number;
  readonly speed: number;
  readonly lasts: number;
}

/** A way between two tiles that do not touch. */
export interface Link {
  readonly from: number;
  readonly to: number;
}

/** A way that is open while somebody stands on one of its plates, and for a while after. */
export interface Gate {
  /** The tiles that it bars. */
  readonly leaves: readonly Mark[];
  readonly plates: readonly Mark[];
  /** How long it stays open once its plates are clear. */
  readonly lingers: number;
  /** The steps that are left of that, and 0 while it is shut. */
  readonly openFor: number;
}

/** Somewhere to touch for an item. */
export interface Source extends Readonly<Point> {
  readonly item: Item;
}

/** Something to do besides fixing printers. It is done by touching its place, or by standing on it. */
export interface Chore extends Readonly<Point> {
  /** How many steps of walking it is worth more than a broken printer, or less. */
  readonly worth: number;
  readonly needs?: Item;
  readonly isStoodOn?: boolean;
  /** A newcomer would do it too. */
  readonly isObvious?: boolean;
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

  // Only the bots of Career's shifts take the rest.

  /** Moves a body as the floor under it would in one step. */
  carry?(state: State, body: Point): void;
  /** How many times longer than plain floor a tile takes in a direction. Infinity bars it, and any other number opens it. */
  crossing?(state: State, tile: number, dx: number, dz: number): number | undefined;
  /** Where standing on one tile leads to another, and in how many steps. */
  shortcuts?(state: State, player: Player): readonly (Link & { readonly steps: number })[];
  /** Stands for all that `crossing`, `shortcuts` and the open tiles depend on. Routes are kept for each value. */
  layout?(state: State, player: Player): number | string;
  /** A bot heads for one only if it can get there in time, and otherwise goes by way of a plate. */
  gates?(state: State): readonly Gate[];
  /** Items that are to be had now, beside the cabinets' wrenches. */
  sources?(state: State, player: Player): readonly Source[];
  chores?(state: State, player: Player): readonly Chore[];
  /** How many steps of walking a fix is worth more than usual, or less. */
  worthOf?(state: State, printer: Printer): number;
}

/**
 * One rule of the office. `Figures` is what it adds to the rules, `Piece` what it adds to the state, and `Others`
 * the pieces of other mechanics that it uses. In a step, each player is steered and moved, and then each `step` runs.
 */
export interface Mechanic<Figures = unknown, Piece = unknown, Events = unknown, Others = unknown>
  extends NamedMechanic {
  /** Bits that a player may add to a direction. */
  readonly inputBits?: number;
  /** The symbols that it adds to floor plans. */
  readonly legend?: Legend;
  /** Ways that the validator cannot see on the plan. */
  links?(floor: Floor): readonly Link[];
  /** The floor in each shape that it gives it. The validator walks these in place of the plan. */
  layouts?(floor: Floor): readonly Floor[];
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
  /** Without a mechanic that has one, the score is the count of steps. */
  score?(state: Office<Figures> & Piece & Others): number;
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
  mechanics: readonly Pick<Mechanic<NoInfer<Figures>>, 'name' | 'legend' | 'floorProblems'>[],
  figures: Figures,
): Figures & OfficeRules {
  const symbols = mechanics.flatMap(({ legend = {} }) => Object.entries(legend));
  const twice = symbols.find(([symbol], index) => symbols.findIndex(([other]) => other === symbol) < index);
  if (twice) throw new RangeError(`Two mechanics draw with "${twice[0]}".`);
  return {
    ...figures,
    ...(symbols.length > 0 && { legend: Object.fromEntries(symbols) }),
    mechanics: mechanics.map(({ name }) => name),
  };
}
