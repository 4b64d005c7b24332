import {
  type BadgeDoor,
  type Floor,
  isDoorHeld,
  isOpen,
  type Mark,
  type Point,
  TILE,
  tileAt,
} from '@out-of-order/games/printers';
import { SPRAYS } from '../../../office/sprays.ts';
import type { Instance } from '../../../stage/instance.ts';
import { approach, clamp, cycle, jiggle, lerp, PI, popIn, range, SIDES, sin } from '../../../stage/maths.ts';
import { mix, PALETTE } from '../../../stage/palette.ts';
import {
  BADGES,
  type Badge,
  doorTimer,
  floorLight,
  type HalfDoorPart,
  halfDoor,
  LEAF_HEIGHT,
  type PlatePart,
  plate,
  SEGMENTS,
  type Shape,
  type TimerPart,
} from '../models/badge-doors.ts';
import { over } from './placement.ts';
import type { Props } from './props.ts';

const SLIDE_RATE = 22;
/** How much of each leaf shows again by the end of the warning. It is little enough to leave the way clear. */
const CREEP = 0.2;
const LIGHTS_PER_TILE = 3;

/** A row of a door's tiles. Its middle and its width are in tiles. */
interface Doorway {
  readonly x: number;
  readonly z: number;
  readonly width: number;
  /** 0 for one that lies along x. */
  readonly yaw: number;
}

