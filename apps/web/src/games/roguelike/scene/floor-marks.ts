import type { RoguelikeState } from '@out-of-order/games/roguelike';
import { isTaken, readMarks } from '@out-of-order/games/roguelike';
import type { Diorama } from '../../../stage/diorama.ts';
import type { Instance } from '../../../stage/instance.ts';
import type { InstancedModel } from '../../../stage/instanced-model.ts';
import type { Vec3 } from '../../../stage/maths.ts';
import { sin } from '../../../stage/maths.ts';
import { dangerTile, exitTile, playerTile, poolOfLight, stepArrow, stepTile } from '../models/tile-marks.ts';
import { above, lookOf } from '../moves.ts';
import { addAt } from './props.ts';

/** A tile that hurts, but on which this turn cannot end, is drawn this faint. */
const FAINT = 0.58;

/** The lamplight, the exit, and the arrows and red tiles, which are drawn from what the rules say of the position. */
export class FloorMarks {
  readonly #lights: InstancedModel;
  readonly #exitTile: Instance;
  readonly #playerTile: Instance;
  readonly #dangerTiles: InstancedModel;
  readonly #stepTiles: InstancedModel;
  readonly #stepArrows: InstancedModel;
  #arrows: { instance: Instance; at: Vec3; dx: number; dz: number }[] = [];
  #clock = 0;

  constructor(diorama: Diorama) {
    // Decals are drawn in the order in which they are made.
    this.#lights = diorama.instanced(poolOfLight, { role: 'decal' });
    this.#exitTile = diorama.instanced(exitTile, { role: 'decal' }).add();
    this.#playerTile = diorama.instanced(playerTile, { role: 'decal' }).add();
    this.#dangerTiles = diorama.instanced(dangerTile, { role: 'decal' });
    this.#stepTiles = diorama.instanced(stepTile, { role: 'decal' });
    this.#stepArrows = diorama.instanced(stepArrow, { role: 'effect' });
  }

  /** Puts out the last level's lamps. */
  startLevel(exit: Vec3): void {
    this.#lights.clear();
    this.#exitTile.root.position.set(...exit);
    this.light(exit, 1.8);
  }

  light(at: Vec3, size: number): void {
    addAt(this.#lights, at, size);
  }

  show(state: RoguelikeState): void {
    const [dangerTiles, stepTiles, arrows] = [this.#dangerTiles, this.#stepTiles, this.#stepArrows];
    const { rules, level, player } = state;
    for (const instancedModel of [dangerTiles, stepTiles, arrows]) instancedModel.clear();
    this.#arrows = [];
    this.#playerTile.root.position.set(...above(rules, player));

    for (const { tile, move, damage, endsTurn } of readMarks(state)) {
      const at = above(rules, tile);
      if (damage > 0) addAt(dangerTiles, at).root.opacity = endsTurn ? 1 : FAINT;
      if (move === undefined) continue;

      const { dx, dz } = lookOf(move);
      // On a snack, the arrow shrinks into the gap between the tiles.
      const isCrowded = level.snacks.some((snack, index) => snack.tile === tile && !isTaken(level, index));
      const shift = isCrowded ? -0.42 : dz < 0 ? 0.14 : 0;
      const instance = addAt(arrows, at, isCrowded ? 0.55 : 1);
      instance.root.rotation.y = Math.atan2(-dx, -dz);
      this.#arrows.push({ instance, at: [at[0] + dx * shift, 0, at[2] + dz * shift], dx, dz });
      addAt(stepTiles, at);
    }
  }

  update(elapsed: number): void {
    this.#clock += elapsed;
    const nudge = sin(this.#clock * 5) * 0.03;
    for (const { instance, at, dx, dz } of this.#arrows)
      instance.root.position.set(at[0] + dx * nudge, 0, at[2] + dz * nudge);
  }
}
