import {
  Group,
  InstancedBufferAttribute,
  InstancedBufferGeometry,
  type Material,
  type Matrix4,
  Mesh,
  type Ray,
  Vector3,
} from 'three';
import { Instance } from './instance.ts';
import { Kit, type PartPlan } from './kit/kit.ts';
import {
  actorMaterial,
  actorShadowMaterial,
  decalMaterial,
  floorMarkMaterial,
  ghostMaterial,
  silhouetteMaterial,
} from './materials.ts';
import { range } from './maths.ts';
import type { PosedMaterial, PoseTexture } from './pose-texture.ts';

const MATERIALS = {
  actor: actorMaterial,
  effect: actorMaterial,
  sign: actorMaterial,
  decal: decalMaterial,
  ghost: ghostMaterial,
} as const;

export interface InstancedModelOptions {
  /** How many visible instances it has room for at first. It grows when there are more. */
  readonly capacity?: number;
  /**
   * An actor casts a shadow and an effect does not. Nothing is ever drawn over a sign. A decal lies on the floor. It and
   * a ghost are see-through.
   */
  readonly role: keyof typeof MATERIALS;
  /** Shows in this colour through whatever stands in front. */
  readonly silhouette?: string;
  /** In place of the role's usual one. */
  readonly material?: PosedMaterial;
  /** Drawn only over a `paintedFloor`, so that a mark never hangs over an open edge. */
  readonly staysOnFloor?: boolean | undefined;
  /** `Diorama.pick` finds it, in place of the floor behind it. */
  readonly isPickable?: boolean;
}

export interface Hit {
  /** Along the ray. */
  readonly distance: number;
  /** Where the instance that was hit stands. */
  readonly position: Vector3;
}

/** Every copy of one model, with all their moving parts, in one draw call. */
export class InstancedModel<Part extends string = never> {
  readonly object = Object.assign(new Group(), { matrixAutoUpdate: false });
  readonly #takesStance: boolean;
  #parts: readonly PartPlan[] = [];
  #solidCount = 0;
  readonly #instances: Instance<Part>[] = [];
  readonly #geometry = new InstancedBufferGeometry();
  readonly #poses: PoseTexture;
  /** For each visible instance, its place on the pose texture. */
  readonly #firstParts: number[] = [];

  constructor(poses: PoseTexture, model: (kit: Kit<Part>) => void, options: InstancedModelOptions) {
    const { capacity = 1, role, silhouette, staysOnFloor } = options;
    this.#poses = poses;
    this.#takesStance = role === 'actor' || role === 'ghost';
    this.reshape(model);
    this.#grow(capacity);

    const material = poses.share(options.material ?? (staysOnFloor ? floorMarkMaterial : MATERIALS[role]));
    const mesh = this.#addMesh(material);
    if (role === 'actor') this.#castShadow(mesh);
    if (role === 'ghost') this.#geometry.setDrawRange(0, this.#solidCount);
    if (role === 'ghost') mesh.renderOrder = 3;
    // After any silhouette, which would otherwise show through it.
    if (role === 'sign') mesh.renderOrder = 3;
    if (silhouette) {
      // After everything else and before the model itself, so that its own limbs do not count as cover.
      this.#addMesh(silhouetteMaterial(poses.texture, silhouette)).renderOrder = 1;
      mesh.renderOrder = 2;
    }
  }

  get capacity(): number {
    return this.#firstParts.length;
  }

  /** Gives every instance another shape, which must have the same moving parts. */
  reshape(model: (kit: Kit<Part>) => void): void {
    const kit = new Kit<Part>();
    model(kit);
    const { attributes, index } = kit.merged.build();
    this.#geometry.dispose();
    Object.assign(this.#geometry, { attributes: { ...this.#geometry.attributes, ...attributes }, index });
    this.#parts = kit.parts;
    this.#solidCount = kit.merged.solidCount;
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

  /** Every place where a ray goes into a visible instance. three's raycaster cannot tell, because a shader poses them. */
  hitsOf(ray: Ray): Hit[] {
    const { index, attributes } = this.#geometry;
    const { position, tag } = attributes;
    if (!index || !position || !tag) return [];
    const [a, b, c, point] = [new Vector3(), new Vector3(), new Vector3(), new Vector3()];
    const hits: Hit[] = [];
    for (const instance of this.#instances.filter(({ root }) => root.visible)) {
      const poses = instance.poses();
      const place = (corner: Vector3, at: number): Vector3 => {
        const vertex = index.getX(at);
        return corner.fromBufferAttribute(position, vertex).applyMatrix4(poses[tag.getX(vertex)] as Matrix4);
      };
      for (let at = 0; at < this.#solidCount; at += 3) {
        if (ray.intersectTriangle(place(a, at), place(b, at + 1), place(c, at + 2), true, point))
          hits.push({ distance: point.distanceTo(ray.origin), position: instance.root.position });
      }
    }
    return hits;
  }

  /** Writes the poses to the pose texture. An empty instanced model is skipped, except while shaders are being readied. */
  commit(isWarmingUp: boolean, stance?: Matrix4): void {
    let count = 0;
    for (const instance of this.#instances) {
      if (!instance.root.visible) continue;
      if (count === this.capacity) this.#grow(Math.max(1, count));
      instance.write(this.#poses, this.#firstParts[count++] as number, this.#takesStance ? stance : undefined);
    }
    this.#geometry.instanceCount = count;
    this.object.visible = count > 0 || isWarmingUp;
  }

  #grow(more: number): void {
    const first = this.#poses.reserve(more * this.#parts.length);
    for (const place of range(more)) this.#firstParts.push(first + place * this.#parts.length);
    // three remembers how many instances a geometry can have until it is disposed of.
    this.#geometry.dispose();
    this.#geometry.setAttribute('firstPart', new InstancedBufferAttribute(Float32Array.from(this.#firstParts), 1));
  }

  #addMesh(material: Material): Mesh {
    const mesh = new Mesh(this.#geometry, material);
    mesh.frustumCulled = false;
    mesh.matrixAutoUpdate = false;
    this.object.add(mesh);
    return mesh;
  }

  #castShadow(mesh: Mesh): void {
    mesh.castShadow = true;
    mesh.customDepthMaterial = this.#poses.share(actorShadowMaterial);
    mesh.onBeforeShadow = () => this.#geometry.setDrawRange(0, this.#solidCount);
    mesh.onAfterShadow = () => this.#geometry.setDrawRange(0, Infinity);
  }
}
