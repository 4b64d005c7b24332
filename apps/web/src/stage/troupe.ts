import { Group, InstancedBufferAttribute, InstancedBufferGeometry, type Material, Mesh, Plane, Vector3 } from 'three';
import { Kit, type PartPlan } from './kit/kit.ts';
import { actorMaterial, actorShadowMaterial, decalMaterial, ghostMaterial, silhouetteMaterial } from './materials.ts';
import type { Vec2 } from './maths.ts';
import { range } from './maths.ts';
import type { PosedMaterial, PoseSheet } from './pose-sheet.ts';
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
  readonly material?: PosedMaterial;
  /** Cut off beyond this x and z, so that a mark never hangs over the floor's open edges. */
  readonly edges?: Vec2 | undefined;
}

/** Every copy of one model, with all their moving parts, in one draw call. */
export class Troupe<Part extends string = never> {
  readonly object = Object.assign(new Group(), { matrixAutoUpdate: false });
  readonly capacity: number;
  readonly #parts: readonly PartPlan[];
  readonly #puppets: Puppet<Part>[] = [];
  readonly #geometry = new InstancedBufferGeometry();
  readonly #sheet: PoseSheet;
  /** For each visible puppet, its place on the sheet. */
  readonly #firstParts: readonly number[];

  constructor(sheet: PoseSheet, model: (kit: Kit<Part>) => void, options: TroupeOptions) {
    const { capacity, role, silhouette, edges } = options;
    const kit = new Kit<Part>();
    model(kit);
    const { attributes, index } = kit.merged.build();
    Object.assign(this.#geometry, { attributes, index });
    this.capacity = capacity;
    this.#parts = kit.parts;
    this.#sheet = sheet;
    const first = sheet.reserve(capacity * kit.parts.length);
    this.#firstParts = range(capacity).map((place) => first + place * kit.parts.length);
    this.#geometry.setAttribute('firstPart', new InstancedBufferAttribute(Float32Array.from(this.#firstParts), 1));

    const createMaterial = options.material ?? MATERIALS[role];
    const material = edges ? createMaterial(sheet.texture) : sheet.share(createMaterial);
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
      this.#addMesh(silhouetteMaterial(sheet.texture, silhouette)).renderOrder = 1;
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

  /** Writes the poses to the sheet. An empty troupe is skipped, except while shaders are being readied. */
  commit(isWarmingUp: boolean): void {
    let count = 0;
    for (const puppet of this.#puppets) {
      const firstPart = puppet.root.visible ? this.#firstParts[count] : undefined;
      if (firstPart === undefined) continue;
      puppet.write(this.#sheet.texels, firstPart);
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
    mesh.customDepthMaterial = this.#sheet.share(actorShadowMaterial);
    mesh.onBeforeShadow = () => this.#geometry.setDrawRange(0, solidCount);
    mesh.onAfterShadow = () => this.#geometry.setDrawRange(0, Infinity);
  }
}
