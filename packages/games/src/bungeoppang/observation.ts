// What a bot is shown of Bungeoppang Break. Other people's programs read it, so it may gain fields and never loses one.

export type Filling = 'red-bean' | 'custard' | 'sweet-potato';

export interface SeenCustomer {
  /** Counts the arrivals, from 1. */
  readonly serial: number;
  /** `colleague`, `manager`, `intern`, `critic`, `team-order`, `tasting` or `pigeons`. */
  readonly kind: string;
  /** What is still to be handed over. Null while a whispered order is hidden. */
  readonly order: { readonly filling: Filling; readonly quantity: number } | null;
  readonly takesOnlyPerfect: boolean;
  readonly patiencePercent: number;
}

/** Times are in steps. An optional field is there throughout a run whose rules have its mechanic, and in no other. */
export interface BungeoppangObservation {
  /** Until closing time. */
  readonly endsIn: number;
  /** Both are today's. */
  readonly takings: number;
  readonly target: number;
  /** The first is input 1. */
  readonly fillings: readonly Filling[];
  readonly selected: Filling;
  /** The first is input 10. */
  readonly moulds: readonly {
    readonly state: 'empty' | 'batter' | 'cooking' | 'ready' | 'burnt' | 'torn';
    readonly filling: Filling | null;
    readonly isFlipped: boolean;
    readonly wasFlipPerfect: boolean;
    readonly isCold: boolean;
    /** Of the side that is down. Null unless a filled bread is on the heat. */
    readonly timing: 'early' | 'done' | 'perfect' | 'late' | null;
    /** The ring. The first reaches 100 as the side turns perfect, and the second as it burns. */
    readonly goldenPercent: number;
    readonly burntPercent: number;
  }[];
  /** By place at the counter. The first is input 30. */
  readonly customers: readonly (SeenCustomer | null)[];
  /** By place. The first is input 40. */
  readonly bag: readonly ({ readonly filling: Filling; readonly isPerfect: boolean } | null)[];

  /** `day` is counted from 1. */
  readonly week?: { readonly day: number; readonly days: number; readonly upgrades: readonly string[] };
  /** The input after those on offer declines. */
  readonly shop?: {
    readonly offer: readonly { readonly input: number; readonly upgrade: string }[];
    readonly closesIn: number;
    readonly nextTarget: number;
  } | null;
  /** Null until it is announced. `beginsIn` is 0 while it is on. */
  readonly rush?: { readonly beginsIn: number } | null;
  /** What a streak, and the critic's review, make of an order's price. */
  readonly streakPercent?: number;
  readonly reviewPercent?: number;
  /** Places in `moulds`. `next` is null until the warning. */
  readonly hotMould?: { readonly now: number; readonly next: number | null };
  /** The back row is 0. Neither has power once `lastsFor` is 0. */
  readonly power?: { readonly row: number; readonly lastsFor: number };
  /** Null until the phone rings. */
  readonly teamOrder?: { readonly filling: Filling; readonly quantity: number; readonly dueIn: number } | null;
}
