import { Group, InstancedBufferAttribute, InstancedBufferGeometry, type Material, Mesh, Plane, Vector3 } from 'three';
import { Instance } from './instance.ts';
import { Kit, type PartPlan } from './kit/kit.ts';
import { actorMaterial, actorShadowMaterial, decalMaterial, ghostMaterial, silhouetteMaterial } from './materials.ts';
import type { Vec2 } from './maths.ts';
import { range } from './maths.ts';
import type { PosedMaterial, PoseTexture } from './pose-texture.ts';

const MATERIALS = { actor: actorMaterial, effect: actorMaterial, decal: decalMaterial, ghost: ghostMaterial } as const;

export interface InstancedModelOptions {
  /** The most instances that are ever visible at once. */
  readonly capacity: number;
  /** An actor casts a shadow and an effect does not. A decal lies on the floor. It and a ghost are see-through. */
  readonly role: keyof typeof MATERIALS;
  /** Shows in this colour through whatever stands in front. */
  readonly silhouette?: string;
  /** In place of the role's usual one. */
  readonly material?: PosedMaterial;
  /** Cut off beyond this x and z, so that a mark never hangs over the floor's open edges. */
  readonly edges?: Vec2 | undefined;
}

/** Every copy of one model, with all their moving parts, in one draw call. */
export class InstancedModel<Part extends string = never> {
  readonly object = Object.assign(new Group(), { matrixAutoUpdate: false });
  readonly capacity: number;
  readonly #parts: readonly PartPlan[];
  readonly #instances: Instance<Part>[] = [];
  readonly #geometry = new InstancedBufferGeometry();
  readonly #poses: PoseTexture;
  /** For each visible instance, its place on the pose texture. */
  readonly #firstParts: readonly number[];

  constructor(poses: PoseTexture, model: (kit: Kit<Part>) => void, options: InstancedModelOptions) {
    const { capacity, role, silhouette, edges } = options;
    const kit = new Kit<Part>();
    model(kit);
    const { attributes, index } = kit.merged.build();
    Object.assign(this.#geometry, { attributes, index });
    this.capacity = capacity;
    this.#parts = kit.parts;
    this.#poses = poses;
    const first = poses.reserve(capacity * kit.parts.length);
    this.#firstParts = range(capacity).map((place) => first + place * kit.parts.length);
    this.#geometry.setAttribute('firstPart', new InstancedBufferAttribute(Float32Array.from(this.#firstParts), 1));

    const createMaterial = options.material ?? MATERIALS[role];
    const material = edges ? createMaterial(poses.texture) : poses.share(createMaterial);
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
      this.#addMesh(silhouetteMaterial(poses.texture, silhouette)).renderOrder = 1;
      mesh.renderOrder = 2;
    }
  }

  add(): Instance<Part> {
    const instance = new Instance(this.#parts);
    this.#instances.push(instance);
    return instance;
  }

  remove(instance: Instance<Part>): void {
    const index = this.#instances.indexOf(instance);
    if (index >= 0) this.#instances.splice(index, 1);
  }

  clear(): void {
    this.#instances.length = 0;
  }

  /** Writes the poses to the pose texture. An empty instanced model is skipped, except while shaders are being readied. */
  commit(isWarmingUp: boolean): void {
    let count = 0;
    for (const instance of this.#instances) {
      const firstPart = instance.root.visible ? this.#firstParts[count] : undefined;
      if (firstPart === undefined) continue;
      instance.write(this.#poses.texels, firstPart);
      count++;
    }
    this.#geometry.instanceCount = count;
    this.object.visible = count > 0 || isWarmingUp;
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
    mesh.customDepthMaterial = this.#poses.share(actorShadowMaterial);
    mesh.onBeforeShadow = () => this.#geometry.setDrawRange(0, solidCount);
    mesh.onAfterShadow = () => this.#geometry.setDrawRange(0, Infinity);
  }
}
