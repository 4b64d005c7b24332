import { isOnTheHeat, isSpoilt, type Mould, type Rules, timingOf } from '@out-of-order/games/bungeoppang';
import { SPRAYS } from '../../../office/sprays.ts';
import type { Instance } from '../../../stage/instance.ts';
import type { Vec3 } from '../../../stage/maths.ts';
import { approach, chance, clamp, jiggle, occurrences, PI, popIn, sin, TAU } from '../../../stage/maths.ts';
import type { Particles, Spray } from '../../../stage/particles.ts';
import { shareToBurnt, shareToGolden } from '../cooking.ts';
import { mouldAt } from '../layout.ts';
import { BAKE, sunburst } from '../models/fish.ts';
import type { Bread, Props } from './props.ts';
import { STALL_SPRAYS } from './sprays.ts';
import { TornBread } from './torn-bread.ts';

const POUR_SECONDS = 0.3;
const FLIP_SECONDS = 0.38;
const HOP_SECONDS = 0.25;
const FLAT = 0.2;
/** How far on its way to burning a bread begins to smoke. */
const SMOKES_FROM = 0.5;

/** The bread in one mould. It lies pale and still while it must be left, and leaps up golden when it is to be pressed. */
export class MouldActor {
  readonly #mould: () => Mould;
  readonly #at: Vec3;
  readonly #props: Props;
  readonly #bread: Bread;
  readonly #torn: TornBread;
  readonly #sunburst: Instance;
  #clock = chance(0, 9);
  /** 1 while the bread is golden. It eases, so that the bread swells and sinks. */
  #shine = 0;
  #sincePour = Infinity;
  #sinceFill = Infinity;
  #sinceFlip = Infinity;
  #sinceNudge = Infinity;
  #sinceGolden = Infinity;

  constructor(mould: () => Mould, index: number, props: Props) {
    this.#mould = mould;
    this.#at = mouldAt(index);
    this.#props = props;
    this.#bread = props.addBread();
    this.#torn = new TornBread(this.#at, props);
    this.#sunburst = props.spawn(sunburst, { role: 'effect' });
    this.#sunburst.root.position.set(...mouldAt(index, 0.04));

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
    if (isPerfect) this.#spray(this.#props.sparks, SPRAYS.glint, 6);
  }

  turnGolden(): void {
    this.#sinceGolden = 0;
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
    this.#spray(this.#props.drops, this.#torn.isShown ? STALL_SPRAYS.splatter : STALL_SPRAYS.crumbs, 16);
  }

  update(rules: Rules, elapsed: number): void {
    const mould = this.#mould();
    const isGolden = isOnTheHeat(mould) && mould.state !== 'batter' && timingOf(rules, mould) === 'perfect';
    this.#clock += elapsed;
    this.#sincePour += elapsed;
    this.#sinceFill += elapsed;
    this.#sinceFlip += elapsed;
    this.#sinceNudge += elapsed;
    this.#sinceGolden += elapsed;
    this.#shine = approach(this.#shine, Number(isGolden), 30, elapsed);

    this.#pose(mould, elapsed);
    const isClosed = mould.flipped || mould.state === 'burnt';
    const open = isClosed ? undefined : { filling: mould.filling, size: popIn(this.#sinceFill * 5) };
    this.#bread.dress(bakeOf(rules, mould), open);
    this.#torn.update(mould, elapsed);
    this.#giveOff(rules, elapsed);
  }

  #pose({ state, flipped }: Mould, elapsed: number): void {
    const { root } = this.#bread.fish;
    const shine = this.#shine;
    const liveliness = this.#props.diorama.isMotionReduced ? 0 : shine;
    const turn = clamp(this.#sinceFlip / FLIP_SECONDS);
    const air = sin(turn * PI);
    const hop = sin(clamp(this.#sinceGolden / HOP_SECONDS) * PI) * liveliness;
    const spread =
      Math.sqrt(clamp(this.#sincePour / POUR_SECONDS)) *
      (1 + jiggle(this.#sinceNudge) * 0.08 + air * 0.15 + shine * 0.06);
    const rise = state === 'ready' ? 1.1 : flipped || state === 'burnt' ? 0.7 : FLAT + shine * 0.15;

    root.visible = state !== 'empty' && state !== 'torn';
    root.position.set(...this.#at);
    root.position.y += 0.02 + air * 1.3 + shine * 0.14 + hop * 0.35;
    root.rotation.set(turn < 1 ? turn * TAU : 0, sin(this.#clock * 20) * 0.1 * liveliness, 0);
    root.scale.set(spread, rise, spread);

    const burst = this.#sunburst.root;
    burst.visible = shine > 0.1;
    burst.scale.set(shine, 1, shine);
    burst.rotation.y += liveliness * elapsed;
  }

  #giveOff(rules: Rules, elapsed: number): void {
    const mould = this.#mould();
    const { puffs, drops } = this.#props;
    const [x, y, z] = this.#at;
    if (this.#sincePour < POUR_SECONDS * 0.7) drops.emit(STALL_SPRAYS.batter, occurrences(70, elapsed), x, y + 1.1, z);
    if (mould.isCold) return;
    if (mould.state === 'burnt' || shareToBurnt(rules, mould) > SMOKES_FROM)
      this.#spray(puffs, STALL_SPRAYS.soot, occurrences(4, elapsed));
    else if (mould.filling && !isSpoilt(mould)) this.#spray(puffs, STALL_SPRAYS.steam, occurrences(3, elapsed));
  }

  #spray(particles: Particles, spray: Spray, count: number): void {
    const [x, y, z] = this.#at;
    particles.emit(spray, count, x + chance(-0.4, 0.4), y + 0.35, z - 0.1);
  }
}

/** A side stays pale until its perfect moment, and is golden for just as long as that lasts. Both changes are leaps. */
function bakeOf(rules: Rules, mould: Mould): number {
  if (mould.state === 'burnt') return BAKE.burnt;
  const overdone = shareToBurnt(rules, mould);
  if (mould.state === 'batter') return BAKE.batter + overdone * overdone * 3.2;
  switch (timingOf(rules, mould)) {
    case 'early':
      return BAKE.batter + (mould.flipped ? 0.6 : 0) + shareToGolden(rules, mould) * (mould.flipped ? 0.4 : 0.8);
    case 'done':
      return BAKE.pale + 0.15;
    case 'perfect':
      return BAKE.golden;
    case 'late':
      return BAKE.golden + 0.6 + overdone * 0.8;
  }
}
