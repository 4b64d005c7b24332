import type { Diorama } from '../stage/diorama.ts';
import type { InstancedModel } from '../stage/instanced-model.ts';
import type { Vec2, Vec3 } from '../stage/maths.ts';
import { chance } from '../stage/maths.ts';
import { Particles } from '../stage/particles.ts';
import { confetto, puff, sheet, spark } from './effects.ts';
import { softShadow } from './floor-marks.ts';
import { SPRAYS } from './sprays.ts';

export interface AtmosphereOptions {
  /** The height at which what falls comes to rest. */
  floorAt(x: number, z: number): number;
  readonly mostShadows: number;
  readonly edges?: Vec2;
}

/** The soft shadows and the particles that every game's actors draw on. */
export class Atmosphere {
  readonly diorama: Diorama;
  readonly shadows: InstancedModel;
  readonly puffs: Particles;
  readonly sparks: Particles;
  readonly paper: Particles;
  readonly confetti: Particles;

  constructor(diorama: Diorama, { floorAt, mostShadows, edges }: AtmosphereOptions) {
    this.diorama = diorama;
    this.shadows = diorama.instanced(softShadow, { capacity: mostShadows, role: 'decal', edges });
    this.puffs = new Particles(diorama.instanced(puff, { capacity: 128, role: 'effect' }));
    this.sparks = new Particles(diorama.instanced(spark, { capacity: 64, role: 'effect' }));
    this.paper = new Particles(diorama.instanced(sheet, { capacity: 256, role: 'effect' }), floorAt);
    this.confetti = new Particles(diorama.instanced(confetto, { capacity: 160, role: 'effect' }), floorAt);
  }

  /** Fires confetti from here and there within `reach` of a point. */
  celebrate([x, y, z]: Vec3, reach: number): void {
    for (let cannon = 0; cannon < 6; cannon++) {
      this.confetti.emit(SPRAYS.confetti, 26, x + chance(-reach, reach), y, z + chance(-reach, reach));
    }
  }

  clear(): void {
    for (const pool of [this.shadows, this.puffs, this.sparks, this.paper, this.confetti]) pool.clear();
  }

  update(elapsed: number): void {
    this.puffs.update(elapsed);
    this.sparks.update(elapsed);
    this.paper.update(elapsed);
    this.confetti.update(elapsed);
  }
}
