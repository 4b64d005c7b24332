import { type Point, TILE } from '@out-of-order/games/printers';
import { Atmosphere } from '../../../office/atmosphere.ts';
import { dashedRing, solidRing } from '../../../office/floor-marks.ts';
import type { Diorama } from '../../../stage/diorama.ts';
import type { Instance } from '../../../stage/instance.ts';
import type { Kit } from '../../../stage/kit/kit.ts';
import { cos, sin, type Vec3 } from '../../../stage/maths.ts';

type Model = (kit: Kit) => void;

/** The shared particles, and the marks and small things that this game's actors ask for. */
export class Props extends Atmosphere {
  /** In seconds, for whatever bobs or turns. */
  clock = 0;
  readonly #inkedModels = new Map<Model, Model>();

  constructor(diorama: Diorama, floorAt: (x: number, z: number) => number) {
    super(diorama, { floorAt, staysOnFloor: true });
  }

  /** Something painted on the floor. */
  mark(model: Model): Instance {
    return this.spawn(model, { role: 'decal', staysOnFloor: true });
  }

  ring(colour: string): Instance {
    return tinted(this.mark(solidRing), colour);
  }

  dashedRing(colour: string): Instance {
    return tinted(this.mark(dashedRing), colour);
  }

  /** Something that warns the player, and so is never covered. */
  sign<Part extends string = never>(model: (kit: Kit<Part>) => void): Instance<Part> {
    return this.spawn(model, { role: 'sign' });
  }

  /** A small thing, with an outline so that it shows from afar. */
  inked(model: Model): Instance {
    const inked = this.#inkedModels.get(model) ?? ((kit: Kit): void => kit.group({ ink: 0.03 }, () => model(kit)));
    this.#inkedModels.set(model, inked);
    return this.spawn(inked, { role: 'effect' });
  }

  /** The place over an actor's head, `height` up the actor as it is drawn, and `across` tiles to the right on screen. */
  above({ x, z }: Readonly<Point>, height: number, across = 0): Vec3 {
    const { yaw, stature } = this.diorama;
    return [x / TILE + across * cos(yaw), height * stature, z / TILE - across * sin(yaw)];
  }

  override update(elapsed: number): void {
    super.update(elapsed);
    this.clock += elapsed;
  }
}

function tinted(instance: Instance, colour: string): Instance {
  instance.root.tint.set(colour);
  return instance;
}
