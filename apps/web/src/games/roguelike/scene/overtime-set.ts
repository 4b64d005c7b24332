import type { Level, Size } from '@out-of-order/games/roguelike';
import { canVend } from '@out-of-order/games/roguelike';
import { SPRAYS } from '../../../office/sprays.ts';
import type { Instance } from '../../../stage/instance.ts';
import { approach, jiggle, sin } from '../../../stage/maths.ts';
import { above } from '../moves.ts';
import { addAt, type Props } from './props.ts';

/** A level's vending machine, its docks, and the puddles. */
export class OvertimeSet {
  readonly #level: Level;
  readonly #size: Size;
  readonly #props: Props;
  readonly #machine: Instance<'stock'> | undefined;
  readonly #docks: Instance[];
  readonly #puddles = new Map<number, Instance>();
  #clock = 0;
  #sinceVended = Infinity;

  constructor(level: Level, size: Size, props: Props) {
    const { vending } = level;
    this.#level = level;
    this.#size = size;
    this.#props = props;
    this.#machine = vending && addAt(props.vendingMachines, above(size, vending.tile));
    this.#docks = (vending?.docks ?? []).map((tile) => addAt(props.docks, above(size, tile), 0.36));
    for (const { root } of this.#docks) root.tint.set('#d98cff');
  }

  vend(): void {
    this.#sinceVended = 0;
    if (this.#level.vending)
      this.#props.air.sparks.emit(SPRAYS.repair, 12, ...above(this.#size, this.#level.vending.tile, 0.8));
  }

  update(elapsed: number): void {
    const level = this.#level;
    const isStocked = level.vending !== undefined && canVend(level, level.vending.tile);
    this.#clock += elapsed;
    this.#sinceVended += elapsed;
    this.#machine?.root.stretch(jiggle(this.#sinceVended) * 0.25 + (isStocked ? sin(this.#clock * 3) * 0.015 : 0));
    if (this.#machine) this.#machine.joint('stock').visible = isStocked;
    for (const { root } of this.#docks) {
      root.visible = isStocked;
      root.rotation.y = this.#clock;
    }
    for (const tile of level.puddles) {
      if (!this.#puddles.has(tile)) this.#puddles.set(tile, addAt(this.#props.puddles, above(this.#size, tile), 0));
    }
    for (const [tile, { root }] of this.#puddles) {
      root.scale.setScalar(
        approach(root.scale.x, level.puddles.includes(tile) ? 1 + sin(this.#clock * 2 + tile) * 0.05 : 0, 9, elapsed),
      );
    }
  }
}
