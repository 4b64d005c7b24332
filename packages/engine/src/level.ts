// Where a level stands in Career.

/** From the ground floor up. */
export const DEPARTMENTS = ['post-room', 'sales', 'studio', 'archives', 'server-room', 'boardroom'] as const;
export type Department = (typeof DEPARTMENTS)[number];

/** The five levels of a department's working day. */
export const HOURS = ['morning', 'lunch', 'afternoon', 'crunch', 'after-hours'] as const;
export type Hour = (typeof HOURS)[number];

/** The least score for one, two and three stars. */
export type StarScores = readonly [one: number, two: number, three: number];

export interface Level {
  readonly department: Department;
  readonly hour: Hour;
  /** By version. */
  readonly stars: Readonly<Record<number, StarScores>>;
  /** By version, and then by the count of seats. */
  readonly teamStars?: Readonly<Record<number, Readonly<Record<number, StarScores>>>>;
}

/** The name of a level's variant. */
export function levelName(department: Department, hour: Hour): string {
  return `career-${department}-${hour}`;
}

export function isLevelName(variant: string): boolean {
  return variant.startsWith('career-');
}
