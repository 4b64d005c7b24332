import type { PersonPart, PersonPlan } from '../../office/people/person.ts';
import type { Instance, Joint } from '../../stage/instance.ts';
import type { Kit, Pose } from '../../stage/kit/kit.ts';
import type { Vec2, Vec3 } from '../../stage/maths.ts';

/** Someone who works in a room. */
export interface Worker {
  readonly at: Vec2;
  /** `kit` is for what they wear and hold. */
  plan(kit: Kit): PersonPlan;
  /** How far they walk each way along the room, and how many radians of the round trip they cover in a second. */
  readonly stroll?: readonly [reach: number, pace: number];
  /** What they do besides breathing and walking. */
  act?(body: Instance<PersonPart>, time: number): void;
}

/** `time` is the seconds for which the room has been lit. It is repaired once its Crunch has a star. */
export type Move = (joint: Joint, time: number, isRepaired: boolean) => void;

/** What a room is furnished with. Places are measured from its back left corner. */
export interface Furnisher {
  readonly kit: Kit;
  /** Stands something on the floor, in a patch of shade of this width and depth. */
  put(at: Vec2, shade: Vec2, build: () => void, pose?: Pose): void;
  moving(pivot: Vec3, build: () => void, move: Move): void;
}

/** A department in miniature: a few large props that read at the size of a thumb. */
export interface Room {
  readonly wall: string;
  readonly dado: string;
  readonly tiles: readonly [string, string];
  /** Where the middle of each window is along the back wall. */
  readonly windows: readonly number[];
  readonly printer?: Vec2;
  readonly workers: readonly Worker[];
  furnish(furnisher: Furnisher): void;
}
