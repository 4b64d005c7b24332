// Poses the big copier. Its mood is read from the state in every frame, and events only add jolts to it.
import { STEPS_PER_SECOND } from '@out-of-order/engine';
import { drawerOf, type Finale, isBeaten, type Point, TILE } from '@out-of-order/games/printers';
import { SPRAYS } from '../../../office/sprays.ts';
import type { Shown } from '../../../play/mechanic-view.ts';
import type { Instance } from '../../../stage/instance.ts';
import {
  approach,
  chance,
  clamp,
  jiggle,
  occurrences,
  PI,
  range,
  SIDES,
  sin,
  type Vec3,
} from '../../../stage/maths.ts';
import type { Props } from '../scene/props.ts';
import { Arm, besideCopier } from './arm.ts';
import { type CopierPart, copierBody, LOOKS, type Look } from './body.ts';
import { mugHand } from './hands.ts';
import { Meltdown } from './meltdown.ts';
import { COPIER_SPRAYS } from './sprays.ts';

/** The figures that a mood eases towards. */
interface Posture {
  /** Back from upright, in radians. */
  lean: number;
  /** How far its mouth is open, its lid is lifted and its brows are knitted, from 0 to about 1. */
  gape: number;
  lid: number;
  frown: number;
  tremble: number;
  sway: number;
  /** How much higher than usual it holds its mug. */
  mug: number;
}

const CALM: Posture = { lean: 0, gape: 0, lid: 0.1, frown: 0.7, tremble: 0, sway: 0.2, mug: 0 };

const MOODS = {
  scheming: { ...CALM, look: 'glaring' },
  inhaling: { ...CALM, look: 'glaring', lean: 0.26, gape: -0.5, lid: 0.5, frown: 1.1, tremble: 0.3, mug: 0.5 },
  stamping: { ...CALM, look: 'glaring', lean: 0.12, gape: 0.3, frown: 1.3, mug: -0.4 },
  roaring: { ...CALM, look: 'glaring', lean: 0.16, gape: 1, lid: 1, frown: 1.3, tremble: 1, mug: 1.1 },
  dazed: { ...CALM, look: 'dizzy', lean: -0.06, gape: 0.45, lid: 0.45, frown: -0.5, sway: 1.4, mug: -0.9 },
  hurt: { ...CALM, look: 'wincing', lean: 0.32, gape: 0.8, lid: 1.2, frown: -0.7, tremble: 0.6, mug: 1.3 },
  melting: { ...CALM, look: 'dizzy', lean: 0.1, gape: 0.9, lid: 1, frown: -0.9, tremble: 1.8, sway: 2, mug: 1 },
} as const satisfies Record<string, Posture & { look: Look }>;

const POSTURE_KEYS = Object.keys(CALM) as (keyof Posture)[];
/** Its casing flushes with each phase. */
const FLUSHES = ['#ffffff', '#ffe4e4', '#ffbcbc'];
/** It faces along the rows. */
export const COPIER_YAW = PI / 2;

export class CopierActor {
  readonly #shown: Shown<Finale>;
  readonly #props: Props;
  readonly #body: Instance<CopierPart>;
  readonly #mug: Instance;
  readonly #arm: Arm;
  readonly #meltdown: Meltdown;
  readonly #posture = { ...CALM };
  #turn = 0;
  #sinceSpit = Infinity;
  #sinceJolt = Infinity;

  constructor(shown: Shown<Finale>, props: Props) {
    const { copier } = shown.state;
    this.#shown = shown;
    this.#props = props;
    this.#body = props.spawn(copierBody, { role: 'actor' });
    this.#mug = props.spawn(mugHand, { role: 'effect' });
    this.#arm = new Arm(copier, -1, props);
    this.#meltdown = new Meltdown(this.#body, copier, props);
    this.#body.root.position.set(...besideCopier(copier, [0, 0, 0]));
    this.#body.root.rotation.y = COPIER_YAW;
  }

