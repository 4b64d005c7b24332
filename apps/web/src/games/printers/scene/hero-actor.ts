import { itemOf, type Player } from '@out-of-order/games/printers';
import { star } from '../../../office/effects.ts';
import { Gait } from '../../../office/people/gait.ts';
import { type Costume, type HeroPart, hero } from '../../../office/people/hero.ts';
import { SPRAYS } from '../../../office/sprays.ts';
import type { Instance } from '../../../stage/instance.ts';
import type { InstancedModel } from '../../../stage/instanced-model.ts';
import type { Kit } from '../../../stage/kit/kit.ts';
import { approach, clamp, cos, cycle, jiggle, PI, popIn, range, sin, TAU, type Vec3 } from '../../../stage/maths.ts';
import { mix, PALETTE, SEAT_COLOURS } from '../../../stage/palette.ts';
import { playerRing } from '../models/rings.ts';
import { over, PERSON_SIZE, Track } from './placement.ts';
import type { Props } from './props.ts';

type RepairerPart = HeroPart | 'stars';

/** In tiles: clear of the tallest hat. */
const OVERHEAD = 2;
const SWING_SECONDS = 0.22;
/** A touch larger than the interns, so that the eye finds her first. */
const SIZE = PERSON_SIZE * 1.1;

/** The hero, with the stars that circle her head after a collision. */
function repairer(kit: Kit<RepairerPart>, colour: string, costume?: Costume): void {
  hero(kit, colour, costume);
  kit.part('stars', [0, 1.85, 0], () => {
    for (const angle of range(3).map((index) => (index * TAU) / 3)) {
      kit.slab(star(5, 0.06, 0.14), 0.03, PALETTE.yellow, {
        at: [sin(angle) * 0.45, 1.85, cos(angle) * 0.45],
        yaw: angle,
        even: true,
        ink: 0.025,
      });
    }
  });
}

const REPAIRERS = SEAT_COLOURS.map((colour) => (kit: Kit<RepairerPart>) => repairer(kit, colour));
const RINGS = SEAT_COLOURS.map((colour) => (kit: Kit) => playerRing(kit, colour));

/** A seat's model outlasts its actors, so it keeps its costume from one run to the next. */
function modelOf(seat: number, props: Props): InstancedModel<RepairerPart> {
  const silhouette = mix(cycle(SEAT_COLOURS, seat), PALETTE.white, 0.35);
  return props.copiesOf(REPAIRERS[seat] as (kit: Kit<RepairerPart>) => void, { role: 'actor', silhouette });
}

export function dressSeat(seat: number, props: Props, costume: Costume | undefined): void {
  modelOf(seat, props).reshape((kit) => repairer(kit, cycle(SEAT_COLOURS, seat), costume));
}

export class HeroActor {
  readonly track: Track;
  readonly #player: () => Player;
  readonly #instance: Instance<RepairerPart>;
  readonly #props: Props;
  readonly #gait: Gait;
  readonly #shadow: Instance;
  readonly #ring: Instance;
  #clock = 0;
  #sinceWrench = Infinity;
  #sinceSwing = Infinity;
  #sinceHit = Infinity;
  #dizziness = 0;

  constructor(player: () => Player, props: Props) {
    const { seat } = player();
    const instance = modelOf(seat, props).add();
    this.track = new Track(player);
    this.#player = player;
    this.#instance = instance;
    this.#props = props;
    this.#gait = new Gait(instance, props.diorama.yaw);
    this.#shadow = props.shadows.add();
    this.#ring = props.mark(RINGS[seat] as (kit: Kit) => void);
    this.#shadow.root.scale.setScalar(0.6);
  }

  /** As she is posed in this frame, for whatever moves with her. */
  get figure(): Instance<HeroPart> {
    return this.#instance;
  }

  get overhead(): Vec3 {
    const { x, y, z } = this.#instance.root.position;
    return [x, y + OVERHEAD * this.#props.diorama.stature, z];
  }

  takeWrench(): void {
    this.#sinceWrench = 0;
  }

  swingWrench(): void {
    this.#sinceSwing = 0;
  }

  kickUpDust(): void {
    this.#props.puffs.emit(SPRAYS.bump, 6, ...over(this.#player(), 0.6));
  }

  glint(sparks: number): void {
    this.#props.sparks.emit(SPRAYS.glint, sparks, ...over(this.#player(), 0.6));
  }

  getHit(): void {
    this.#sinceHit = 0;
    this.#props.diorama.shake(0.14);
  }

  /** She floats on a flood of paper, `afloat` tiles deep. */
  update(blend: number, elapsed: number, afloat: number): void {
    const { track } = this;
    const { root } = this.#instance;
    track.update(blend);
    this.#clock += elapsed;
    this.#sinceWrench += elapsed;
    this.#sinceSwing += elapsed;
    this.#sinceHit += elapsed;
    for (const instance of [this.#instance, this.#shadow, this.#ring]) instance.root.position.set(track.x, 0, track.z);
    this.#gait.cameraYaw = this.#props.diorama.yaw;
    if (this.#gait.update(track.velocityX, track.velocityZ, elapsed)) {
      this.#props.puffs.emit(
        SPRAYS.footDust,
        1,
        track.x - track.velocityX * 0.06,
        0.1,
        track.z - track.velocityZ * 0.06,
      );
    }
    root.position.y += afloat * (0.85 + sin(this.#clock * 3) * 0.06);
    root.stretch(jiggle(this.#sinceWrench) * 0.16 - jiggle(this.#sinceHit) * 0.35, SIZE);
    this.#ring.root.scale.setScalar(0.6 + sin(this.#clock * 4) * 0.02);
    this.#poseWrench();
    this.#poseDizziness(this.#player().slowedFor > 0 || afloat > 0, elapsed);
  }

  #poseWrench(): void {
    const swing = clamp(this.#sinceSwing / SWING_SECONDS);
    const wrench = this.#instance.joint('wrench');
    const arm = this.#instance.joint('leftArm').rotation;
    const { hasWrench } = this.#player();
    wrench.scale.setScalar(hasWrench ? popIn(this.#sinceWrench * 5) : clamp((1 - swing) * 4));
    wrench.rotation.x = sin(swing * PI) * 2.2;
    if (itemOf(this.#player()) || swing < 1) arm.x = arm.x * 0.25 - 0.25 - sin(swing * PI) * 0.8;
  }

  #poseDizziness(isDizzy: boolean, elapsed: number): void {
    this.#dizziness = approach(this.#dizziness, isDizzy ? 1 : 0, 14, elapsed);
    const stars = this.#instance.joint('stars');
    stars.scale.setScalar(this.#dizziness);
    stars.rotation.y = this.#clock * 6;
    this.#instance.joint('head').rotation.z += sin(this.#clock * 9) * 0.25 * this.#dizziness;
    this.#instance.joint('body').rotation.z = cos(this.#clock * 9) * 0.12 * this.#dizziness;
  }
}
