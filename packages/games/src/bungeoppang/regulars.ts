export type CustomerKind = 'colleague' | 'manager' | 'intern' | 'critic';

interface Habits {
  /** Counted from 0. */
  readonly firstDay: number;
  /** How many times as fast their patience falls. */
  readonly haste: number;
  readonly tipTimes: number;
  readonly extraOrder: number;
  readonly takesOnlyPerfect: boolean;
}

const colleague: Habits = { firstDay: 0, haste: 1, tipTimes: 1, extraOrder: 0, takesOnlyPerfect: false };

/** Released replays depend on these rows. To change one, add a kind. */
export const HABITS: Readonly<Record<CustomerKind, Habits>> = {
  colleague,
  manager: { ...colleague, haste: 2, tipTimes: 2 },
  intern: { ...colleague, firstDay: 1, extraOrder: 3 },
  critic: { ...colleague, firstDay: 2, takesOnlyPerfect: true },
};