  /** Something has left its mouth. */
  spit(): void {
    this.#sinceSpit = 0;
    this.#props.puffs.emit(SPRAYS.poof, 8, ...this.#at([0, 1.7, 0]));
    this.#props.paper.emit(SPRAYS.spewedPage, 3, ...this.#at([0, 1.8, 0.1]));
  }

  jolt(): void {
    this.#sinceJolt = 0;
  }

  flinch(): void {
    const { sparks, paper, puffs, diorama } = this.#props;
    const { x, z } = drawerOf(this.#shown.state.copier);
    this.jolt();
    diorama.shake(0.3);
    sparks.emit(SPRAYS.repair, 26, x / TILE + 0.7, 0.9, z / TILE);
    paper.emit(COPIER_SPRAYS.fountain, 22, ...this.#at([0, 4.2, -1.2]));
    puffs.emit(COPIER_SPRAYS.coffee, 12, ...this.#mug.root.position.toArray());
  }

  update(elapsed: number): void {
    const { state } = this.#shown;
    const mood = MOODS[moodOf(state)];
    this.#sinceSpit += elapsed;
    this.#sinceJolt += elapsed;
    for (const key of POSTURE_KEYS) this.#posture[key] = approach(this.#posture[key], mood[key], 9, elapsed);
    this.#poseTorso(state, elapsed);
    this.#poseFace(state, mood.look);
    this.#posePlinth(state, elapsed);
    this.#poseMug();
    this.#fume(state, elapsed);
    this.#meltdown.update(state, elapsed);
  }

  #poseTorso({ copier, players }: Finale, elapsed: number): void {
    const body = this.#body;
    const { clock, diorama } = this.#props;
    const { lean, gape, lid, sway, tremble } = this.#posture;
    const shudder = diorama.isMotionReduced ? 0 : sin(clock * 47) * tremble;
    const breath = sin(clock * (2.4 + copier.phase));
    const spit = Math.exp(-this.#sinceSpit * 5);
    // It plays to the camera, and only glances at its target.
    const turn = 0.7 * (diorama.yaw - COPIER_YAW) + 0.14 * this.#bearingOf(players[copier.target]);
    this.#turn = approach(this.#turn, turn, 6, elapsed);

    const torso = body.joint('torso');
    torso.rotation.set(spit * 0.4 - lean, this.#turn, sin(clock * 2.7) * 0.05 * sway + shudder * 0.02);
    torso.stretch(breath * 0.018 + lean * 0.25 - jiggle(this.#sinceJolt) * 0.22);
    const head = body.joint('head');
    head.position.set(shudder * 0.04, (gape + spit * 1.4) * 0.3 + breath * 0.02, 0);
    head.rotation.set(-Math.max(0, gape + spit) * 0.14, 0, 0);
    head.tint.set(FLUSHES[copier.phase] ?? '#ffffff');
    body.joint('lid').rotation.x = -lid * 0.3 - Math.abs(shudder) * 0.08;
    body.joint('scanner').scale.y = 1 + lid * 2;
    body.joint('crown').position.y = Math.abs(jiggle(this.#sinceJolt * 0.5)) * 0.7;
    body.joint('furnace').scale.y = 1 + Math.abs(gape) * 3 + breath * 0.3;
    body
      .joint('jam')
      .scale.setScalar(approach(body.joint('jam').scale.x, Number(copier.status === 'open'), 14, elapsed));
    for (const side of SIDES)
      body.joint(`trays ${side}`).rotation.z = side * (lid * 0.3 + breath * 0.04 + shudder * 0.06);
  }

  #poseFace({ copier, players }: Finale, look: Look): void {
    const body = this.#body;
    const { clock } = this.#props;
    const { frown } = this.#posture;
    for (const each of LOOKS) body.joint(each).visible = each === look;
    body.joint('glaring').scale.y = clock % 3.7 < 0.12 ? 0.12 : 1;
    body.joint('pupils').position.x = clamp(this.#bearingOf(players[copier.target]) - this.#turn, -1, 1) * 0.24;
    for (const side of SIDES) {
      body.joint(`spiral ${side}`).rotation.z = side * clock * 7;
      body.joint(`brow ${side}`).rotation.z = side * frown * 0.33;
      body.joint(`brow ${side}`).position.y = (0.7 - frown) * 0.1;
    }
    body.joint('monocle').position.y = Math.min(0, frown) * 0.9;
    for (const phase of [1, 2]) body.joint(`plaster ${phase}`).visible = copier.phase >= phase;
  }

  #posePlinth({ copier }: Finale, elapsed: number): void {
    const body = this.#body;
    const openSide = copier.status === 'open' ? Math.sign(copier.mouth.z - drawerOf(copier).z) : 0;
    for (const side of SIDES) {
      const { position } = body.joint(`drawer ${side}`);
      position.z = approach(position.z, side === openSide ? 0.42 : 0, 16, elapsed);
      body.joint(`drawerLight ${side}`).visible = side === openSide;
    }
    for (const phase of range(3)) body.joint(`lamp ${phase}`).visible = phase >= copier.phase && !isBeaten(copier);
  }

  #poseMug(): void {
    const { clock, diorama } = this.#props;
    const { mug, sway } = this.#posture;
    const { root } = this.#mug;
    const slump = this.#meltdown.slump;
    const height = 2.9 + mug + sin(clock * 2.1) * 0.14 * (1 + 2 * sway);
    root.position.set(...besideCopier(this.#shown.state.copier, [-3.5, height * (1 - slump) + 1.4 * slump, -0.9]));
    root.rotation.set(-diorama.lean, diorama.yaw, (0.1 + sin(clock * 1.7) * 0.1 * sway) * (1 - slump) + slump * 1.3);
    this.#arm.reach(root.position);
  }

  /** It steams when it roars, and smokes more with each phase. */
  #fume({ copier }: Finale, elapsed: number): void {
    const { puffs, paper, sparks, diorama } = this.#props;
    if (isBeaten(copier)) return;
    puffs.emit(SPRAYS.smoke, occurrences(copier.phase * 2, elapsed), ...this.#at([chance(-1.5, 1.5), 4, -2.2]));
    if (copier.status === 'open')
      sparks.emit(SPRAYS.shortCircuit, occurrences(7, elapsed), ...this.#at([chance(-2, 2), 3.8, -0.6]));
    if (copier.status !== 'roaring') return;
    diorama.shake((0.1 * copier.timer) / STEPS_PER_SECOND);
    paper.emit(COPIER_SPRAYS.fountain, occurrences(12, elapsed), ...this.#at([0, 4.2, -1.2]));
    for (const side of SIDES)
      puffs.emit(COPIER_SPRAYS.steam, occurrences(9, elapsed), ...this.#at([side * 2.3, 3.6, -1.4]));
  }

  /** How far to the screen's right of straight ahead a point is, in radians. */
  #bearingOf(point: Readonly<Point> | undefined): number {
    const { mouth } = this.#shown.state.copier;
    return point ? Math.atan2(mouth.z - point.z, point.x - mouth.x + TILE) : 0;
  }

  #at([across, up, out]: Vec3): Vec3 {
    return besideCopier(this.#shown.state.copier, [across, up * this.#props.diorama.stature, out]);
  }
}

function moodOf({ copier, darts, stamp }: Finale): keyof typeof MOODS {
  if (isBeaten(copier)) return 'melting';
  if (copier.status === 'roaring') return 'roaring';
  if (copier.status === 'open') return 'dazed';
  if (copier.status === 'reeling') return 'hurt';
  if (darts?.some(({ status }) => status === 'marked')) return 'inhaling';
  return stamp?.landsIn ? 'stamping' : 'scheming';
}
