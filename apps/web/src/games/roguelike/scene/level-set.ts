import type { RoguelikeState } from '@out-of-order/games/roguelike';
import type { Instance } from '../../../stage/instance.ts';
import type { Vec3 } from '../../../stage/maths.ts';
import { popIn } from '../../../stage/maths.ts';
import { type FilingPart, filingCabinet } from '../models/filing-cabinet.ts';
import { above } from '../moves.ts';
import type { FloorMarks } from './floor-marks.ts';
import { addAt, type Props } from './props.ts';

const IN_THE_DARK = '#b0bdf0';
const UNDER_A_LAMP = '#ffd9a4';
/** A level springs up in a wave that takes this long to cross it. */
const WAVE_SECONDS = 0.06;
const SPRING_SECONDS = 0.16;

/** A level's filing cabinets, which stand on its walls, and the wave in which everything on it springs up. */
export class LevelSet {
  readonly #cabinets: Instance<FilingPart>[] = [];
  readonly #replacedWalls = new Set<number>();
  readonly #columns: number;
  #age: number;

  constructor({ rules, level }: RoguelikeState, { springsUp }: { springsUp: boolean }) {
    this.#columns = rules.columns;
    this.#age = springsUp ? 0 : Infinity;
    for (const { tile } of level.enemies) this.leaveOutCabinet(tile);
  }

  /** For an actor that puts something else in a wall's place. */
  leaveOutCabinet(tile: number): void {
    this.#replacedWalls.add(tile);
  }

  /** Call it once the level's actors have been made. */
  addCabinets({ rules, level }: RoguelikeState, props: Props, marks: FloorMarks): void {
    level.walls.forEach((isWall, tile) => {
      if (isWall && !this.#replacedWalls.has(tile)) this.#addCabinet(above(rules, tile), props, marks);
    });
  }

  /** How far something at this place along the level has sprung up. */
  sizeAt(x: number): number {
    return popIn((this.#age - (x / this.#columns) * WAVE_SECONDS) / SPRING_SECONDS);
  }

  update(elapsed: number): void {
    this.#age += elapsed;
    for (const { root } of this.#cabinets) root.scale.setScalar(this.sizeAt(root.position.x));
  }

  #addCabinet(at: Vec3, props: Props, marks: FloorMarks): void {
    const hasLamp = this.#cabinets.length % 2 === 0;
    const cabinet = props.stand(filingCabinet, at);
    cabinet.joint('body').tint.set(hasLamp ? UNDER_A_LAMP : IN_THE_DARK);
    cabinet.joint('lamp').visible = hasLamp;
    cabinet.joint('clutter').visible = !hasLamp;
    addAt(props.shadows, at, 0.85);
    if (hasLamp) marks.light([at[0] + 0.15, 0, at[2] + 0.25], 1.65);
    this.#cabinets.push(cabinet);
  }
}