/** One badge door: its leaves, its plates, the lights between them, and its timer. */
export class DoorActor {
  readonly #door: () => BadgeDoor;
  readonly #props: Props;
  readonly #badge: Badge;
  readonly #warnedFor: number;
  readonly #floor: Floor;
  readonly #doorways: readonly {
    readonly doorway: Doorway;
    readonly halves: readonly Instance<HalfDoorPart>[];
    readonly timer: Instance<TimerPart>;
  }[];
  readonly #plates: readonly { readonly tile: number; readonly model: Instance<PlatePart> }[];
  readonly #lights: readonly { readonly share: number; readonly model: Instance }[];
  /** From 0, open, to 1. */
  #shut = 1;
  #timerShown = 0;
  #sinceShut = Infinity;

  constructor(door: () => BadgeDoor, floor: Floor, warnedFor: number, props: Props) {
    const { badge, leaves, plates } = door();
    const doorways = doorwaysOf(leaves, floor);
    this.#door = door;
    this.#props = props;
    this.#floor = floor;
    this.#warnedFor = warnedFor;
    this.#badge = cycle<Badge>(BADGES, badge);
    this.#doorways = doorways.map((doorway) => ({
      doorway,
      halves: SIDES.map((side) => this.#hang(doorway, side)),
      timer: this.#badged(props.sign(doorTimer)),
    }));
    this.#plates = plates.map((mark) => {
      const model = this.#badged(props.spawn(plate, { role: 'effect' }));
      model.root.position.set(...over(mark, 0));
      return { tile: mark.tile, model };
    });
    // Plates that lie side by side share one line of lights.
    this.#lights = plates
      .filter(({ tile }) => !plates.some((other) => other.tile === tile - 1 || other.tile === tile - floor.columns))
      .flatMap((mark) => doorways.flatMap((doorway) => this.#lay(mark, doorway)));
  }

  open(): void {
    for (const { doorway } of this.#doorways) this.#props.sparks.emit(SPRAYS.glint, 4, doorway.x, 0.7, doorway.z);
  }

  shut(): void {
    this.#sinceShut = 0;
    for (const { doorway } of this.#doorways) this.#props.puffs.emit(SPRAYS.bump, 5, doorway.x, 0.3, doorway.z);
  }

  /** `bodies` are all who can stand on a plate. */
  update(bodies: readonly Readonly<Point>[], elapsed: number): void {
    const door = this.#door();
    const isOpenNow = door.openFor > 0;
    const warning = isOpenNow ? clamp(1 - door.openFor / this.#warnedFor) : 0;
    this.#shut = approach(this.#shut, isOpenNow ? CREEP * warning : 1, SLIDE_RATE, elapsed);
    this.#timerShown = clamp(this.#timerShown + (isOpenNow ? 5 : -8) * elapsed);
    this.#sinceShut += elapsed;
    for (const { doorway, halves, timer } of this.#doorways) {
      for (const half of halves) this.#poseHalf(half, doorway.width / 2, warning > 0);
      this.#poseTimer(timer, doorway, warning > 0);
    }
    for (const { tile, model } of this.#plates) {
      const isPressed = isDoorHeld(door) && bodies.some((body) => tileAt(this.#floor, body) === tile);
      const pad = model.joint('pad');
      pad.position.y = approach(pad.position.y, isPressed ? -0.07 : 0, 25, elapsed);
      pad.tint.set(isPressed ? mix(this.#badge.colour, PALETTE.white, 0.5) : this.#badge.colour);
      model.joint('emblem').rotation.y = this.#props.diorama.yaw;
    }
    const { clock, diorama } = this.#props;
    for (const { share, model } of this.#lights) {
      const pulse = diorama.isMotionReduced ? 0.5 : Math.max(0, sin(share * 5 - clock * 5));
      model.root.scale.setScalar(isOpenNow ? 0.09 + 0.04 * pulse : 0.08);
      model.root.opacity = isOpenNow ? 1 : 0.75;
    }
  }

  #poseHalf(half: Instance<HalfDoorPart>, length: number, isWarning: boolean): void {
    const reach = length * this.#shut * (1 - 0.08 * Math.abs(jiggle(this.#sinceShut)));
    half.joint('leaf').scale.x = Math.max(0.01, reach);
    half.joint('lamp').tint.set(isWarning ? PALETTE.amber : this.#badge.colour);
    const emblem = half.joint('emblem');
    emblem.position.set(reach * 0.55, LEAF_HEIGHT * 0.66, 0);
    emblem.scale.setScalar(Math.min(1, reach * 1.6));
  }

  #poseTimer(timer: Instance<TimerPart>, { x, z }: Doorway, isWarning: boolean): void {
    const { openFor, lingers } = this.#door();
    const { clock, diorama } = this.#props;
    const { root } = timer;
    root.visible = this.#timerShown > 0;
    root.position.set(x, 1.75 * diorama.stature, z);
    root.rotation.setFromQuaternion(diorama.camera.quaternion);
    root.rotation.z = isWarning && !diorama.isMotionReduced ? sin(clock * 17) * 0.16 : 0;
    root.scale.setScalar(popIn(this.#timerShown) * (isWarning ? 1.1 : 0.95));
    timer.joint('face').tint.set(this.#badge.colour);
    for (const index of range(SEGMENTS)) {
      const segment = timer.joint(`segment${index}`);
      segment.visible = index < (SEGMENTS * openFor) / lingers;
      segment.tint.set(isWarning ? PALETTE.amber : PALETTE.green);
    }
  }

  #hang({ x, z, width, yaw }: Doorway, side: number): Instance<HalfDoorPart> {
    const half = this.#badged(this.#props.spawn(halfDoor, { role: 'effect' }));
    const out = (side * width) / 2;
    half.root.position.set(yaw === 0 ? x + out : x, 0, yaw === 0 ? z : z - out);
    half.root.rotation.y = yaw + (side > 0 ? PI : 0);
    half.joint('frame').tint.set(this.#badge.colour);
    half.joint('sill').tint.set(this.#badge.colour);
    half.joint('sill').scale.x = width / 2;
    return half;
  }

  /** The lights stop short of the plate and of the door, so a plate that is beside its door has none. */
  #lay(from: Mark, to: Doorway): { share: number; model: Instance }[] {
    const [x, , z] = over(from, 0);
    const length = Math.hypot(to.x - x, to.z - z);
    return range(length < 1.5 ? 0 : Math.floor((length - 0.7) * LIGHTS_PER_TILE)).map((light) => {
      const share = (0.7 + light / LIGHTS_PER_TILE) / length;
      const model = this.#props.mark(floorLight);
      model.root.position.set(lerp(x, to.x, share), 0, lerp(z, to.z, share));
      model.root.tint.set(this.#badge.colour);
      return { share, model };
    });
  }

  #badged<Model extends Pick<Instance<Shape>, 'joint'>>(model: Model): Model {
    for (const { shape } of BADGES) model.joint(shape).visible = shape === this.#badge.shape;
    return model;
  }
}

function doorwaysOf(leaves: readonly Mark[], floor: Floor): Doorway[] {
  const isLeaf = (x: number, z: number): boolean => leaves.some((leaf) => leaf.x === x && leaf.z === z);
  const isWay = (x: number, z: number): boolean => !isLeaf(x, z) && isOpen(floor, { x, z });
  return leaves.flatMap(({ x, z }) => {
    const isAlongX = isWay(x, z - TILE) && isWay(x, z + TILE);
    const [dx, dz] = isAlongX ? [TILE, 0] : [0, TILE];
    if (isLeaf(x - dx, z - dz)) return [];
    let width = 1;
    while (isLeaf(x + width * dx, z + width * dz)) width++;
    const middle = (width - 1) / 2;
    return [{ x: (x + middle * dx) / TILE, z: (z + middle * dz) / TILE, width, yaw: isAlongX ? 0 : PI / 2 }];
  });
}
