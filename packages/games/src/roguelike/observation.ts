// What a bot is shown of After Hours. Other people's programs read it, so it may gain fields and never loses one.

export type Likelihood = 'no' | 'maybe' | 'yes';

/** All that one move does, up to the moment when the player can move again. */
export interface MoveForecast {
  readonly input: number;
  /** Where the player ends up. At a vending machine, that is where they stand. */
  readonly to: number;
  /** What the move itself does to the energy: its price, and any snack, puddle or payout. */
  readonly change: number;
  /** Whether the machines act after it. */
  readonly endsTurn: boolean;
  /** The least and the most that they then take. */
  readonly damage: number;
  readonly worstDamage: number;
  /** Whether they leave the player with no move. */
  readonly hemmedIn: Likelihood;
  /** Whether the player runs out of energy. */
  readonly fatal: Likelihood;
}

/** Tiles are counted row by row from 0. An optional field is there throughout a run whose rules have its mechanic. */
export interface RoguelikeObservation {
  /** A string for each row: `.` is floor, and `#` is a wall or whatever stands in a wall's place. */
  readonly floor: readonly string[];
  /** Counted from 1. */
  readonly level: number;
  readonly player: number;
  readonly exit: number;
  readonly energy: number;
  readonly moveCost: number;
  /** Until the machines act. */
  readonly movesLeft: number;
  readonly enemies: readonly {
    /** `vacuum`, `shredder`, `cooler` or `copier`. */
    readonly kind: string;
    readonly tile: number;
    readonly damage: number;
    /** The turns that it will sit out. */
    readonly stunnedFor: number;
    /** The way that a copier will fire, as an input. */
    readonly aim: number | null;
    /** Where it will stand after its turn, if that is certain however the player finishes theirs. */
    readonly next: number | null;
  }[];
  /** Each tile on which the machines, as they stand, would hurt a player who ended the turn there. */
  readonly threats: readonly { readonly tile: number; readonly damage: number }[];
  /** One for each move that is allowed. */
  readonly moves: readonly MoveForecast[];

  readonly snacks?: readonly { readonly kind: string; readonly tile: number; readonly gain: number }[];
  /** `cost` is beyond the move's own. */
  readonly puddles?: readonly { readonly tile: number; readonly cost: number }[];
  /** Null on a level with none, and once it has paid. It wakes a machine at each of its `docks`. */
  readonly vending?: { readonly tile: number; readonly gain: number; readonly docks: readonly number[] } | null;
  readonly perks?: readonly string[];
  /** While it holds any, the only inputs are those that take one, and the next, which declines. */
  readonly offer?: readonly { readonly input: number; readonly perk: string }[];
  /** The tile of each shelf that can be pushed. */
  readonly shelves?: readonly number[];
  readonly door?: { readonly tile: number; readonly plate: number; readonly isOpen: boolean } | null;
  /** `asleep` is the kind of machine that has no power. */
  readonly powerSwitch?: { readonly tile: number; readonly asleep: string } | null;
}
