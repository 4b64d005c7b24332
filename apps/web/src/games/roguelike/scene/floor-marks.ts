import type { RoguelikeState } from '@out-of-order/games/roguelike';
import { isTaken, readMarks } from '@out-of-order/games/roguelike';
import type { Instance } from '../../../stage/instance.ts';
import type { Vec3 } from '../../../stage/maths.ts';
import { sin } from '../../../stage/maths.ts';
import { above, lookOf } from '../moves.ts';
import type { Props } from './props.ts';
import { addAt } from './props.ts';

/** A tile that hurts, but on which this turn cannot end, is drawn this faint. */
const FAINT = 0.58;

/** The arrows and the red tiles, drawn from what the rules say of the position. */
export class FloorMarks {
  readonly #props: Props;
  readonly #playerTile: Instance;
  #arrows: { instance: Instance; at: Vec3; dx: number; dz: number }[] = [];
  #clock = 0;

  constructor(props: Props) {
    this.#props = props;
    this.#playerTile = props.playerTiles.add();
  }

  show(state: RoguelikeState): void {
    const { dangerTiles, stepTiles, arrows } = this.#props;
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
