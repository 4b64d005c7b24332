import { type Signal, signal } from '@preact/signals';
import {
  DirectionalLight,
  Group,
  HemisphereLight,
  Matrix4,
  Mesh,
  OrthographicCamera,
  Ray,
  Scene,
  Vector2,
  Vector3,
  WebGLRenderer,
} from 'three';
import { type CameraAngle, seenFrom, stanceOf, statureOf, swing, towards } from './camera-angle.ts';
import type { Focus, Framing, ScreenArea, Subject, Viewport } from './framing.ts';
import { clearArea, cornersOf, fitWhole, follow, glide } from './framing.ts';
import { InstancedModel, type InstancedModelOptions } from './instanced-model.ts';
import type { Kit } from './kit/kit.ts';
import { approach, chance, type Vec3 } from './maths.ts';
import { PoseTexture } from './pose-texture.ts';

export interface Lights {
  readonly sky: { readonly colour: string; readonly bounce: string; readonly power: number };
  readonly sun: { readonly colour: string; readonly power: number; readonly from: Vec3 };
}

export interface DioramaPlan extends CameraAngle, Lights {}

/** What the page shows behind a diorama. Whatever is left out is not shown. */
export interface Backdrop {
  /** A CSS background. */
  readonly sky: string;
  /** A CSS colour. */
  readonly clouds?: string;
  /** The CSS background of the towers in the distance. */
  readonly towers?: string;
  /** With the moon. */
  readonly hasStars?: boolean;
}

const CAMERA_DISTANCE = 60;
/** Signs are moved this far along the line of sight, which leaves them in place on screen and in front of everything. */
const SIGNS_AHEAD = 12;
const SHADOW_MAP_SIZE = 2048;
const REFRAME_RATE = 7;
const SHAKE_FADE_RATE = 9;
const UNFRAMED: Framing = { left: 0, top: 0, zoom: 1 };

/** The convex shape around some points, which may depend on where the camera stands. */
type PartInView = readonly Vec3[] | ((angle: CameraAngle) => readonly Vec3[]);

/** Fitting is a search, so it is done again only when the subject or the viewport changes. */
interface Fitted {
  readonly viewport: Viewport;
  readonly subject: Subject;
  readonly whole: Framing;
  readonly clear: ScreenArea;
}

/** A scene with its orthographic camera, its two lights and its instanced models. */
export class Diorama {
  readonly scene = Object.assign(new Scene(), { matrixAutoUpdate: false });
  readonly camera = new OrthographicCamera(-1, 1, 1, -1, 1, 2 * CAMERA_DISTANCE);
  /** Where the camera stands, or is swinging round to. */
  readonly angle: Signal<CameraAngle>;
  /** If there is one, the camera takes it while both the page and the viewport are taller than they are wide. */
  uprightAngle: CameraAngle | undefined;
  /** Undefined until the first frame. */
  readonly framing = signal<Framing | undefined>(undefined);
  /** Whether the subject is too large to show whole, so that the camera follows a focus. */
  readonly isTooLarge = signal(false);
  /** Shows the whole subject even so, as it does until a HUD asks otherwise. */
  readonly showsOverview = signal(true);
  focus: Focus | undefined;
  /** Without one, the page keeps its own sky. */
  backdrop: Backdrop | undefined;
  /** When true, nothing shakes or flashes. The stage sets it. */
  isMotionReduced = false;

  readonly #plan: DioramaPlan;
  readonly #shownAngle: Signal<CameraAngle>;
  readonly #sky: HemisphereLight;
  readonly #sun: DirectionalLight;
  readonly #signs = new Group();
  readonly #instancedModels: Pick<InstancedModel, 'commit'>[] = [];
  readonly #pickables: Pick<InstancedModel, 'hitsOf'>[] = [];
  readonly #poses = new PoseTexture();
  #stance = new Matrix4();
  #sunReach = 1;
  #inView: readonly PartInView[] = [];
  #fitted: Fitted | undefined;
  #scenery: Group | undefined;
  #daylight: string | undefined;
  #shake = 0;

