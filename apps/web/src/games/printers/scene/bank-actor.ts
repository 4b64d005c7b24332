import { type Bank, isLive, liveBank, type Point, type Printer, TILE } from '@out-of-order/games/printers';
import { Color } from 'three';
import type { Shown } from '../../../play/mechanic-view.ts';
import type { Instance, Joint } from '../../../stage/instance.ts';
import { approach, clamp, occurrences, popIn, SIDES, sin } from '../../../stage/maths.ts';
import { PALETTE } from '../../../stage/palette.ts';
import type { Spray } from '../../../stage/particles.ts';
import {
  LIVE,
  nightwear,
  POWER_SIGNS,
  type PowerSign,
  type PowerSignPart,
  powerSigns,
  type SocketPart,
  socket,
  TRACE_PARTS,
  type TracePart,
  trace,
} from '../models/power.ts';
import { over } from './placement.ts';
import type { PlugState } from './plug-actor.ts';
import { HoveringSign } from './popups.ts';
import { type PrinterActor, STICKER_HEIGHT } from './printer-actor.ts';
import type { Props } from './props.ts';
import { layTracks } from './wiring.ts';

const STEAM: Spray = {
  outward: [0.3, 0.7],
  upward: [1.2, 1.8],
  size: [0.08, 0.12],
  life: [0.5, 0.7],
  gravity: 0,
  drag: 1.2,
  growth: 1.9,
  colours: [PALETTE.white, '#ffe0d0'],
};

const TINTS = {
  plain: new Color(PALETTE.white),
  asleep: new Color('#a3aee8'),
  flushed: new Color('#ff9c7c'),
  live: new Color(LIVE),
  lamplight: new Color('#ffb450'),
  deadTrack: new Color('#8496d4'),
  emptySocket: new Color('#b4c0e0'),
  cool: new Color('#3fb4f0'),
  hot: new Color(PALETTE.amber),
  overheated: new Color(PALETTE.red),
};
/** The two banks' tracks keep this far to either side of a tile's middle, so that both show where they share one. */
const TRACK_OFFSET = 0.13;

interface Sleeper {
  readonly index: number;
  readonly actor: PrinterActor;
  readonly nightwear: Instance<'cap'>;
  readonly sign: HoveringSign<PowerSignPart>;
}

/** One bank: its socket and thermometer, the tracks to its printers, and how those look asleep or hot. */
export class BankActor {
  readonly #shown: Shown<PlugState>;
  readonly #index: number;
  readonly #props: Props;
  readonly #socket: Instance<SocketPart>;
  readonly #thermometer: Instance<PowerSignPart>;
  readonly #arrow: HoveringSign<PowerSignPart>;
  readonly #ring: Joint;
  readonly #sleepers: readonly Sleeper[];
  readonly #glows: readonly Joint[];
  readonly #tracks: readonly Joint[];
  /** Each eases between 0 and 1. */
  #wakefulness: number;
  #gaugeSize = 0;

  constructor(shown: Shown<PlugState>, index: number, props: Props, printers: readonly PrinterActor[]) {
    const { floor, rules } = shown.state;
    this.#shown = shown;
    this.#index = index;
    this.#props = props;
    this.#wakefulness = Number(isLive(shown.state, index));
    const place = this.#bank.socket;
    this.#socket = props.spawn(socket, { role: 'effect' });
    this.#ring = props.dashedRing(PALETTE.yellow).root;
    for (const root of [this.#socket.root, this.#ring]) root.position.set(...over(place, 0));
    this.#arrow = new HoveringSign<PowerSignPart>(props, powerSigns, POWER_SIGNS);
    this.#thermometer = props.sign(powerSigns);
    for (const kind of POWER_SIGNS) this.#thermometer.joint(kind).visible = kind === 'thermometer';

    this.#sleepers = (rules.plug.banks[index] ?? []).map((printer) => ({
      index: printer,
      actor: printers[printer] as PrinterActor,
      nightwear: props.spawn(nightwear, { role: 'actor' }),
      sign: new HoveringSign<PowerSignPart>(props, powerSigns, POWER_SIGNS),
    }));

