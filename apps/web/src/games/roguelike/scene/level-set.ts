import type { Level, RoguelikeState } from '@out-of-order/games/roguelike';
import { isTaken } from '@out-of-order/games/roguelike';
import type { Vector3 } from 'three';
import type { Instance } from '../../../stage/instance.ts';
import type { Vec3 } from '../../../stage/maths.ts';
import { popIn } from '../../../stage/maths.ts';
import type { FilingPart } from '../models/filing-cabinet.ts';
import { above } from '../moves.ts';
import { MachineActor } from './machine-actor.ts';
import { OvertimeSet } from './overtime-set.ts';
import type { Props } from './props.ts';
import { addAt } from './props.ts';
import { SnackActor } from './snack-actor.ts';

const IN_THE_DARK = '#b0bdf0';
const UNDER_A_LAMP = '#ffd9a4';
/** A level springs up in a wave that takes this long to cross it. */
const WAVE_SECONDS = 0.06;
const SPRING_SECONDS = 0.16;

/** One level on stage: its cabinets, snacks, machines and exit. */
export class LevelSet {
  readonly level: Level;
  readonly snacks: readonly SnackActor[];
  readonly machines: MachineActor[];
  readonly overtime: OvertimeSet;
  readonly #cabinets: Instance<FilingPart>[] = [];
  readonly #columns: number;
  #age: number;

  constructor({ rules, level }: RoguelikeState, props: Props, { springsUp }: { springsUp: boolean }) {
    this.level = level;
    this.#columns = rules.columns;
    this.#age = springsUp ? 0 : Infinity;

    props.clearLevel();
    addAt(props.exitTiles, above(rules, level.exit));
    addAt(props.light, above(rules, level.exit), 1.8);
    level.walls.forEach((isWall, tile) => {
      const isMachine = tile === level.vending?.tile || level.enemies.some((enemy) => enemy.tile === tile);
      if (isWall && !isMachine) this.#addCabinet(above(rules, tile), props);
    });
    this.snacks = level.snacks.map((snack, index) => new SnackActor(snack, isTaken(level, index), rules, props));
    this.machines = level.enemies.map((enemy) => new MachineActor(enemy, rules, props));
    this.overtime = new OvertimeSet(level, rules, props);
  }

  update(player: Vector3, elapsed: number): void {
    this.overtime.update(elapsed);
    this.#age += elapsed;
    const sizeAt = ({ x }: Vector3): number => popIn((this.#age - (x / this.#columns) * WAVE_SECONDS) / SPRING_SECONDS);
    for (const { root } of this.#cabinets) root.scale.setScalar(sizeAt(root.position));
    for (const snack of this.snacks) {
      const isCovered = this.level.enemies.some(({ tile }) => tile === snack.tile);
      snack.update(sizeAt(snack.position), isCovered, elapsed);
    }
    for (const machine of this.machines) machine.update(sizeAt(machine.piece.position), player, elapsed);
  }

  #addCabinet(at: Vec3, props: Props): void {
    const hasLamp = this.#cabinets.length % 2 === 0;
    const cabinet = addAt(props.cabinets, at);
    cabinet.joint('body').tint.set(hasLamp ? UNDER_A_LAMP : IN_THE_DARK);
    cabinet.joint('lamp').visible = hasLamp;
    cabinet.joint('clutter').visible = !hasLamp;
    addAt(props.air.shadows, at, 0.85);
    if (hasLamp) addAt(props.light, [at[0] + 0.15, 0, at[2] + 0.25], 1.65);
    this.#cabinets.push(cabinet);
  }
}
