import { DEPARTMENTS } from '@out-of-order/engine';
import { Atmosphere } from '../../office/atmosphere.ts';
import { star } from '../../office/effects.ts';
import type { Costume } from '../../office/people/hero.ts';
import { SPRAYS } from '../../office/sprays.ts';
import { seenFrom } from '../../stage/camera-angle.ts';
import { Diorama } from '../../stage/diorama.ts';
import type { Instance } from '../../stage/instance.ts';
import type { Kit } from '../../stage/kit/kit.ts';
import { chance, clamp, occurrences, range, sin, type Vec3 } from '../../stage/maths.ts';
import { PALETTE } from '../../stage/palette.ts';
import type { Spray } from '../../stage/particles.ts';
import type { Sound } from '../../stage/sound/speaker.ts';
import { DepartmentActor } from './department-actor.ts';
import { GROUNDS, grounds, STALL } from './grounds.ts';
import { LIFT_X, Lift, MAST_HEIGHT } from './lift.ts';
import { litBy } from './lighting.ts';
import { ROOMS } from './rooms/rooms.ts';
import { wallShade } from './shell.ts';
import type { PrinterMood } from './small-printer.ts';
import { LIGHTING_SECONDS, SOUNDS } from './sounds.ts';
import { ANGLE, STOREY_HEIGHT, storeyAt } from './storeys.ts';

/** What the tower shows. Floors are counted from 0. */
export interface TowerView {
  readonly chosenFloor: number;
  /** By floor. Where the printer is asleep, the lights are off. */
  readonly moods: readonly PrinterMood[];
  /** The finale's stars, which stand on the roof. */
  readonly roofStars: number;
}

const FLOORS = range(DEPARTMENTS.length);
const ROOF = DEPARTMENTS.length * STOREY_HEIGHT;
/** In pixels to a tile. Where the whole tower would be smaller than the least, the camera rides with the lift. */
const ZOOMS = { leastZoom: 23, closeZoom: 28 };
const STEAM: Spray = { ...SPRAYS.wisp, colours: [PALETTE.white] };
const FIREWORK: Spray = { ...SPRAYS.repair, upward: [-3.5, 4.5], life: [0.9, 1.3], gravity: 1.5, size: [0.25, 0.4] };

export class TowerScene {
  readonly diorama = new Diorama({
    ...ANGLE,
    sky: { colour: '#f0e6fc', bounce: '#ffdcc0', power: 2.55 },
    sun: { colour: '#fffbd2', power: 1.1, from: [-0.2, 0.9, 0.8] },
  });
  readonly #atmosphere = new Atmosphere(this.diorama, { floorAt: () => -Infinity });
  readonly #lift = new Lift(this.diorama);
  readonly #lights: Float32Array;
  readonly #departments: DepartmentActor[];
  readonly #roofStars: Instance[];
  #time = 0;

