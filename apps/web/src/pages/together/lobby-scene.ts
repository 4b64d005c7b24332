import { MOST_SEATS } from '@out-of-order/engine';
import type { Look } from '@out-of-order/protocol';
import { Group } from 'three';
import { Atmosphere } from '../../office/atmosphere.ts';
import { liftDoors } from '../../office/doorways.ts';
import { dashedRing, solidRing } from '../../office/floor-marks.ts';
import { costumeOf } from '../../office/looks/costume.ts';
import { Dancer } from '../../office/people/dancer.ts';
import { wallClock } from '../../office/pictures.ts';
import { plant } from '../../office/plant.ts';
import { SPRAYS } from '../../office/sprays.ts';
import { Diorama } from '../../stage/diorama.ts';
import type { Instance } from '../../stage/instance.ts';
import { SceneryKit } from '../../stage/kit/scenery-kit.ts';
import { cycle, PI, range, SIDES, type Vec3 } from '../../stage/maths.ts';
import { mix, PALETTE, SEAT_COLOURS } from '../../stage/palette.ts';
import { PORTRAIT_LIGHTS, type Show } from '../use-show.ts';

const WIDTH = 7.2;
const HEIGHT = 2.5;
const WALL = '#f7b9ae';
const PANELLING = '#d97570';
const BEATS_A_SECOND = 2.2;

export interface Waiting {
  readonly look: Look;
  readonly isReady: boolean;
}

interface Spot {
  readonly place: Vec3;
  readonly dancer: Dancer;
  readonly ring: Instance;
  readonly outline: Instance;
  waiting: Waiting | undefined;
}

/** The landing by the lift, where a team gathers. Whoever is ready dances. */
export class LobbyScene implements Show {
  readonly diorama = new Diorama({ yaw: 0.16, pitch: 0.36, ...PORTRAIT_LIGHTS });
  readonly #atmosphere = new Atmosphere(this.diorama, { floorAt: () => 0 });
  readonly #spots = range(MOST_SEATS).map((seat) => this.#addSpot(seat));
  #beat = 0;

  constructor() {
    this.diorama.setScenery(new Group().add(landing().build({ shadows: true })));
    this.diorama.aimSun([0, 0, 0], 5);
    this.diorama.keepInView(
      SIDES.flatMap((side): Vec3[] => [
        [(side * WIDTH) / 2, -0.25, 1.2],
        [(side * WIDTH) / 2, HEIGHT + 0.2, -1.2],
      ]),
    );
  }

  /** By seat. Somebody new arrives with a twirl. */
  seat(team: readonly Waiting[]): void {
    for (const [seat, spot] of this.#spots.entries()) {
      const waiting = team[seat];
      if (waiting && JSON.stringify(waiting.look) !== JSON.stringify(spot.waiting?.look)) {
        spot.dancer.dress(costumeOf(waiting.look), 1.5, cycle(SEAT_COLOURS, seat));
        this.showOff(seat);
      }
      spot.waiting = waiting;
    }
  }

  showOff(seat: number): void {
    const spot = this.#spots[seat];
    spot?.dancer.twirl();
    if (spot) this.#atmosphere.sparks.emit(SPRAYS.glint, 8, spot.place[0], 1.2, 0.8);
  }

  update(elapsed: number): void {
    this.#beat += elapsed * BEATS_A_SECOND;
    for (const { dancer, ring, outline, waiting } of this.#spots) {
      dancer.isShown = waiting !== undefined;
      ring.root.visible = dancer.isShown;
      outline.root.visible = !dancer.isShown;
      dancer.update(elapsed, waiting?.isReady ? this.#beat : undefined, waiting?.isReady ?? false);
    }
    this.#atmosphere.update(elapsed);
  }

  #addSpot(seat: number): Spot {
    const place: Vec3 = [(seat - 1.5) * 1.5 - 0.3, 0, 0.35];
    const mark = (model: typeof solidRing, colour: string): Instance => {
      const instance = this.diorama.instanced(model, { role: 'decal' }).add();
      instance.root.position.set(...place);
      instance.root.scale.setScalar(0.6);
      instance.root.tint.set(colour);
      return instance;
    };
    const [ring, outline] = [mark(solidRing, cycle(SEAT_COLOURS, seat)), mark(dashedRing, PALETTE.slate)];
    return { place, dancer: new Dancer(this.diorama, place), ring, outline, waiting: undefined };
  }
}

function landing(): SceneryKit {
  const kit = new SceneryKit();
  kit.box([WIDTH, 0.25, 2.4], '#f6dcc0', { at: [0, -0.25, 0], corner: 0.12 });
  kit.group({ at: [0, 0, -1.05] }, () => {
    kit.box([WIDTH, HEIGHT, 0.16], WALL, { at: [0, 0, -0.08] });
    kit.box([WIDTH + 0.1, 0.12, 0.3], PALETTE.deep, { at: [0, HEIGHT, -0.08] });
    kit.box([WIDTH, 0.75, 0.04], PANELLING);
    kit.box([WIDTH, 0.07, 0.08], PALETTE.paper, { at: [0, 0.75, 0] });
    for (const board of range(17))
      kit.panel([0.02, 0.7], mix(PANELLING, PALETTE.ink, 0.2), { at: [(board - 8) * 0.42, 0.37, 0.025] });
    kit.group({ at: [1.2, 0, 0], scale: 1.15 }, () => liftDoors(kit));
    wallClock(kit, [-0.5, 2]);
    for (const flag of range(7)) {
      const droop = 0.12 * Math.sin((PI * (flag + 0.5)) / 7);
      const corners = [
        [-0.13, 0],
        [0, -0.28],
        [0.13, 0],
      ] as const;
      kit.polygon(corners, cycle([PALETTE.yellow, ...SEAT_COLOURS.slice(0, 3)], flag), {
        at: [-3.2 + flag * 0.33, 2.36 - droop, 0.02],
      });
    }
  });
  kit.group({ at: [3.05, 0, -0.4] }, () => plant(kit));
  return kit;
}
