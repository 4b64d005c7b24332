import { Group } from 'three';
import { Atmosphere } from '../../office/atmosphere.ts';
import { Dancer } from '../../office/people/dancer.ts';
import type { Costume } from '../../office/people/hero.ts';
import { plant } from '../../office/plant.ts';
import { SPRAYS } from '../../office/sprays.ts';
import { Diorama } from '../../stage/diorama.ts';
import { SceneryKit } from '../../stage/kit/scenery-kit.ts';
import { PI, range, SIDES } from '../../stage/maths.ts';
import { mix, PALETTE } from '../../stage/palette.ts';
import { PORTRAIT_LIGHTS, type Show } from '../use-show.ts';

const LOCKERS = ['#6fb3ad', '#8fc2b0', '#e2a184', '#8fc2b0', '#6fb3ad'] as const;
const STEP = 0.14;

/** The player on a step in front of the staff lockers. */
export class FittingRoom implements Show {
  readonly diorama = new Diorama({ yaw: 0.3, pitch: 0.24, ...PORTRAIT_LIGHTS });
  readonly #atmosphere = new Atmosphere(this.diorama, { floorAt: () => 0 });
  readonly #player = new Dancer(this.diorama, [0, STEP, 0.2]);

  constructor() {
    const kit = new SceneryKit();
    kit.detail = 2;
    kit.box([3.3, 0.2, 2.3], PALETTE.floor, { at: [0, -0.2, -0.05], corner: 0.3 });
    kit.cylinder(0.72, STEP, PALETTE.paper, { at: [0, 0, 0.2] });
    kit.cylinder(0.78, STEP / 2, PALETTE.yellow, { at: [0, 0, 0.2] });
    for (const [index, colour] of LOCKERS.entries())
      kit.group({ at: [(index - 2) * 0.6, 0, -0.9] }, () => locker(kit, colour));
    kit.group({ at: [-1.25, 0, 0.1], scale: 0.75 }, () => plant(kit));
    kit.group({ at: [1.2, 0, 0.2], yaw: PI / 2 }, () => {
      kit.box([0.9, 0.07, 0.36], PALETTE.wood, { at: [0, 0.3, 0] });
      for (const side of SIDES) kit.box([0.07, 0.3, 0.3], PALETTE.slate, { at: [side * 0.33, 0, 0] });
    });
    this.diorama.setScenery(new Group().add(kit.build({ shadows: true })));
    this.diorama.aimSun([0, 0, 0], 3);
    this.diorama.keepInView([
      [-1.7, -0.2, 1.1],
      [1.7, -0.2, 1.1],
      [1.7, 2.3, -0.9],
      [-1.7, 2.3, -0.9],
    ]);
  }

  dress(costume: Costume | undefined): void {
    this.#player.dress(costume);
  }

  showOff(): void {
    this.#player.twirl();
    this.#atmosphere.sparks.emit(SPRAYS.glint, 10, 0, 1.2, 0.5);
  }

  update(elapsed: number): void {
    this.#player.update(elapsed);
    this.#atmosphere.update(elapsed);
  }
}

function locker(kit: SceneryKit, colour: string): void {
  const dark = mix(colour, PALETTE.ink, 0.35);
  kit.box([0.58, 2.05, 0.4], colour);
  for (const slat of range(3)) kit.panel([0.32, 0.03], dark, { at: [0, 1.8 - slat * 0.09, 0.205] });
  kit.box([0.05, 0.2, 0.04], PALETTE.steel, { at: [0.18, 0.9, 0.21] });
}