  constructor({ moods }: TowerView) {
    const { diorama } = this;
    this.#lights = Float32Array.from(moods, (mood) => Number(mood !== 'asleep'));
    const material = litBy(this.#lights);
    this.#departments = DEPARTMENTS.map(
      (department, floor) => new DepartmentActor(this.#atmosphere, material, storeyAt(floor), ROOMS[department]),
    );
    this.#roofStars = range(3).map(() => this.#atmosphere.spawn(roofStar, { role: 'effect' }));
    diorama.instanced(grounds, { role: 'effect' }).add();
    diorama.instanced(wallShades, { role: 'decal' }).add();
    diorama.showsOverview.value = false;
    const { left, right, back, front, bottom } = GROUNDS;
    diorama.keepInView([
      [left, bottom, front],
      [STALL[0] + 1, bottom, front],
      [STALL[0] + 1.3, bottom, STALL[2] - 1],
      [right, bottom, back],
      [-storeyAt(FLOORS.length - 1).width, ROOF + 0.4, 0],
      [LIFT_X, MAST_HEIGHT + 1, 0],
    ]);
  }

  dress(costume: Costume | undefined): void {
    this.#lift.dress(costume);
  }

  /** The floor that is drawn at a place on the page, or the nearest one. */
  floorAt(pageX: number, pageY: number): number {
    const [near, far] = [this.diorama.toScreen([0, 0, 3]), this.diorama.toScreen([-1, 0, 3])];
    const groundY = near.y + ((pageX - near.x) * (far.y - near.y)) / (far.x - near.x);
    const storeyPixels = near.y - this.diorama.toScreen([0, STOREY_HEIGHT, 3]).y;
    return clamp(Math.floor((groundY - pageY) / storeyPixels), 0, FLOORS.length - 1);
  }

  update(view: TowerView, elapsed: number, play: (sound: Sound) => void): void {
    const motion = this.diorama.isMotionReduced ? 0 : elapsed;
    this.#time += motion;
    this.#ride(view, elapsed, play);
    this.#departments.forEach((department, floor) => {
      const mood = view.moods[floor] ?? 'asleep';
      const before = this.#lights[floor] ?? 0;
      const light = clamp(before + (mood === 'asleep' ? -elapsed : elapsed) / LIGHTING_SECONDS);
      this.#lights[floor] = light;
      if (before === 0 && light > 0) play(SOUNDS.lightsOn);
      if (before < 1 && light === 1 && motion > 0) this.#atmosphere.celebrate(middleOf(floor), 4);
      department.update(light < 1 ? 'asleep' : mood, floor === view.chosenFloor, motion);
    });
    this.#crown(view.roofStars, motion);
    this.#atmosphere.puffs.emit(STEAM, occurrences(2, motion), STALL[0] + chance(-0.6, 0.6), 0.7, STALL[2] + 0.4);
    this.#atmosphere.update(elapsed);
  }

  #ride({ chosenFloor, moods }: TowerView, elapsed: number, play: (sound: Sound) => void): void {
    const lift = this.#lift;
    const wasMoving = lift.isMoving;
    lift.callTo(chosenFloor);
    const isUnderWay = lift.isMoving;
    lift.update(elapsed, this.diorama.isMotionReduced);
    if (!wasMoving && lift.isMoving) play(SOUNDS.departure);
    if (isUnderWay && !lift.isMoving) play(moods[chosenFloor] === 'asleep' ? SOUNDS.arrivalInTheDark : SOUNDS.arrival);
    this.diorama.focus = { ...ZOOMS, point: seenFrom(ANGLE, [-2.7, lift.y + 1.2, 1.5]) };
  }

  /** A finished tower wears the finale's stars, and lets off fireworks. */
  #crown(stars: number, motion: number): void {
    this.#roofStars.forEach(({ root }, index) => {
      root.visible = index < stars;
      root.position.set(-3.6 + (index - (stars - 1) / 2) * 1.9, ROOF + 0.25 + sin(this.#time * 2 + index) * 0.1, 0.4);
      root.rotation.y = ANGLE.yaw + sin(this.#time * 1.3 + index) * 0.5;
    });
    if (stars > 0 && occurrences(1.2, motion) > 0) {
      const x = Math.random() < 0.5 ? chance(-12, -9) : chance(0, 4);
      this.#atmosphere.sparks.emit(FIREWORK, 20, x, chance(ROOF - 7, ROOF), 4);
    }
  }
}

function middleOf(floor: number): Vec3 {
  const { width, depth, y } = storeyAt(floor);
  return [-width / 2, y, depth + 2];
}

function wallShades(kit: Kit): void {
  for (const floor of FLOORS) wallShade(kit, storeyAt(floor));
}

function roofStar(kit: Kit): void {
  kit.slab(star(5, 0.45, 0.85), 0.2, PALETTE.yellow, { bevel: 0.06, ink: 0.06, glow: true, foot: PALETTE.amber });
}
