import type { RoguelikeState } from '@out-of-order/games/roguelike';
import { isTaken } from '@out-of-order/games/roguelike';
import type { Diorama } from '../../../stage/diorama.ts';
import type { Instance } from '../../../stage/instance.ts';
import type { InstancedModel } from '../../../stage/instanced-model.ts';
import type { Vec3 } from '../../../stage/maths.ts';
import { sin } from '../../../stage/maths.ts';
import { mix, PALETTE } from '../../../stage/palette.ts';
import { ACCENTS } from '../machine-colours.ts';
import {
  dangerTile,
  exitTile,
  fatalTile,
  machineStep,
  playerTile,
  poolOfLight,
  stepArrow,
  stepTile,
} from '../models/tile-marks.ts';
import { above, lookOf } from '../moves.ts';
import { isFree, type MachineStep, type Outlook, type Sign } from '../outlook.ts';
import { addAt } from './props.ts';

/** A tile that hurts, but on which this turn cannot end, is drawn this faint. */
const FAINT = 0.5;

/** The lamplight, the exit, and the marks of the position's outlook: arrows, red tiles and the machines' next steps. */
export class FloorMarks {
  readonly #lights: InstancedModel;
  readonly #exitTile: Instance;
  readonly #playerTile: Instance;
  readonly #dangerTiles: InstancedModel;
  readonly #stepTiles: InstancedModel;
  readonly #fatalTiles: InstancedModel;
  readonly #stepArrows: InstancedModel;
  readonly #machineSteps: InstancedModel;
  #arrows: { instance: Instance; at: Vec3; dx: number; dz: number }[] = [];
  #clock = 0;

  constructor(diorama: Diorama) {
    // Decals are drawn in the order in which they are made.
    this.#lights = diorama.instanced(poolOfLight, { role: 'decal' });
    this.#exitTile = diorama.instanced(exitTile, { role: 'decal' }).add();
    this.#playerTile = diorama.instanced(playerTile, { role: 'decal' }).add();
    this.#dangerTiles = diorama.instanced(dangerTile, { role: 'decal' });
    this.#stepTiles = diorama.instanced(stepTile, { role: 'decal' });
    this.#fatalTiles = diorama.instanced(fatalTile, { role: 'decal' });
    this.#stepArrows = diorama.instanced(stepArrow, { role: 'effect' });
    this.#machineSteps = diorama.instanced(machineStep, { role: 'sign' });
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

  show(state: RoguelikeState, { signs, steps }: Outlook): void {
    for (const marks of [this.#dangerTiles, this.#stepTiles, this.#fatalTiles, this.#stepArrows, this.#machineSteps])
      marks.clear();
    this.#arrows = [];
    this.#playerTile.root.position.set(...above(state.rules, state.player));
    for (const sign of signs) this.#showSign(state, sign, steps);
    for (const step of steps) this.#showStep(state, step);
  }

  update(elapsed: number): void {
    this.#clock += elapsed;
    const nudge = sin(this.#clock * 5) * 0.03;
    for (const { instance, at, dx, dz } of this.#arrows)
      instance.root.position.set(at[0] + dx * nudge, 0, at[2] + dz * nudge);
  }

  #showSign(
    { rules, level }: RoguelikeState,
    { tile, move, threat, endsTurn, price }: Sign,
    steps: readonly MachineStep[],
  ): void {
    const at = above(rules, tile);
    if (threat > 0) addAt(this.#dangerTiles, at).root.opacity = endsTurn ? 1 : FAINT;
    if (move === undefined) return;
    addAt(price.fatal === 'no' ? this.#stepTiles : this.#fatalTiles, at);
    if (price.fatal === 'yes') return;

    // Where the tile has something else to show, the arrow shrinks into the gap before it.
    const isCrowded =
      !isFree(price) ||
      level.walls[tile] === 1 ||
      steps.some(({ to }) => to === tile) ||
      level.enemies.some((enemy) => enemy.tile === tile) ||
      level.snacks.some((snack, index) => snack.tile === tile && !isTaken(level, index));
    const { dx, dz } = lookOf(move);
    const shift = isCrowded ? -0.42 : dz < 0 ? 0.14 : 0;
    this.#point(addAt(this.#stepArrows, at, isCrowded ? 0.55 : 1), at, dx, dz, shift);
  }

  #showStep({ rules }: RoguelikeState, { kind, from, to }: MachineStep): void {
    const [[fromX, , fromZ], at] = [above(rules, from), above(rules, to)];
    const [dx, dz] = [at[0] - fromX, at[2] - fromZ];
    const instance = addAt(this.#machineSteps, at);
    // Paler than the machine's own accent, to stand out on a red tile.
    instance.root.tint.set(mix(ACCENTS[kind], PALETTE.white, 0.4));
    // It keeps to the machine's side of the tile, unless it would be drawn over the machine there.
    this.#point(instance, at, dx, dz, dz < 0 ? -0.05 : -0.32);
  }

  /** Turns a mark to point one way, and has it nudge that way, `shift` tiles on from `at`. */
  #point(instance: Instance, [x, , z]: Vec3, dx: number, dz: number, shift: number): void {
    instance.root.rotation.y = Math.atan2(-dx, -dz);
    this.#arrows.push({ instance, at: [x + dx * shift, 0, z + dz * shift], dx, dz });
  }
}