    const places = this.#sleepers.map((sleeper) => shown.state.printers[sleeper.index] as Printer);
    this.#glows = [place, ...places].map((each) => this.#trace('glow', each, 2.7));
    const spans = layTracks(floor, place, places);
    const lay = (part: TracePart): Joint[] =>
      spans.map(({ from, to }) => {
        const shift = (SIDES[index] ?? 0) * TRACK_OFFSET * TILE;
        const joint = this.#trace(part, { x: from.x + shift, z: from.z + shift }, 1);
        joint.rotation.y = Math.atan2(from.z - to.z, to.x - from.x);
        return joint;
      });
    lay('casing');
    this.#tracks = lay('core');
  }

  update(elapsed: number): void {
    const { state } = this.#shown;
    const { hotAt, overheatsAt } = state.rules.plug;
    const { heat } = this.#bank;
    const hasPower = isLive(state, this.#index);
    const flush = heat < hotAt ? 0 : 0.35 + (0.65 * (heat - hotAt)) / (overheatsAt - hotAt);
    this.#wakefulness = approach(this.#wakefulness, Number(hasPower), 12, elapsed);
    this.#lightFloor(flush);
    this.#poseSocket(elapsed);
    this.#poseThermometer(hasPower ? flush : 0, elapsed);
    for (const sleeper of this.#sleepers) this.#dress(sleeper, flush, elapsed);
  }

  get #bank(): Bank {
    return this.#shown.state.banks[this.#index] as Bank;
  }

  #trace(part: TracePart, place: Readonly<Point>, size: number): Joint {
    const instance = this.#props.spawn(trace, { role: 'decal', staysOnFloor: true });
    for (const other of TRACE_PARTS) instance.joint(other).visible = other === part;
    instance.root.position.set(...over(place, -0.008));
    instance.root.scale.set(size, 1, size);
    return instance.joint(part);
  }

  #lightFloor(flush: number): void {
    const { clock, diorama } = this.#props;
    for (const glow of this.#glows) {
      glow.opacity = this.#wakefulness;
      glow.tint.lerpColors(TINTS.lamplight, TINTS.overheated, flush * 0.7);
    }
    this.#tracks.forEach(({ tint }, along) => {
      const current = diorama.isMotionReduced ? 0 : clamp(sin(clock * 6 - along * 0.8)) * 0.5;
      tint
        .lerpColors(TINTS.live, TINTS.hot, flush)
        .lerp(TINTS.plain, current)
        .lerp(TINTS.deadTrack, 1 - this.#wakefulness);
    });
  }

  /** The empty socket calls for the plug once the other bank is hot. */
  #poseSocket(elapsed: number): void {
    const { state } = this.#shown;
    const { clock, diorama } = this.#props;
    const isEmpty = state.plug.bank !== this.#index;
    const isCalling = isEmpty && state.plug.landsIn === 0 && liveBank(state).heat >= state.rules.plug.hotAt;
    const { x, z } = this.#socket.root.position;
    const bounce = isCalling && !diorama.isMotionReduced ? Math.abs(sin(clock * 6)) : 0;
    this.#socket.joint('face').visible = !isLive(state, this.#index);
    this.#socket.joint('face').rotation.y = diorama.yaw;
    this.#socket.joint('light').tint.lerpColors(TINTS.emptySocket, TINTS.live, this.#wakefulness);
    this.#socket.root.scale.y = 1 + bounce * 0.3;
    this.#ring.visible = isEmpty;
    this.#ring.rotation.y = clock * (isCalling ? 2.5 : 0.4);
    this.#ring.scale.setScalar(isCalling ? 1.15 : 0.98);
    this.#ring.opacity = isCalling ? 1 : 0.55;
    this.#arrow.update(isCalling ? 'plugHere' : undefined, x, 1.35 + bounce * 0.25, z, elapsed, 1.15);
  }

  #poseThermometer(alarm: number, elapsed: number): void {
    const { state } = this.#shown;
    const { hotAt, overheatsAt } = state.rules.plug;
    const { heat, socket: place } = this.#bank;
    const { clock, diorama } = this.#props;
    const { root } = this.#thermometer;
    const size = state.plug.bank === this.#index ? 0.95 + alarm * 0.3 : heat > 0 ? 0.7 : 0;
    this.#gaugeSize = approach(this.#gaugeSize, size, 12, elapsed);
    root.position.set(...this.#props.above(place, 0.8, 0.92 * this.#outerSide()));
    root.rotation.setFromQuaternion(diorama.camera.quaternion);
    root.rotation.z = diorama.isMotionReduced ? 0 : sin(clock * 24) * 0.09 * alarm;
    root.scale.setScalar(this.#gaugeSize);
    const colour = heat < hotAt ? TINTS.cool : heat < overheatsAt ? TINTS.hot : TINTS.overheated;
    for (const part of ['bulb', 'mercury'] as const) this.#thermometer.joint(part).tint.copy(colour);
    this.#thermometer.joint('mercury').scale.y = heat / overheatsAt;
  }

  /** The side of this socket, on screen, that is away from the other: -1 for its left, and 1 for its right. */
  #outerSide(): number {
    const across = ({ socket: place }: Bank): number => this.#props.diorama.project(over(place, 0)).x;
    return this.#shown.state.banks.some((other) => across(other) > across(this.#bank)) ? -1 : 1;
  }

  #dress({ index, actor, nightwear: wear, sign }: Sleeper, flush: number, elapsed: number): void {
    const printer = this.#shown.state.printers[index] as Printer;
    const { clock, puffs } = this.#props;
    const body = actor.figure;
    const awake = this.#wakefulness;
    const kind = signOver(printer);
    actor.showsSticker = kind === undefined;
    sign.update(kind, printer.x / TILE, STICKER_HEIGHT.sputtering, printer.z / TILE, elapsed);
    for (const { tint } of [body.root, body.joint('drawer'), body.joint('jam')])
      tint.lerpColors(TINTS.plain, TINTS.flushed, flush).lerp(TINTS.asleep, 1 - awake);
    for (const part of ['lidShell', 'glass'] as const) body.joint(part).tint.multiply(body.root.tint);
    for (const part of ['page', 'feeder', 'flames'] as const) body.joint(part).scale.multiplyScalar(awake);
    body.root.scale.y *= 1 + (1 - awake) * (sin(clock * 2 + index) * 0.03 - 0.05);

    wear.root.visible = awake < 0.9 && printer.status === 'working';
    wear.root.position.copy(body.root.position);
    wear.root.rotation.copy(body.root.rotation);
    wear.root.scale.copy(body.root.scale);
    wear.joint('cap').scale.setScalar(popIn(1 - awake));
    puffs.emit(STEAM, occurrences(flush * awake * 5, elapsed), ...this.#props.above(printer, 1.2));
  }
}

function signOver({ isPowered, status }: Printer): PowerSign | undefined {
  if (isPowered || status === 'sputtering') return undefined;
  return status === 'broken' ? 'sleepingFault' : 'snore';
}
