import { Group, type Matrix4, Mesh } from 'three';
import { sceneryMaterial } from '../materials.ts';
import type { Vec2 } from '../maths.ts';
import { PALETTE } from '../palette.ts';
import { Kit, type Pose } from './kit.ts';
import { type Picture, Signs } from './signs.ts';

/** Where something stands, so that the floor can be painted with its shade. */
export interface Footprint {
  readonly placement: Matrix4;
  readonly size: Vec2;
  readonly strength: number;
  readonly isRound: boolean;
}

/** A kit for what never moves. It can also hang painted signs, and it notes what stands on the floor. */
export class SceneryKit extends Kit {
  readonly footprints: Footprint[] = [];
  readonly #signs = new Signs();

  footprint(size: Vec2, strength: number, options: Pose & { isRound?: boolean } = {}): void {
    this.footprints.push({ placement: this.placementOf(options), size, strength, isRound: options.isRound ?? false });
  }

  sign(size: Vec2, picture: Picture, pose: Pose): void {
    this.#signs.add(size, picture, this.placementOf(pose));
  }

  build({ shadows, tint = PALETTE.white }: { shadows: boolean; tint?: string }): Group {
    const solid = Object.assign(new Mesh(this.merged.build(), sceneryMaterial(tint)), {
      castShadow: shadows,
      receiveShadow: shadows,
    });
    return new Group().add(solid, ...this.#signs.build());
  }
}
