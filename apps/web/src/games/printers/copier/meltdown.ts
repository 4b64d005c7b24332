// The big copier's end. It sheds its finery piece by piece, swells and bursts, and inside is an ordinary printer.
import { STEPS_PER_SECOND } from '@out-of-order/engine';
import { type Copier, type Finale, isBeaten } from '@out-of-order/games/printers';
import { SPRAYS } from '../../../office/sprays.ts';
import type { Instance } from '../../../stage/instance.ts';
import { chance, clamp, jiggle, occurrences, popIn, sin, type Vec3 } from '../../../stage/maths.ts';
import { EXPRESSIONS, type PrinterPart, printer } from '../models/printer.ts';
import type { Props } from '../scene/props.ts';
import { besideCopier } from './arm.ts';
import { type CopierPart, PLINTH_HEIGHT, TORSO_SETBACK } from './body.ts';
import { COPIER_SPRAYS } from './sprays.ts';

/** It bursts with this many seconds of its meltdown left. */
export const BURSTS_WITH = 2;
const SWELLS_FOR = 0.8;
const CROWN_FALLS_FOR = 0.9;

/** What flies off, how many seconds before the burst, and how fast across and up. */
const SHEDDING: readonly (readonly [part: CopierPart, early: number, across: number, up: number])[] = [
  ['monocle', 2.7, 3, 5],
  ['trays -1', 2, -4, 7],
  ['brow 1', 1.5, 3, 8],
  ['trays 1', 1, 4, 7],
  ['lid', 0.5, -1.5, 13],
];

/** Seconds since the burst, and negative before it. Once the copier is wrecked, the state no longer counts them. */
export function sinceBurst({ copier }: Finale): number {
  return isBeaten(copier) ? BURSTS_WITH - copier.timer / STEPS_PER_SECOND : -Infinity;
}

export class Meltdown {
  readonly #body: Instance<CopierPart>;
  readonly #copier: Copier;
  readonly #props: Props;
  readonly #core: Instance<PrinterPart>;
  #time = -Infinity;

  constructor(body: Instance<CopierPart>, copier: Copier, props: Props) {
    this.#body = body;
    this.#copier = copier;
    this.#props = props;
    this.#core = props.spawn(printer, { role: 'actor' });
    for (const part of ['jam', 'flames', 'feeder'] as const) this.#core.joint(part).visible = false;
  }

  /** From 0 to 1, as its arms go limp. */
  get slump(): number {
    return clamp(this.#time * 3);
  }

  update(state: Finale, elapsed: number): void {
    const before = this.#time;
    // The run may end before the show does.
    this.#time = state.hasEnded ? Math.max(sinceBurst(state), before + elapsed) : sinceBurst(state);
    const time = this.#time;
    this.#shed(time);
    this.#reveal(time);
    if (before < 0 && time >= 0 && time < 0.5) this.#burst();
    if (time < 0 && isBeaten(state.copier)) this.#rattle(time, elapsed);
  }

  #shed(time: number): void {
    for (const [part, early, across, up] of SHEDDING) {
      const joint = this.#body.joint(part);
      const flown = time + early;
      joint.visible = flown < 1;
      if (flown < 0) continue;
      joint.position.set(across * flown, (up - 7 * flown) * flown, 0);
      joint.rotation.z = -across * flown * 2;
    }
  }

  #rattle(time: number, elapsed: number): void {
    const { puffs, paper, sparks, diorama } = this.#props;
    const anywhere = this.#at([chance(-2, 2), chance(1.5, 4.2), -0.2]);
    this.#body.joint('torso').scale.multiplyScalar(1 + 0.3 * clamp(1 + time / SWELLS_FOR) ** 2);
    diorama.shake(0.1);
    paper.emit(COPIER_SPRAYS.hoard, occurrences(35, elapsed), ...this.#at([0, 2.2, 0]));
    sparks.emit(SPRAYS.repair, occurrences(30, elapsed), ...anywhere);
    puffs.emit(COPIER_SPRAYS.pop, 6 * occurrences(3, elapsed), ...anywhere);
  }

  #burst(): void {
    const { puffs, paper, sparks, confetti, diorama } = this.#props;
    const middle = this.#at([0, 2.6, -1]);
    diorama.shake(0.7);
    puffs.emit(COPIER_SPRAYS.boom, 50, ...middle);
    paper.emit(COPIER_SPRAYS.hoard, 130, ...middle);
    sparks.emit(SPRAYS.repair, 40, ...middle);
    confetti.emit({ ...SPRAYS.confetti, outward: [3, 16], drift: [8, 0, 0] }, 90, ...middle);
  }

  #reveal(time: number): void {
    const { clock, diorama } = this.#props;
    const [body, core] = [this.#body, this.#core];
    const [crown, flag] = [body.joint('fallenCrown'), body.joint('flag')];
    const sinceCrowned = time - CROWN_FALLS_FOR;
    const turn = diorama.yaw - body.root.rotation.y;
    body.joint('torso').visible = time < 0;
    for (const joint of [core.root, crown, flag]) joint.visible = time >= 0;
    if (time < 0) return;

    core.root.position.set(...this.#at([0, PLINTH_HEIGHT, 0.3 - TORSO_SETBACK]));
    core.root.rotation.y = diorama.yaw;
    core.root.stretch(sinceCrowned > 0 ? -0.4 * jiggle(sinceCrowned) : 0, 1.4);
    for (const each of EXPRESSIONS) core.joint(each).visible = each === (sinceCrowned > 0.6 ? 'content' : 'straining');
    crown.position.y = 9 * clamp(-sinceCrowned / CROWN_FALLS_FOR) ** 2;
    crown.rotation.set(0, turn, 0.25 + Math.min(0, sinceCrowned) * 9);
    flag.scale.setScalar(popIn(sinceCrowned * 4));
    flag.rotation.set(0, turn, sin(clock * 5) * 0.14 - 0.12);
  }

  #at([across, up, out]: Vec3): Vec3 {
    return besideCopier(this.#copier, [across, up * this.#props.diorama.stature, out]);
  }
}
