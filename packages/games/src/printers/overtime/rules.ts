import { seconds } from '@out-of-order/engine';
import { tiles, tilesPerSecond } from '../units.ts';

export type ColleagueKind = 'manager' | 'cart' | 'writer';
export type HappeningKind = 'deadline' | 'mopping' | 'drill';

export interface Schedule {
  readonly firstAt: number;
  readonly markedFor: number;
  readonly awayFor: number;
  readonly speed: number;
}

/** In the units of Classic's rules. */
export interface OvertimeRules {
  readonly dash: { readonly speed: number; readonly lasts: number; readonly cooldown: number };
  readonly coffee: {
    readonly firstAt: number;
    readonly brewsFor: number;
    readonly speed: number;
    readonly lasts: number;
  };
  /** Who comes, in the order in which they act. */
  readonly colleagues: readonly ColleagueKind[];
  readonly manager: Schedule & {
    readonly chasesFor: number;
    readonly wandersFor: number;
    /** They walk to where the player will be in this many steps. */
    readonly foresight: number;
    readonly meetingFor: number;
  };
  readonly cart: Schedule & { readonly stunsFor: number; readonly throwsWrench: number };
  readonly writer: Schedule;
  readonly happenings: {
    /** They come round in an order that the seed shuffles. */
    readonly kinds: readonly HappeningKind[];
    readonly firstAt: number;
    readonly warnedFor: number;
    readonly lasts: number;
    readonly quietFor: number;
    readonly patchRadius: number;
    readonly slidingSpeed: number;
    /** The tile in front of the lift, which is free on every floor. */
    readonly door: number;
  };
}

export const EXTRAS_1: OvertimeRules = {
  dash: { speed: tilesPerSecond(14), lasts: 11, cooldown: seconds(2.5) },
  coffee: { firstAt: seconds(8), brewsFor: seconds(25), speed: tilesPerSecond(6.5), lasts: seconds(8) },
  colleagues: ['manager', 'cart', 'writer'],
  manager: {
    firstAt: seconds(14),
    markedFor: seconds(1.5),
    awayFor: seconds(1),
    speed: tilesPerSecond(3),
    chasesFor: seconds(4),
    wandersFor: seconds(5),
    foresight: seconds(0.4),
    meetingFor: seconds(1),
  },
  cart: {
    firstAt: seconds(42),
    markedFor: seconds(1.25),
    awayFor: seconds(8),
    speed: tilesPerSecond(11),
    stunsFor: seconds(0.4),
    throwsWrench: tiles(2),
  },
  writer: { firstAt: seconds(55), markedFor: seconds(1.5), awayFor: seconds(16), speed: tilesPerSecond(1.8) },
  happenings: {
    kinds: ['deadline', 'mopping', 'drill'],
    firstAt: seconds(24),
    warnedFor: seconds(3),
    lasts: seconds(12),
    quietFor: seconds(25),
    patchRadius: tiles(2.2),
    slidingSpeed: tilesPerSecond(7),
    door: 1,
  },
};
