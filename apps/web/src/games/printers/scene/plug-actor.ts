import {
  MAINS,
  marksOf,
  type Office,
  type PlugFigures,
  type PlugPiece,
  type Point,
  TILE,
} from '@out-of-order/games/printers';
import { CubicBezierCurve3, Vector3 } from 'three';
import { SPRAYS } from '../../../office/sprays.ts';
import type { Shown } from '../../../play/mechanic-view.ts';
import type { Instance, Joint } from '../../../stage/instance.ts';
import { clamp, jiggle, lerp, occurrences, PI, range, sin } from '../../../stage/maths.ts';
import { bigPlug, cableLink, MAINS_HEIGHT, mains, PLUG_HEIGHT, SOCKET_HEIGHT } from '../models/power.ts';
import { over } from './placement.ts';
import type { Props } from './props.ts';

export type PlugState = Office<PlugFigures> & PlugPiece;

const SIZE = 1.2;
const LEAP_HEIGHT = 1.7;
const LINKS = 22;
const BANDS = 6;
/** How far the cable rises from each end. It hangs overhead, so that nobody takes it for something to trip on. */
const CABLE_RISE = 1.15;
const UP = new Vector3(0, 1, 0);

/** The plug, its cable and the mains. */
export class PlugActor {
  readonly #shown: Shown<PlugState>;
  readonly #props: Props;
  readonly #plug: Joint;
  readonly #mains: Instance<'coils'>;
  readonly #links: readonly Joint[];
  readonly #bands: readonly Joint[];
  readonly #cable = new CubicBezierCurve3();
  readonly #along = new Vector3();
  #sinceLanding = Infinity;

  constructor(shown: Shown<PlugState>, props: Props) {
    this.#shown = shown;
    this.#props = props;
    this.#plug = props.spawn(bigPlug, { role: 'effect' }).root;
    this.#mains = props.spawn(mains, { role: 'effect' });
    this.#mains.root.position.set(...over(marksOf(shown.state.floor, MAINS)[0] as Point, 0));
    const piece = (hidden: 'sleeve' | 'band'): Joint => {
      const instance = props.spawn(cableLink, { role: 'effect' });
      instance.joint(hidden).visible = false;
      return instance.root;
    };
    this.#links = range(LINKS).map(() => piece('band'));
    this.#bands = range(BANDS).map(() => piece('sleeve'));
  }

  pull(): void {
    this.#props.sparks.emit(SPRAYS.shortCircuit, 10, ...this.#plug.position.toArray());
  }

  land(socket: Readonly<Point>): void {
    this.#sinceLanding = 0;
    this.#props.sparks.emit(SPRAYS.glint, 16, ...over(socket, 0.5));
    this.#props.puffs.emit(SPRAYS.bump, 8, ...over(socket, 0.3));
    this.#props.diorama.shake(0.08);
  }

  update(blend: number, elapsed: number): void {
    const { plug, banks, rules } = this.#shown.state;
    const { diorama, clock, sparks } = this.#props;
    const [to, from] = [banks[plug.bank]?.socket, banks[1 - plug.bank]?.socket];
    if (!to || !from) return;
    this.#sinceLanding += elapsed;
    const leap = plug.landsIn > 0 ? clamp(1 - (plug.landsIn - blend) / rules.plug.leapsFor) : 1;
    const arc = 4 * leap * (1 - leap);
    const root = this.#plug;
    root.position.set(
      lerp(from.x, to.x, leap) / TILE,
      SOCKET_HEIGHT - 0.06 + arc * LEAP_HEIGHT,
      lerp(from.z, to.z, leap) / TILE,
    );
    root.rotation.set(-diorama.lean, diorama.yaw, sin(leap * 2 * PI) * 0.3);
    root.stretch(arc * 0.12 - jiggle(this.#sinceLanding) * 0.32 + sin(clock * 7) * 0.012, SIZE);
    this.#mains.root.rotation.y = diorama.yaw;
    this.#mains.joint('coils').tint.setScalar(leap < 1 ? 0.15 : 1);
    if (leap === 1) sparks.emit(SPRAYS.glint, occurrences(1.5, elapsed), ...over(to, 0.5));
    this.#hangCable(leap === 1);
  }

  #hangCable(isLive: boolean): void {
    const { v0, v1, v2, v3 } = this.#cable;
    const { clock, diorama } = this.#props;
    const plug = this.#plug;
    v0.copy(this.#mains.root.position).setY(MAINS_HEIGHT);
    v1.copy(v0).setY(MAINS_HEIGHT + CABLE_RISE * 0.8);
    const neck = this.#along.copy(UP).applyEuler(plug.rotation);
    v3.copy(plug.position).addScaledVector(neck, PLUG_HEIGHT * plug.scale.y - 0.05);
    v2.copy(v3).addScaledVector(neck, CABLE_RISE + jiggle(this.#sinceLanding / 2) * 0.6 + sin(clock * 2) * 0.05);
    this.#links.forEach((link, index) => {
      const length = this.#placeOnCable(link, index / LINKS, (index + 1) / LINKS);
      link.scale.y = length * 1.25;
    });
    const flow = diorama.isMotionReduced ? 0.5 : (clock * 1.5) % 1;
    this.#bands.forEach((band, index) => {
      const share = (index + flow) / BANDS;
      this.#placeOnCable(band, share - 0.01, share + 0.01);
      band.visible = isLive;
    });
  }

  /** Lays a piece along a stretch of the cable, and gives the stretch's length. */
  #placeOnCable({ position, rotation }: Joint, from: number, to: number): number {
    const along = this.#cable.getPoint(to, this.#along).sub(this.#cable.getPoint(from, position));
    position.addScaledVector(along, 0.5);
    rotation.set(Math.atan2(Math.hypot(along.x, along.z), along.y), Math.atan2(along.x, along.z), 0);
    return along.length();
  }
}