  constructor(plan: DioramaPlan) {
    const { sky, sun } = plan;
    this.#plan = plan;
    this.angle = signal<CameraAngle>(plan);
    this.#shownAngle = signal<CameraAngle>(plan);
    this.#sky = new HemisphereLight(sky.colour, sky.bounce, sky.power);
    this.#sun = new DirectionalLight(sun.colour, sun.power);
    this.#sun.castShadow = true;
    Object.assign(this.#sun.shadow, { radius: 4, normalBias: 0.04, bias: -0.0006 });
    this.#sun.shadow.mapSize.setScalar(SHADOW_MAP_SIZE);
    this.scene.add(this.#sky, this.#sun, this.#sun.target, this.#signs);
    this.#standAt(plan);
  }

  /** The camera's yaw in this frame, for whatever turns to face it. */
  get yaw(): number {
    return this.#shownAngle.peek().yaw;
  }

  /** How far back an actor seems to lean in this frame, for a prop that does the same. */
  get lean(): number {
    return this.#shownAngle.peek().lean ?? 0;
  }

  /** How many times its own height an actor is drawn, for whatever belongs above one. */
  get stature(): number {
    return statureOf(this.#shownAngle.peek());
  }

  instanced<Part extends string = never>(
    model: (kit: Kit<Part>) => void,
    options: InstancedModelOptions,
  ): InstancedModel<Part> {
    const instancedModel = new InstancedModel(this.#poses, model, options);
    this.#instancedModels.push(instancedModel);
    if (options.isPickable) this.#pickables.push(instancedModel);
    (options.role === 'sign' ? this.#signs : this.scene).add(instancedModel.object);
    return instancedModel;
  }

  /** Replaces what never moves, and frees the old. */
  setScenery(scenery: Group): void {
    if (this.#scenery) disposeScenery(this.#scenery);
    this.swapScenery(scenery);
  }

  /** Leaves the scenery before it whole, for a caller who will show that again, or dispose of it. */
  swapScenery(scenery: Group): void {
    this.#scenery?.removeFromParent();
    this.#scenery = scenery;
    this.#daylight = undefined;
    this.scene.add(scenery);
    // three would work out where it is again on every frame.
    scenery.traverse((object) => {
      object.updateMatrix();
      object.matrixAutoUpdate = false;
    });
  }

  /** Actors keep their own colours, so the dark costs no legibility. */
  tintScenery(daylight: string): void {
    if (daylight === this.#daylight) return;
    this.#daylight = daylight;
    this.#scenery?.traverse((object) => {
      if (object instanceof Mesh) (object.material.userData.daylight ?? object.material.color).set(daylight);
    });
  }

  /** The camera keeps all of this on screen and clear of the HUD. */
  keepInView(...parts: PartInView[]): void {
    this.#inView = parts;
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
      : (this.#fitted?.subject ?? []).map((part) => part.map((point) => this.#onPage(point)));
  }

  /** Shadows are drawn within `reach` of `centre`. */
  aimSun(centre: Vec3, reach: number): void {
    const { target, shadow } = this.#sun;
    target.position.set(...centre);
    this.#sunReach = reach;
    this.#placeSun();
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

  /** A point of the scene in camera space, where y is up. A component that asks is rendered again as the camera swings. */
  project(point: Vec3): Vector2 {
    return seenFrom(this.#shownAngle.value, point);
  }

  /** Where a point of the scene is on the page. */
  toScreen(point: Vec3): { x: number; y: number } {
    return this.#onPage(this.project(point));
  }

  /** What is seen at a place on the page, as a point of the floor: where a pickable model stands, or the floor itself. */
  pick(pageX: number, pageY: number): { x: number; z: number } {
    const { left, top, zoom } = this.framing.peek() ?? UNFRAMED;
    const origin = new Vector3(left + pageX / zoom, top - pageY / zoom, 0).applyMatrix4(this.camera.matrixWorld);
    const ray = new Ray(origin, towards(this.#shownAngle.peek()).negate());
    const [nearest] = this.#pickables.flatMap((model) => model.hitsOf(ray)).sort((a, b) => a.distance - b.distance);
    const { x, z } = nearest?.position ?? ray.at(-origin.y / ray.direction.y, new Vector3());
    return { x, z };
  }

  /** One that can draw any diorama. It leaves the canvas clear around the scene, for the page's sky. */
  createRenderer(context: WebGL2RenderingContext): WebGLRenderer {
    const renderer = new WebGLRenderer({ canvas: context.canvas, context, alpha: true, stencil: true });
    renderer.setClearColor(0, 0);
    return renderer;
  }

  /** Has the next frame choose its shaders and upload its poses again, since the renderer or its quality may have changed. */
  refresh(): void {
    this.#poses.markAllChanged();
    this.scene.traverse((object) => {
      if (object instanceof Mesh) object.material.needsUpdate = true;
    });
  }

  /** Glides the camera towards showing the subject in the viewport, and commits every pose. */
  prepare(page: { width: number; height: number }, viewport: Viewport, elapsed: number, isWarmingUp: boolean): void {
    const { camera, focus } = this;
    if (this.#fitted?.viewport !== viewport) this.#fitted = this.#fit(page, viewport);
    const { whole, subject } = this.#fitted;
    this.isTooLarge.value = focus !== undefined && whole.zoom < focus.leastZoom;
    const { closeUpArea } = this;
    const wanted = focus && closeUpArea ? follow(subject, closeUpArea, focus) : whole;
    const glidesFor = this.isMotionReduced || !this.framing.peek() ? Infinity : elapsed;
    const angle = swing(this.#shownAngle.peek(), this.angle.peek(), REFRAME_RATE, glidesFor);
    if (angle !== this.#shownAngle.peek()) this.#standAt(angle);
    const framing = glide(this.framing.peek() ?? wanted, wanted, REFRAME_RATE, glidesFor);
    this.framing.value = framing;

    this.#shake = approach(this.#shake, 0, SHAKE_FADE_RATE, elapsed);
    camera.left = framing.left + chance(-1, 1) * this.#shake;
    camera.top = framing.top + chance(-1, 1) * this.#shake;
    camera.right = camera.left + page.width / framing.zoom;
    camera.bottom = camera.top - page.height / framing.zoom;
    camera.updateProjectionMatrix();
    const stance = angle.lean ? this.#stance : undefined;
    for (const instancedModel of this.#instancedModels) instancedModel.commit(isWarmingUp, stance);
  }

  /** Call `prepare` first. `context` is the renderer's. */
  draw(renderer: WebGLRenderer, context: WebGL2RenderingContext): void {
    this.#poses.requestUpload(context);
    renderer.render(this.scene, this.camera);
  }

  #fit(page: { width: number; height: number }, viewport: Viewport): Fitted {
    const isUpright = [page, viewport.area].every(({ width, height }) => height >= width);
    const angle = (isUpright && this.uprightAngle) || this.#plan;
    const subject = this.#inView.map((part) =>
      (typeof part === 'function' ? part(angle) : part).map((point) => seenFrom(angle, point)),
    );
    this.angle.value = angle;
    return { viewport, subject, whole: fitWhole(subject, viewport), clear: clearArea(viewport) };
  }

  #standAt(angle: CameraAngle): void {
    const towardsCamera = towards(angle);
    this.camera.position.copy(towardsCamera).multiplyScalar(CAMERA_DISTANCE);
    this.camera.lookAt(0, 0, 0);
    this.camera.updateMatrixWorld();
    this.#signs.position.copy(towardsCamera).multiplyScalar(SIGNS_AHEAD);
    // The sky leans towards the camera, so that faces never fall into shade.
    this.#sky.position.set(towardsCamera.x * 0.6, 1, towardsCamera.z * 0.6);
    this.#stance = stanceOf(angle);
    this.#shownAngle.value = angle;
    this.#placeSun();
  }

  /** It goes round with the camera, so that light falls from the same side of the screen. */
  #placeSun(): void {
    const { position, target } = this.#sun;
    position
      .set(...this.#plan.sun.from)
      .applyAxisAngle(this.camera.up, this.yaw - this.#plan.yaw)
      .setLength(2 * this.#sunReach)
      .add(target.position);
  }

  #onPage({ x, y }: Vector2): Vector2 {
    const { left, top, zoom } = this.framing.peek() ?? UNFRAMED;
    return new Vector2((x - left) * zoom, (top - y) * zoom);
  }
}

export function disposeScenery(scenery: Group): void {
  scenery.traverse((object) => {
    if (!(object instanceof Mesh)) return;
    object.geometry.dispose();
    object.material.map?.dispose();
    object.material.dispose();
  });
}
