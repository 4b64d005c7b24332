import type { Mould, Rules } from '@out-of-order/games/bungeoppang';
import { SPRAYS } from '../../../office/sprays.ts';
import type { Vec3 } from '../../../stage/maths.ts';
import { chance, clamp, jiggle, occurrences, PI, popIn, sin, TAU } from '../../../stage/maths.ts';
import type { Particles, Spray } from '../../../stage/particles.ts';
import { mouldAt } from '../layout.ts';
import { BAKE } from '../models/fish.ts';
import type { Bread, Props } from './props.ts';
import { STALL_SPRAYS } from './sprays.ts';

const POUR_SECONDS = 0.3;
const FLIP_SECONDS = 0.38;
const FLAT = 0.2;

export class MouldActor {
  readonly #mould: () => Mould;
  readonly #at: Vec3;
  readonly #props: Props;
  readonly #bread: Bread;
  #clock = chance(0, 9);
  #sincePour = Infinity;
  #sinceFill = Infinity;
  #sinceFlip = Infinity;
  #sinceNudge = Infinity;

  constructor(mould: () => Mould, index: number, props: Props) {
    this.#mould = mould;
    this.#at = mouldAt(index);
    this.#props = props;
    this.#bread = props.addBread();

    const { root } = props.fish.add();
    root.position.set(...this.#at);
    root.scale.set(1.03, 0.01, 1.05);
    root.opacity = BAKE.iron;
  }

  pour(): void {
    this.#sincePour = 0;
  }

  fill(): void {
    this.#sinceFill = 0;
  }

  flip(isPerfect: boolean): void {
    this.#sinceFlip = 0;
    this.#spray(this.#props.puffs, STALL_SPRAYS.steam, 6);
    if (isPerfect) this.sparkle();
  }

  sparkle(): void {
    this.#spray(this.#props.sparks, SPRAYS.glint, 6);
  }

  nudge(): void {
    this.#sinceNudge = 0;
  }

  burn(): void {
    this.nudge();
    this.#spray(this.#props.puffs, STALL_SPRAYS.soot, 6);
  }

  scrape(): void {
    this.#spray(this.#props.drops, STALL_SPRAYS.crumbs, 16);
  }

  update(rules: Rules, elapsed: number): void {
    const { state, flipped, filling } = this.#mould();
    const { root } = this.#bread.fish;
    this.#clock += elapsed;
    this.#sincePour += elapsed;
    this.#sinceFill += elapsed;
    this.#sinceFlip += elapsed;
    this.#sinceNudge += elapsed;

    const isClosed = flipped || state === 'burnt';
    const turn = clamp(this.#sinceFlip / FLIP_SECONDS);
    const air = sin(turn * PI);
    const spread =
      Math.sqrt(clamp(this.#sincePour / POUR_SECONDS)) * (1 + jiggle(this.#sinceNudge) * 0.08 + air * 0.15);
    const rise = state === 'ready' ? 1.1 + sin(this.#clock * 7) * 0.08 : isClosed ? 0.85 : FLAT;

    root.visible = state !== 'empty';
    root.position.set(...this.#at);
    root.position.y += 0.02 + air * 1.3 + (state === 'ready' ? 0.08 + sin(this.#clock * 7) * 0.03 : 0);
    root.rotation.set(turn < 1 ? turn * TAU : 0, state === 'ready' ? sin(this.#clock * 5) * 0.04 : 0, 0);
    root.scale.set(spread, rise, spread);
    this.#bread.dress(this.#bake(rules), isClosed ? undefined : { filling, size: popIn(this.#sinceFill * 5) });
    this.#giveOff(rules, elapsed);
  }

  /** The side that is down shows through at first. Once closed, the bread is golden just when it is perfect. */
  #bake({ windows }: Rules): number {
    const { state, flipped, cookingTime } = this.#mould();
    const { perfectAt, lateAt, burntAt } = windows;
    if (state === 'burnt') return BAKE.burnt;
    const overdone = clamp((cookingTime - lateAt) / (burntAt - lateAt));
    const done = clamp(cookingTime / perfectAt);
    if (flipped) return BAKE.pale + done * done + overdone * 1.3;
    return BAKE.batter + (state === 'batter' ? 0 : done * 0.9) + overdone * overdone * 2.2;
  }

  #giveOff({ windows }: Rules, elapsed: number): void {
    const { state, cookingTime } = this.#mould();
    const { puffs, drops } = this.#props;
    const [x, y, z] = this.#at;
    if (this.#sincePour < POUR_SECONDS * 0.7) drops.emit(STALL_SPRAYS.batter, occurrences(70, elapsed), x, y + 1.1, z);
    if (state === 'empty' || (state === 'batter' && cookingTime < windows.lateAt)) return;
    const isSmoking = state === 'burnt' || cookingTime > windows.burntAt * 0.8;
    this.#spray(puffs, isSmoking ? STALL_SPRAYS.soot : STALL_SPRAYS.steam, occurrences(isSmoking ? 4 : 3, elapsed));
  }

  #spray(particles: Particles, spray: Spray, count: number): void {
    const [x, y, z] = this.#at;
    particles.emit(spray, count, x + chance(-0.4, 0.4), y + 0.35, z - 0.1);
  }
}
