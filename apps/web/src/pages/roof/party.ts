import { LOOK_PARTS, type Look } from '@out-of-order/protocol';
import { Group } from 'three';
import { Atmosphere } from '../../office/atmosphere.ts';
import { costumeOf } from '../../office/looks/costume.ts';
import { Dancer } from '../../office/people/dancer.ts';
import type { Costume } from '../../office/people/hero.ts';
import { plant } from '../../office/plant.ts';
import { SPRAYS } from '../../office/sprays.ts';
import { tower } from '../../office/tower.ts';
import { Diorama } from '../../stage/diorama.ts';
import { SceneryKit } from '../../stage/kit/scenery-kit.ts';
import type { Picture } from '../../stage/kit/signs.ts';
import { chance, cycle, lerp, occurrences, PI, range, sin, type Vec2, type Vec3 } from '../../stage/maths.ts';
import { mix, PALETTE } from '../../stage/palette.ts';
import type { Spray } from '../../stage/particles.ts';
import type { Show } from '../use-show.ts';
import { ANTHEM } from './anthem.ts';
import { roofWords } from './words.ts';

const SIDE = 8;
const STAGE: Vec3 = [4.4, 0.3, 4.4];
const LAMPS = [PALETTE.yellow, '#ff8fb8', '#7fe3ff', PALETTE.green] as const;
const FIREWORKS = LAMPS.map(
  (colour): Spray => ({
    outward: [0.5, 5],
    upward: [-3.5, 5],
    size: [0.14, 0.24],
    life: [0.9, 1.4],
    gravity: 2,
    drag: 2.4,
    colours: [colour, PALETTE.white],
  }),
) as [Spray, ...Spray[]];
const NIGHT_TOWER = {
  slab: '#b9b4dc',
  front: '#3a3a80',
  side: '#2c2c68',
  glass: '#4a4c9a',
  litGlass: '#ffd98a',
  haze: '#23265a',
};

/** Somebody from each department, and the baker. */
const GUESTS: readonly (readonly [Look['outfit'], Vec2])[] = [
  ['postie', [1.5, 6.4]],
  ['headset', [1.7, 4.2]],
  ['artist', [4.2, 1.8]],
  ['detective', [6.4, 1.6]],
  ['wizard', [3.9, 7.1]],
  ['tycoon', [2.2, 2.2]],
  ['baker', [7.1, 3.9]],
];

const inOrder: Picture = (painter, height) => {
  painter.rect(PALETTE.paper, [0, 0, 100, height]);
  painter.text('#17a85c', roofWords.sign, 50, height * 0.54, 18);
};

