import { signal } from '@preact/signals';
import type { Group } from 'three';
import { DirectionalLight, HemisphereLight, Mesh, OrthographicCamera, Ray, Scene, Vector2, Vector3 } from 'three';
import type { Focus, Framing, ScreenArea, Subject, Viewport } from './framing.ts';
import { clearArea, cornersOf, fitWhole, follow, glide } from './framing.ts';
import { InstancedModel, type InstancedModelOptions } from './instanced-model.ts';
import type { Kit } from './kit/kit.ts';
import { approach, chance, cos, sin, type Vec3 } from './maths.ts';
import { PoseTexture } from './pose-texture.ts';

export interface DioramaPlan {
  /** Where the camera stands, in radians. */
  readonly yaw: number;
  readonly pitch: number;
  readonly sky: { readonly colour: string; readonly bounce: string; readonly power: number };
  readonly sun: { readonly colour: string; readonly power: number; readonly from: Vec3 };
}

const CAMERA_DISTANCE = 60;
const SHADOW_MAP_SIZE = 2048;
const REFRAME_RATE = 7;
const SHAKE_FADE_RATE = 9;
const UNFRAMED: Framing = { left: 0, top: 0, zoom: 1 };

/** A scene with its orthographic camera, its two lights and its instanced models. */
export class Diorama {
  readonly scene = Object.assign(new Scene(), { matrixAutoUpdate: false });
  readonly camera = new OrthographicCamera(-1, 1, 1, -1, 1, 2 * CAMERA_DISTANCE);
  /** The unit vector from the scene towards the camera. */
  readonly towardsCamera: Vector3;
  /** Undefined until the first frame. */
  readonly framing = signal<Framing | undefined>(undefined);
  /** Whether the subject is too large to show whole, so that the camera follows a focus. */
  readonly isTooLarge = signal(false);
  /** Shows the whole subject even so, as it does until a HUD asks otherwise. */
  readonly showsOverview = signal(true);
  focus: Focus | undefined;
  /** When true, nothing shakes or flashes. The stage sets it. */
  isMotionReduced = false;

  readonly #sun: DirectionalLight;
  readonly #sunDirection: Vector3;
  readonly #instancedModels: Pick<InstancedModel, 'commit'>[] = [];
  readonly #pickables: Pick<InstancedModel, 'hitsOf'>[] = [];
  readonly #poses = new PoseTexture();
  #subject: Subject = [];
  /** Fitting is a search, so it is done again only when the subject or the viewport changes. */
  #fitted: { readonly viewport: Viewport; readonly whole: Framing; readonly clear: ScreenArea } | undefined;
  #scenery: Group | undefined;
  #daylight: string | undefined;
  #shake = 0;

  constructor({ yaw, pitch, sky, sun }: DioramaPlan) {
    this.towardsCamera = new Vector3(sin(yaw) * cos(pitch), sin(pitch), cos(yaw) * cos(pitch));
    this.camera.position.copy(this.towardsCamera).multiplyScalar(CAMERA_DISTANCE);
    this.camera.lookAt(0, 0, 0);
    this.camera.updateMatrixWorld();

    // The sky leans towards the camera, so that faces never fall into shade.
    const skyLight = new HemisphereLight(sky.colour, sky.bounce, sky.power);
    skyLight.position.set(this.towardsCamera.x * 0.6, 1, this.towardsCamera.z * 0.6);
    this.#sun = new DirectionalLight(sun.colour, sun.power);
    this.#sunDirection = new Vector3(...sun.from).normalize();
    this.#sun.castShadow = true;
    Object.assign(this.#sun.shadow, { radius: 4, normalBias: 0.04, bias: -0.0006 });
    this.#sun.shadow.mapSize.setScalar(SHADOW_MAP_SIZE);
    this.scene.add(skyLight, this.#sun, this.#sun.target);
  }

  instanced<Part extends string = never>(
    model: (kit: Kit<Part>) => void,
    options: InstancedModelOptions,
  ): InstancedModel<Part> {
    const instancedModel = new InstancedModel(this.#poses, model, options);
    this.#instancedModels.push(instancedModel);
    if (options.isPickable) this.#pickables.push(instancedModel);
    this.scene.add(instancedModel.object);
    return instancedModel;
  }

  /** Replaces what never moves, and frees the old. */
  setScenery(scenery: Group): void {
    this.#scenery?.removeFromParent().traverse((object) => {
      if (!(object instanceof Mesh)) return;
      object.geometry.dispose();
      object.material.map?.dispose();
      object.material.dispose();
    });
    this.#scenery = scenery;
    this.#daylight = undefined;
    this.scene.add(scenery);
  }

  /** Actors keep their own colours, so the dark costs no legibility. */
  tintScenery(daylight: string): void {
    if (daylight === this.#daylight) return;
    this.#daylight = daylight;
    this.#scenery?.traverse((object) => {
      if (object instanceof Mesh) (object.material.userData.daylight ?? object.material.color).set(daylight);
    });
  }

