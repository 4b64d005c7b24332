import { Box2, DirectionalLight, HemisphereLight, OrthographicCamera, Scene, Vector2, Vector3 } from 'three';
import type { Kit } from './kit/kit.ts';
import { approach, chance, cos, sin, type Vec3 } from './maths.ts';
import { wantsCalm } from './motion.ts';
import { Troupe, type TroupeOptions } from './troupe.ts';

export interface DioramaPlan {
  /** Where the camera stands, in radians. */
  readonly yaw: number;
  readonly pitch: number;
  readonly sky: { readonly colour: string; readonly bounce: string; readonly power: number };
  readonly sun: { readonly colour: string; readonly power: number; readonly from: Vec3 };
}

/** A rectangle of the page, in CSS pixels. */
export type ScreenArea = Pick<DOMRectReadOnly, 'left' | 'top' | 'width' | 'height'>;

const CAMERA_DISTANCE = 60;
const SHADOW_MAP_SIZE = 2048;
const REFRAME_RATE = 7;
const SHAKE_FADE_RATE = 9;

/** A scene with its orthographic camera, its two lights and its troupes. */
export class Diorama {
  readonly scene = new Scene();
  readonly camera = new OrthographicCamera(-1, 1, 1, -1, 1, 2 * CAMERA_DISTANCE);
  /** The unit vector from the scene towards the camera. */
  readonly towardsCamera: Vector3;
  readonly #sun: DirectionalLight;
  readonly #sunDirection: Vector3;
  readonly #troupes: Pick<Troupe, 'commit'>[] = [];
  readonly #subject = new Box2();
  /** The camera-space point at the page's top left corner, and the pixels to a unit. No zoom means not yet framed. */
  readonly #framing = { left: 0, top: 0, zoom: 0 };
  readonly #scratch = new Vector3();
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

  troupe<Part extends string = never>(model: (kit: Kit<Part>) => void, options: TroupeOptions): Troupe<Part> {
    const troupe = new Troupe(model, options);
    this.#troupes.push(troupe);
    this.scene.add(troupe.object);
    return troupe;
  }

  /** The camera keeps all of these points on screen. */
  keepInView(points: readonly Vec3[]): void {
    const seen = points.map((point) => new Vector3(...point).applyMatrix4(this.camera.matrixWorldInverse));
    this.#subject.setFromPoints(seen.map(({ x, y }) => new Vector2(x, y)));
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
    if (!wantsCalm()) this.#shake = Math.max(this.#shake, strength);
  }

  /** Where a point of the scene is on the page. */
  toScreen(x: number, y: number, z: number): { x: number; y: number } {
    const seen = this.#scratch.set(x, y, z).applyMatrix4(this.camera.matrixWorldInverse);
    const { left, top, zoom } = this.#framing;
    return { x: (seen.x - left) * zoom, y: (top - seen.y) * zoom };
  }

  /** Glides the camera towards showing the subject in `area`, and commits every pose. */
  prepare(page: { width: number; height: number }, area: ScreenArea, elapsed: number): void {
    const { min, max } = this.#subject;
    const framing = this.#framing;
    const zoom = Math.max(1, Math.min(area.width / (max.x - min.x), area.height / (max.y - min.y)));
    const glide = (from: number, to: number): number =>
      wantsCalm() || framing.zoom === 0 ? to : approach(from, to, REFRAME_RATE, elapsed);
    framing.left = glide(framing.left, (min.x + max.x) / 2 - (area.left + area.width / 2) / zoom);
    framing.top = glide(framing.top, (min.y + max.y) / 2 + (area.top + area.height / 2) / zoom);
    framing.zoom = 1 / glide(1 / framing.zoom, 1 / zoom);

    this.#shake = approach(this.#shake, 0, SHAKE_FADE_RATE, elapsed);
    const { camera } = this;
    camera.left = framing.left + chance(-1, 1) * this.#shake;
    camera.top = framing.top + chance(-1, 1) * this.#shake;
    camera.right = camera.left + page.width / framing.zoom;
    camera.bottom = camera.top - page.height / framing.zoom;
    camera.updateProjectionMatrix();
    for (const troupe of this.#troupes) troupe.commit();
  }
}