/** The whole office on the roof, under fireworks. */
export class Party implements Show {
  readonly diorama = new Diorama({
    yaw: PI / 4,
    pitch: 0.48,
    sky: { colour: '#d8d0ff', bounce: '#ffb8a0', power: 2.2 },
    sun: { colour: '#ffe2b0', power: 1.2, from: [0.1, 1.2, 0.9] },
  });
  readonly #atmosphere = new Atmosphere(this.diorama, {
    floorAt: (x, z) => (Math.max(x, z) < SIDE && Math.min(x, z) > 0 ? 0.03 : -Infinity),
  });
  readonly #player = new Dancer(this.diorama, STAGE);
  readonly #guests = GUESTS.map(([outfit, [x, z]], index) => {
    const { face, skin, hair, hairColour } = LOOK_PARTS;
    const guest = new Dancer(this.diorama, [x, 0, z]);
    const look = {
      outfit,
      face: cycle(face, index % 2 ? 1 : index),
      skin: cycle(skin, index + 2),
      hair: cycle(hair, index + 1),
      hairColour: cycle(hairColour, 2 * index + 1),
    };
    guest.dress(costumeOf(look), 1);
    return guest;
  });
  #beat = 0;

  constructor() {
    this.diorama.setScenery(buildRoof());
    this.diorama.aimSun([SIDE / 2, 0, SIDE / 2], SIDE);
    this.diorama.keepInView([
      [0, 4.6, 0],
      [0, 2.6, SIDE],
      [0, -0.4, SIDE],
      [SIDE, -0.4, SIDE],
      [SIDE, -0.4, 0],
      [SIDE, 2.6, 0],
    ]);
  }

  dress(costume: Costume | undefined): void {
    this.#player.dress(costume);
  }

  update(elapsed: number): void {
    const { sparks, confetti } = this.#atmosphere;
    const bar = Math.floor(this.#beat / 8);
    this.#beat += (elapsed * ANTHEM.tempo.calm) / 60;
    if (Math.floor(this.#beat / 8) > bar) this.#player.twirl();
    this.#player.update(elapsed, this.#beat);
    for (const [index, guest] of this.#guests.entries()) guest.update(elapsed, this.#beat + index, false);
    if (!this.diorama.isMotionReduced) {
      const across = chance(-4, 4);
      sparks.emit(
        cycle(FIREWORKS, Math.floor(this.#beat)),
        28 * occurrences(1.4, elapsed),
        across,
        chance(3.4, 5),
        -across,
      );
      confetti.emit(SPRAYS.confetti, 12 * occurrences(2.5, elapsed), chance(2, 6), 1, chance(2, 6));
    }
    this.#atmosphere.update(elapsed);
  }
}

function buildRoof(): Group {
  const shell = new SceneryKit();
  tower(shell, [SIDE, SIDE], NIGHT_TOWER);
  const kit = new SceneryKit();
  for (const tile of range(SIDE * SIDE)) {
    const [x, z] = [tile % SIDE, Math.floor(tile / SIDE)];
    const isDanceFloor = Math.min(x, z) >= 1 && Math.max(x, z) < SIDE;
    const colour = isDanceFloor ? mix(cycle(LAMPS, x + 2 * z), '#6f68b0', (x + z) % 2 ? 0.5 : 0.78) : '#6f68b0';
    kit.panel([1, 1], colour, { at: [x + 0.5, 0, z + 0.5], pitch: -PI / 2 });
  }
  kit.cylinder(1.1, STAGE[1] / 2, PALETTE.yellow, { at: [STAGE[0], 0, STAGE[2]] });
  kit.cylinder(0.9, STAGE[1], PALETTE.paper, { at: [STAGE[0], 0, STAGE[2]] });
  for (const [yaw, direction] of [
    [0, 1],
    [PI / 2, -1],
  ] as const) {
    kit.group({ yaw }, () => {
      kit.box([SIDE + 0.3, 0.55, 0.3], NIGHT_TOWER.slab, { at: [(direction * (SIDE - 0.3)) / 2, 0, -0.15] });
      lights(kit, direction * SIDE);
      kit.group({ at: [direction * (SIDE - 0.5), 0, 0.5] }, () => plant(kit));
    });
  }
  kit.group({ at: [0.5, 0, 0.5], yaw: PI / 4 }, () => {
    for (const x of [-0.5, 0.5]) kit.cylinder(0.06, 2.8, PALETTE.slate, { at: [x, 0, -0.1] });
    kit.group({ at: [0, 3.3, 0], roll: 0.05 }, () => {
      kit.box([4.1, 1.5, 0.12], PALETTE.ink, { at: [0, -0.75, 0] });
      kit.sign([3.9, 1.3], inOrder, { at: [0, 0, 0.07] });
    });
  });
  return new Group().add(shell.build({ shadows: false }), kit.build({ shadows: true }));
}

/** A string of lamps from the sign to a pole at the end of a parapet. */
function lights(kit: SceneryKit, end: number): void {
  const count = 14;
  const at = (lamp: number): Vec3 => [
    lerp(0, end, lamp / count),
    2.5 - 0.35 * Math.abs(sin((2 * PI * lamp) / count)),
    -0.15,
  ];
  kit.cylinder(0.05, 2.55, PALETTE.slate, { at: [end, 0, -0.15] });
  for (const lamp of range(count)) {
    kit.limb(at(lamp), at(lamp + 1), 0.015, PALETTE.ink);
    kit.ball(0.11, cycle(LAMPS, lamp), { at: at(lamp + 0.5), glow: true });
  }
}
