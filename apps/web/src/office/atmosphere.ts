import type { Diorama } from '../stage/diorama.ts';
import type { Instance } from '../stage/instance.ts';
import type { InstancedModel, InstancedModelOptions } from '../stage/instanced-model.ts';
import type { Kit } from '../stage/kit/kit.ts';
import type { Vec3 } from '../stage/maths.ts';
import { chance } from '../stage/maths.ts';
import { Particles } from '../stage/particles.ts';
import { confetto, puff, sheet, spark } from './effects.ts';
import { softShadow } from './floor-marks.ts';
import { SPRAYS } from './sprays.ts';

export interface AtmosphereOptions {
  /** The height at which what falls comes to rest. */
  floorAt(x: number, z: number): number;
  /** Whether shadows are cut off at the edge of a painted floor. */
  readonly staysOnFloor?: boolean;
}

/** The models, soft shadows and particles that every game's actors draw on. */
export class Atmosphere {
  readonly diorama: Diorama;
  readonly shadows: InstancedModel;
  readonly puffs: Particles;
  readonly sparks: Particles;
  readonly paper: Particles;
  readonly confetti: Particles;
  readonly #spawned = new Map<unknown, InstancedModel<string>>();

  constructor(diorama: Diorama, { floorAt, staysOnFloor }: AtmosphereOptions) {
    this.diorama = diorama;
    this.shadows = diorama.instanced(softShadow, { role: 'decal', staysOnFloor });
    this.puffs = new Particles(diorama.instanced(puff, { capacity: 128, role: 'effect' }));
    this.sparks = new Particles(diorama.instanced(spark, { capacity: 64, role: 'effect' }));
    this.paper = new Particles(diorama.instanced(sheet, { capacity: 256, role: 'effect' }), floorAt);
    this.confetti = new Particles(diorama.instanced(confetto, { capacity: 160, role: 'effect' }), floorAt);
  }

  /** One more copy of a model, until `clear`. A model is built when it is first asked for, with those options. */
  spawn<Part extends string = never>(model: (kit: Kit<Part>) => void, options: InstancedModelOptions): Instance<Part> {
    return this.copiesOf(model, options).add();
  }

  /** All the copies of a model, for an actor that also takes some away. */
  copiesOf<Part extends string = never>(
    model: (kit: Kit<Part>) => void,
    options: InstancedModelOptions,
  ): InstancedModel<Part> {
    const copies = this.#spawned.get(model) ?? this.diorama.instanced<string>(model, options);
    this.#spawned.set(model, copies);
    return copies;
  }

  /** Fires confetti from here and there within `reach` of a point. */
  celebrate([x, y, z]: Vec3, reach: number): void {
    for (let cannon = 0; cannon < 6; cannon++) {
      this.confetti.emit(SPRAYS.confetti, 26, x + chance(-reach, reach), y, z + chance(-reach, reach));
    }
  }

  clear(): void {
    for (const pool of [this.shadows, this.puffs, this.sparks, this.paper, this.confetti, ...this.#spawned.values()])
      pool.clear();
  }

  update(elapsed: number): void {
    this.puffs.update(elapsed);
    this.sparks.update(elapsed);
    this.paper.update(elapsed);
    this.confetti.update(elapsed);
  }
}
