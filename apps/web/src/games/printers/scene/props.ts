import { confetto, puff, sheet, spark } from '../../../office/effects.ts';
import { dashedRing, softShadow, solidRing } from '../../../office/floor-marks.ts';
import type { Diorama } from '../../../stage/diorama.ts';
import type { Vec2 } from '../../../stage/maths.ts';
import { Particles } from '../../../stage/particles.ts';
import type { Troupe } from '../../../stage/troupe.ts';
import { type Sticker, stickers } from '../models/stickers.ts';

const MOST_MARKS = 32;

/** The marks and particles that every actor draws on. */
export class Props {
  readonly diorama: Diorama;
  readonly shadows: Troupe;
  readonly rings: Troupe;
  readonly dashedRings: Troupe;
  readonly stickers: Troupe<Sticker>;
  readonly puffs: Particles;
  readonly sparks: Particles;
  readonly paper: Particles;
  readonly confetti: Particles;

  constructor(diorama: Diorama, floorSize: Vec2, floodDepth: () => number) {
    const [width, depth] = floorSize;
    const floorAt = (x: number, z: number): number =>
      x > 0 && z > 0 && x < width && z < depth ? 0.03 + floodDepth() * 1.25 : -Infinity;
    const decals = { capacity: MOST_MARKS, role: 'decal', edges: [width + 0.12, depth + 0.12] } as const;
    this.diorama = diorama;
    this.shadows = diorama.troupe(softShadow, decals);
    this.rings = diorama.troupe(solidRing, decals);
    this.dashedRings = diorama.troupe(dashedRing, decals);
    this.stickers = diorama.troupe(stickers, { capacity: MOST_MARKS, role: 'effect' });
    this.puffs = new Particles(diorama.troupe(puff, { capacity: 128, role: 'effect' }));
    this.sparks = new Particles(diorama.troupe(spark, { capacity: 64, role: 'effect' }));
    this.paper = new Particles(diorama.troupe(sheet, { capacity: 256, role: 'effect' }), floorAt);
    this.confetti = new Particles(diorama.troupe(confetto, { capacity: 160, role: 'effect' }), floorAt);
  }

  clear(): void {
    for (const pool of [
      this.shadows,
      this.rings,
      this.dashedRings,
      this.stickers,
      this.puffs,
      this.sparks,
      this.paper,
      this.confetti,
    ])
      pool.clear();
  }

  update(elapsed: number): void {
    this.puffs.update(elapsed);
    this.sparks.update(elapsed);
    this.paper.update(elapsed);
    this.confetti.update(elapsed);
  }
}
