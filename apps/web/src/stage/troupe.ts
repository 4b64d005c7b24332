import type { Texture } from 'three';
import {
  DataTexture,
  FloatType,
  Group,
  InstancedBufferGeometry,
  type Material,
  Mesh,
  Plane,
  RGBAFormat,
  Vector3,
} from 'three';
import { Kit, type PartPlan } from './kit/kit.ts';
import {
  actorMaterial,
  actorShadowMaterial,
  decalMaterial,
  ghostMaterial,
  silhouetteMaterial,
  TEXELS_PER_PART,
} from './materials.ts';
import type { Vec2 } from './maths.ts';
import { Puppet } from './puppet.ts';

const MATERIALS = { actor: actorMaterial, effect: actorMaterial, decal: decalMaterial, ghost: ghostMaterial } as const;

export interface TroupeOptions {
  /** The most puppets that are ever visible at once. */
  readonly capacity: number;
  /** An actor casts a shadow and an effect does not. A decal lies on the floor. It and a ghost are see-through. */
  readonly role: keyof typeof MATERIALS;
  /** Shows in this colour through whatever stands in front. */
  readonly silhouette?: string;
  /** In place of the role's usual one. */
  readonly material?: (poses: Texture) => Material;
  /** Cut off beyond this x and z, so that a mark never hangs over the floor's open edges. */
  readonly edges?: Vec2 | undefined;
}

/** Every copy of one model, with all their moving parts, in one draw call. The shader reads the poses from a texture. */
export class Troupe<Part extends string = never> {
  readonly object = Object.assign(new Group(), { matrixAutoUpdate: false });
  readonly capacity: number;
  readonly #parts: readonly PartPlan[];
  readonly #puppets: Puppet<Part>[] = [];
  readonly #geometry = new InstancedBufferGeometry();
  readonly #texels: Float32Array;
  readonly #poses: DataTexture;

  constructor(model: (kit: Kit<Part>) => void, options: TroupeOptions) {
    const { capacity, role, silhouette, edges } = options;
    const kit = new Kit<Part>();
    model(kit);
    const { attributes, index } = kit.merged.build();
    Object.assign(this.#geometry, { attributes, index });
    this.capacity = capacity;
    this.#parts = kit.parts;
    const width = kit.parts.length * TEXELS_PER_PART;
    this.#texels = new Float32Array(width * capacity * 4);
    this.#poses = new DataTexture(this.#texels, width, capacity, RGBAFormat, FloatType);

    const material = (options.material ?? MATERIALS[role])(this.#poses);
    if (edges)
      material.clippingPlanes = [
        new Plane(new Vector3(-1, 0, 0), edges[0]),
        new Plane(new Vector3(0, 0, -1), edges[1]),
      ];
    const mesh = this.#addMesh(material);
    if (role === 'actor') this.#castShadow(mesh, kit.merged.solidCount);
    if (role === 'ghost') this.#geometry.setDrawRange(0, kit.merged.solidCount);
    if (role === 'ghost') mesh.renderOrder = 3;
    if (silhouette) {
      // After everything else and before the model itself, so that its own limbs do not count as cover.
      this.#addMesh(silhouetteMaterial(this.#poses, silhouette)).renderOrder = 1;
      mesh.renderOrder = 2;
    }
  }

  add(): Puppet<Part> {
    const puppet = new Puppet(this.#parts);
    this.#puppets.push(puppet);
    return puppet;
  }

  remove(puppet: Puppet<Part>): void {
    const index = this.#puppets.indexOf(puppet);
    if (index >= 0) this.#puppets.splice(index, 1);
  }

  clear(): void {
    this.#puppets.length = 0;
  }

  /** Hands the poses to the graphics card. An empty troupe is skipped, except while shaders are being readied. */
  commit(isWarmingUp: boolean): void {
    let count = 0;
    for (const puppet of this.#puppets) {
      if (puppet.root.visible && count < this.capacity) puppet.write(this.#texels, count++);
    }
    this.#geometry.instanceCount = count;
    this.object.visible = count > 0 || isWarmingUp;
    this.#poses.needsUpdate = count > 0 || this.#poses.version === 0;
  }

  #addMesh(material: Material): Mesh {
    const mesh = new Mesh(this.#geometry, material);
    mesh.frustumCulled = false;
    mesh.matrixAutoUpdate = false;
    this.object.add(mesh);
    return mesh;
  }

  #castShadow(mesh: Mesh, solidCount: number): void {
    mesh.castShadow = true;
    mesh.customDepthMaterial = actorShadowMaterial(this.#poses);
    mesh.onBeforeShadow = () => this.#geometry.setDrawRange(0, solidCount);
    mesh.onAfterShadow = () => this.#geometry.setDrawRange(0, Infinity);
  }
}
