import type { AnyEvents, EmitOf, NamedMechanic, RandomStream } from '@out-of-order/engine';
import type { Enemy, Level, Night, NightRules } from './night.ts';

/** A level whose walls and exit are settled, while the mechanics put things on it. */
export interface Draft<Figures = unknown, LevelPieces = unknown> {
  readonly rules: NightRules & Figures;
  readonly seed: number;
  readonly level: Level & LevelPieces;
  /** The stream that drew the walls. */
  readonly stream: RandomStream;
  /** The floor tiles with nothing on them yet. A mechanic takes out those that it uses. */
  readonly free: number[];
}

/** What a move does. */
export interface Manoeuvre<Events = unknown> {
  /** Where the player ends up, which may be where they stand. */
  readonly to: number;
  /** The perk that allows it, if it needs one. */
  readonly perk?: string;
  /** What else happens, before the player arrives. */
  perform?(emit: EmitOf<Events>): void;
}

/** How the enemies of one kind behave. */
export interface Machine<State, Events> {
  /** It stands in a wall's place. */
  readonly isFixed?: boolean;
  /** Whether it would hurt a player who ended the turn on `tile`. */
  threatens(state: State, enemy: Enemy, tile: number): boolean;
  /**
   * Each tile on which it may stand after a turn in which it does not attack. Other enemies may or may not be on the
   * `doubtful` tiles by then. Without this, it stays where it is.
   */
  mayStepTo?(state: State, enemy: Enemy, doubtful: ReadonlySet<number>): number[];
  /** Its turn. It has already attacked, if it could. */
  act(state: State, enemy: Enemy, index: number, hasAttacked: boolean, emit: EmitOf<Events>): void;
}

/** A question that the player must answer before they can move again. */
export interface Prompt<State, Events> {
  isOpen(state: State): boolean;
  allows(state: State, input: number): boolean;
  /** May name a mechanic that the answer brings into play. That one's `arrive` is then called. */
  answer(state: State, input: number, emit: EmitOf<Events>): string | undefined;
}

/** Energy that is worth a detour. */
export interface Treat {
  /** Its bit in the level's `taken`. */
  readonly bit: number;
  readonly tile: number;
  readonly gain: number;
  /** Taking it has a price, which a novice does not weigh. */
  readonly isRisky: boolean;
}

/** What a bot must know of a mechanic. It is told only what a person could see. */
export interface Advice<State> {
  treats?(state: State, movesToExit: (from: number) => number): readonly Treat[];
  /** What it adds to the price of every move on this level. */
  surcharge?(state: State): number;
  /** Among perks on offer, the expert takes the one with the lowest. */
  readonly rank?: number;
}

/**
 * One rule of the night. `Figures` is what it reads in the rules, `LevelPieces` what it uses on a level, and
 * `RunPieces` what it uses beside the level.
 */
export interface Mechanic<Figures = unknown, LevelPieces = unknown, Events = unknown, RunPieces = unknown>
  extends NamedMechanic {
  /** Never set. It makes the compiler ask a version for `Figures`. */
  readonly figures?: (rules: Figures) => void;
  /** Its fields, with their first values. They are in every state, listed or not, so that all states have one shape. */
  readonly levelPiece?: Partial<LevelPieces>;
  readonly runPiece?: Partial<RunPieces>;
  /** It can make a turn longer than the rules' `movesPerTurn`. */
  readonly grantsMoves?: boolean;
  furnish?(draft: Draft<Figures, LevelPieces>): void;
  /** The lift has brought the player to a new level. */
  arrive?(state: Night<Figures, LevelPieces> & RunPieces): void;
  /** Gives a use to a move that is blocked by whatever is `ahead`. The first mechanic to do so wins. */
  open?(state: Night<Figures, LevelPieces> & RunPieces, move: number, ahead: number): Manoeuvre<Events> | undefined;
  /** The player has made a move from a tile, and paid for it. */
  moved?(state: Night<Figures, LevelPieces> & RunPieces, move: number, from: number, emit: EmitOf<Events>): void;
  /** What is left of a hit on a player who stands on `tile`. */
  soften?(state: Night<Figures, LevelPieces> & RunPieces, tile: number, damage: number): number;
  /** An enemy has hit the player, and had its turn. */
  hit?(state: Night<Figures, LevelPieces> & RunPieces, enemy: Enemy, emit: EmitOf<Events>): void;
  /** Every enemy has had its turn. */
  settle?(state: Night<Figures, LevelPieces> & RunPieces, emit: EmitOf<Events>): void;
  /** The player has reached the exit. With this, no level follows. */
  leave?(state: Night<Figures, LevelPieces> & RunPieces, emit: EmitOf<Events>): void;
  /** The enemies have left the player no move. It must open one, or end the night. Without this, a turn is lost. */
  release?(state: Night<Figures, LevelPieces> & RunPieces, emit: EmitOf<Events>): void;
  /** Drives the enemies whose kind is this mechanic's name. */
  readonly machine?: Machine<Night<Figures, LevelPieces> & RunPieces, Events>;
  readonly prompt?: Prompt<Night<Figures, LevelPieces> & RunPieces, Events>;
  /** Statements that hold in every state that legal inputs can reach. */
  invariants?(state: Night<Figures, LevelPieces> & RunPieces): Record<string, boolean>;
  readonly advice?: Advice<Night<Figures, LevelPieces> & RunPieces>;
}

/** A mechanic as the step function and the bots see it, which is without its figures, pieces and events. */
export type AnyMechanic = Omit<Mechanic<unknown, unknown, AnyEvents>, 'figures'>;

/** A version of a variant. It does not compile unless it has the figures of each of its mechanics. */
export function defineRules<Figures extends Omit<NightRules, 'mechanics' | 'rows' | 'columns'>>(
  mechanics: readonly Pick<Mechanic<NoInfer<Figures>>, 'name' | 'figures'>[],
  figures: Figures,
): Figures & Pick<NightRules, 'mechanics'> {
  return { ...figures, mechanics: mechanics.map(({ name }) => name) };
}
