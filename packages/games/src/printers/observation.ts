// What a bot is shown of Printer Panic. Other people's programs read it, so it may gain fields and never loses one.

/** There are 4,096 units to a tile. `x` runs along the floor's rows, and `z` down its columns. */
export interface Position {
  readonly x: number;
  readonly z: number;
}

export type Item = 'wrench' | 'toner' | 'paper';

/** Anything that moves by itself. One that is `marked` is so far a harmless mark on the floor. */
export interface Body extends Position {
  /** It keeps this from step to step. */
  readonly id: number;
  readonly status: 'marked' | 'running';
  /** In units a step. */
  readonly velocityX: number;
  readonly velocityZ: number;
}

/** A tile that leads one way. One of `dx` and `dz` is 1 or -1, and the other 0. */
export interface Arrow extends Position {
  readonly dx: number;
  readonly dz: number;
}

/** Times are in steps. An optional field is there throughout a run whose rules have its mechanic, and in no other. */
export interface PrintersObservation {
  /** A string for each row: `.` is free now, `#` is solid now, and a space is outside the office. */
  readonly floor: readonly string[];
  readonly player: Position & {
    /** The direction in which they last moved, as an input. */
    readonly facing: number;
    /** When they walk on dry floor. */
    readonly speed: number;
    readonly holds: Item | null;
    readonly isHeld: boolean;
    readonly isSlowed: boolean;
    readonly isBoosted: boolean;
    readonly isDashing: boolean;
    readonly isSliding: boolean;
  };
  readonly printers: readonly (Position & {
    readonly status: 'working' | 'sputtering' | 'broken';
    /** Null while it works. */
    readonly needs: Item | null;
    readonly isPowered: boolean;
  })[];
  readonly cabinets: readonly Position[];
  /** The run ends when the tray is full. */
  readonly queue: { readonly pages: number; readonly capacity: number };
  readonly interns: readonly Body[];

  readonly wave?: {
    readonly number: number;
    readonly status: 'calm' | 'announced' | 'rush' | 'lull';
    readonly endsIn: number;
    readonly isCleared: boolean;
  };
  readonly dash?: { readonly readyIn: number };
  readonly coffee?: Position & { readonly isReady: boolean };
  readonly droppedWrenches?: readonly Position[];
  readonly colleagues?: readonly (Body & {
    /** `manager`, `cart` or `writer`. A marked cart already has the velocity of its charge. */
    readonly kind: string;
    readonly isChasing: boolean;
    /** The place in `printers` that a writer is making for. */
    readonly printer: number | null;
  })[];
  readonly happening?: {
    /** `deadline`, `mopping` or `drill`. */
    readonly kind: string;
    readonly status: 'announced' | 'under-way';
    readonly endsIn: number;
  } | null;
  /** The place in `printers` of the one that a deadline has marked. */
  readonly deadlinePrinter?: number | null;
  readonly wetPatch?: (Position & { readonly radius: number }) | null;
  /** Where everybody runs in a fire drill. */
  readonly fireExit?: Position;

  readonly shift?: { readonly endsIn: number; readonly pages: number };
  readonly belts?: {
    readonly tiles: readonly Arrow[];
    readonly speed: number;
    readonly chutes: readonly Position[];
    readonly wrenches: readonly Position[];
    /** Null until the warning. */
    readonly turnsIn: number | null;
  };
  readonly hatches?: readonly (Position & { readonly item: Item | null })[];
  readonly doors?: readonly {
    readonly leaves: readonly Position[];
    readonly plates: readonly Position[];
    /** 0 while it is shut. */
    readonly openFor: number;
  }[];
  readonly turnstiles?: readonly Arrow[];
  readonly supplies?: readonly (Position & { readonly item: Item })[];
  /** Until the supplies trade places. Null until the warning. */
  readonly tradesIn?: number | null;
  readonly spills?: readonly (Position & { readonly radius: number })[];
  readonly stacks?: {
    /** Each stands on `length` tiles of its `rail` from `place` on, or is rolling there. */
    readonly shelves: readonly {
      readonly rail: readonly Position[];
      readonly place: number;
      readonly length: number;
      readonly isRolling: boolean;
      readonly isWaiting: boolean;
    }[];
    /** Null until the warning. */
    readonly swapsIn: number | null;
  };
  readonly nappers?: readonly (Position & {
    readonly id: number;
    readonly status: 'napping' | 'following' | 'filing' | 'meeting';
  })[];
  readonly meetingRoom?: readonly Position[];
  readonly vote?: { readonly endsIn: number; readonly ayes: number; readonly quorum: number };
  readonly plug?: {
    /** The place in `banks` whose socket it is in, or is leaping to. */
    readonly bank: number;
    readonly landsIn: number;
    readonly banks: readonly {
      readonly socket: Position;
      readonly printers: readonly number[];
      /** It overheats at 100. */
      readonly heatPercent: number;
      readonly isHot: boolean;
    }[];
  };
  /** `twin` is a place in this list. */
  readonly pads?: readonly (Position & { readonly twin: number })[];
  readonly copier?: {
    readonly status: 'roaring' | 'fighting' | 'open' | 'reeling' | 'melting' | 'wrecked';
    /** Counted from 0. */
    readonly phase: number;
    /** To the end of this phase. */
    readonly blowsLeft: number;
    readonly mouth: Position;
    /** What the next blow takes, while it is fighting or open. */
    readonly needs: Item | null;
    /** The one that is open. */
    readonly drawer: (Position & { readonly shutsIn: number }) | null;
  };
  /** A marked dart already has the velocity of its flight. `endsIn` is until it is thrown, or until it lands. */
  readonly darts?: readonly (Body & { readonly endsIn: number })[];
  readonly stamp?: {
    readonly square: (Position & { readonly halfWidth: number; readonly landsIn: number }) | null;
    readonly litButton: Position | null;
    readonly isProvoked: boolean;
  };
  readonly copies?: readonly (Body & { readonly isChasing: boolean })[];
  /** While copies that are led to it would open the copier. */
  readonly feeder?:
    | (Position & { readonly radius: number; readonly swallowed: number; readonly chokesOn: number })
    | null;
}
