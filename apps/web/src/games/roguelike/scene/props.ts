import { Atmosphere } from '../../../office/atmosphere.ts';
import type { Diorama } from '../../../stage/diorama.ts';
import type { Instance } from '../../../stage/instance.ts';
import type { InstancedModel } from '../../../stage/instanced-model.ts';
import type { Kit } from '../../../stage/kit/kit.ts';
import type { Vec3 } from '../../../stage/maths.ts';

/** The shared particles, and whatever this game's actors put on a level. `clear` takes it all away. */
export class Props extends Atmosphere {
  /** In seconds, for whatever bobs or turns. */
  clock = 0;

  constructor(diorama: Diorama) {
    super(diorama, { floorAt: () => 0.03 });
  }

  /** Something painted on the floor. */
  mark(model: (kit: Kit) => void, at: Vec3, size = 1): Instance {
    return addAt(this.copiesOf(model, { role: 'decal' }), at, size);
  }

  /** Something that rises from a tile. A tap on any part of it is a tap on that tile. */
  stand<Part extends string = never>(
    model: (kit: Kit<Part>) => void,
    at: Vec3,
    role: 'actor' | 'effect' = 'actor',
  ): Instance<Part> {
    return addAt(this.copiesOf(model, { role, isPickable: true }), at);
  }

  override update(elapsed: number): void {
    super.update(elapsed);
    this.clock += elapsed;
  }
}

/** Adds an instance at a place. */
export function addAt<Part extends string>(instancedModel: InstancedModel<Part>, at: Vec3, size = 1): Instance<Part> {
  const instance = instancedModel.add();
  instance.root.position.set(...at);
  instance.root.scale.setScalar(size);
  return instance;
}