  /** The camera keeps all of this on screen and clear of the HUD. Each part is the convex shape around its points. */
  keepInView(...parts: (readonly Vec3[])[]): void {
    this.#subject = parts.map((points) => points.map((point) => this.project(point)));
    this.#fitted = undefined;
  }

  /** While the camera follows the focus, the part of the page that it keeps the focus in. */
  get closeUpArea(): ScreenArea | undefined {
    return this.isTooLarge.peek() && !this.showsOverview.peek() ? this.#fitted?.clear : undefined;
  }

  /** What the camera is keeping clear, as the points of each part on the page. */
  outline(): Vector2[][] {
    const { closeUpArea } = this;
    return closeUpArea
      ? [cornersOf(closeUpArea)]
      : this.#subject.map((part) => part.map((point) => this.#onPage(point)));
  }

  /** Shadows are drawn within `reach` of `centre`. */
  aimSun(centre: Vec3, reach: number): void {
    const { target, position, shadow } = this.#sun;
    target.position.set(...centre);
    position.copy(target.position).addScaledVector(this.#sunDirection, 2 * reach);
    Object.assign(shadow.camera, {
      left: -reach,
      right: reach,
      top: reach,
      bottom: -reach,
      near: 0.4 * reach,
      far: 3.6 * reach,
    });
    shadow.camera.updateProjectionMatrix();
  }

  /** `strength` is in tiles. */
  shake(strength: number): void {
    if (!this.isMotionReduced) this.#shake = Math.max(this.#shake, strength);
  }

  /** Shifts the picture up by this many tiles, from where it glides back, as a floor does that a lift climbs to. */
  shift(tiles: number): void {
    const framing = this.framing.peek();
    if (framing && !this.isMotionReduced) this.framing.value = { ...framing, top: framing.top - tiles };
  }

  /** A point of the scene in camera space, where y is up. */
  project(point: Vec3): Vector2 {
    const { x, y } = new Vector3(...point).applyMatrix4(this.camera.matrixWorldInverse);
    return new Vector2(x, y);
  }

  /** Where a point of the scene is on the page. */
  toScreen(point: Vec3): { x: number; y: number } {
    return this.#onPage(this.project(point));
  }

  /** What is seen at a place on the page, as a point of the floor: where a pickable model stands, or the floor itself. */
  pick(pageX: number, pageY: number): { x: number; z: number } {
    const { left, top, zoom } = this.framing.peek() ?? UNFRAMED;
    const origin = new Vector3(left + pageX / zoom, top - pageY / zoom, 0).applyMatrix4(this.camera.matrixWorld);
    const ray = new Ray(origin, this.towardsCamera.clone().negate());
    const [nearest] = this.#pickables.flatMap((model) => model.hitsOf(ray)).sort((a, b) => a.distance - b.distance);
    const { x, z } = nearest?.position ?? ray.at(origin.y / this.towardsCamera.y, new Vector3());
    return { x, z };
  }

  /** Glides the camera towards showing the subject in the viewport, and commits every pose. */
  prepare(page: { width: number; height: number }, viewport: Viewport, elapsed: number, isWarmingUp: boolean): void {
    const { camera, focus } = this;
    if (this.#fitted?.viewport !== viewport)
      this.#fitted = { viewport, whole: fitWhole(this.#subject, viewport), clear: clearArea(viewport) };
    const { whole } = this.#fitted;
    this.isTooLarge.value = focus !== undefined && whole.zoom < focus.leastZoom;
    const { closeUpArea } = this;
    const wanted = focus && closeUpArea ? follow(this.#subject, closeUpArea, focus) : whole;
    const framing = glide(
      this.framing.peek() ?? wanted,
      wanted,
      REFRAME_RATE,
      this.isMotionReduced ? Infinity : elapsed,
    );
    this.framing.value = framing;

    this.#shake = approach(this.#shake, 0, SHAKE_FADE_RATE, elapsed);
    camera.left = framing.left + chance(-1, 1) * this.#shake;
    camera.top = framing.top + chance(-1, 1) * this.#shake;
    camera.right = camera.left + page.width / framing.zoom;
    camera.bottom = camera.top - page.height / framing.zoom;
    camera.updateProjectionMatrix();
    for (const instancedModel of this.#instancedModels) instancedModel.commit(isWarmingUp);
    this.#poses.texture.needsUpdate = true;
  }

  #onPage({ x, y }: Vector2): Vector2 {
    const { left, top, zoom } = this.framing.peek() ?? UNFRAMED;
    return new Vector2((x - left) * zoom, (top - y) * zoom);
  }
}
