import type { Atmosphere } from '../../office/atmosphere.ts';
import { Gait } from '../../office/people/gait.ts';
import { type PersonPart, person } from '../../office/people/person.ts';
import { SPRAYS } from '../../office/sprays.ts';
import type { Instance, Joint } from '../../stage/instance.ts';
import type { Kit } from '../../stage/kit/kit.ts';
import { cos, occurrences, sin, type Vec2 } from '../../stage/maths.ts';
import type { PosedMaterial } from '../../stage/pose-texture.ts';
import type { Move, Room, Worker } from './room.ts';
import { rim, shell } from './shell.ts';
import { type PrinterMood, posePrinter, type SmallPrinterPart, smallPrinter } from './small-printer.ts';
import { ANGLE, CHIN_DOWN, type Storey } from './storeys.ts';

const WORKER_SIZE = 1.08;

/** One storey of the tower, with all that moves in it. In the dark it stands still, and only blinks. */
export class DepartmentActor {
  readonly #atmosphere: Atmosphere;
  readonly #storey: Storey;
  readonly #room: Instance<string>;
  readonly #printer: Instance<SmallPrinterPart> | undefined;
  readonly #moves: Move[] = [];
  readonly #workers: { worker: Worker; body: Instance<PersonPart>; gait: Gait; shadow: Joint }[];
  #time = 0;

  constructor(atmosphere: Atmosphere, material: PosedMaterial, storey: Storey, room: Room) {
    this.#atmosphere = atmosphere;
    this.#storey = storey;
    const options = { role: 'effect', material } as const;
    this.#room = atmosphere.spawn<string>((kit) => this.#build(kit, room), options);
    this.#place(this.#room.root, [0, 0]);
    this.#workers = room.workers.map((worker) => {
      const body = atmosphere.spawn<PersonPart>((kit) => person(kit, worker.plan(kit)), options);
      body.root.scale.setScalar(WORKER_SIZE);
      return { worker, body, gait: new Gait(body, ANGLE.yaw), shadow: this.#shade(worker.at, [0.6, 0.6]) };
    });
    if (!room.printer) return;
    this.#printer = atmosphere.spawn(smallPrinter, options);
    this.#printer.root.rotation.y = 0.3;
    this.#place(this.#printer.root, room.printer);
    this.#shade(room.printer, [1.1, 1]);
  }

  update(mood: PrinterMood, isChosen: boolean, elapsed: number): void {
    const isLit = mood !== 'asleep';
    if (isLit) this.#time += elapsed;
    const time = this.#time;
    this.#room.joint('rim').visible = isChosen;
    for (const [index, move] of this.#moves.entries()) move(this.#room.joint(`${index}`), time, mood === 'working');
    for (const { worker, body, gait, shadow } of this.#workers) {
      const [reach, pace] = worker.stroll ?? [0, 0];
      const at = [worker.at[0] + sin(time * pace) * reach, worker.at[1]] as const;
      gait.update(isLit ? cos(time * pace) * reach * pace : 0, 0, elapsed);
      this.#place(body.root, at, body.root.position.y);
      this.#place(shadow, at);
      if (isLit) worker.act?.(body, time);
      body.joint('head').rotation.x += CHIN_DOWN;
    }
    if (!this.#printer) return;
    posePrinter(this.#printer, mood, time);
    const { x, y, z } = this.#printer.root.position;
    if (mood === 'broken') this.#atmosphere.puffs.emit(SPRAYS.wisp, occurrences(6, elapsed), x, y + 1.5, z);
  }

  #build(kit: Kit<string>, room: Room): void {
    shell(kit, this.#storey, room);
    kit.part('rim', [0, 0, 0], () => rim(kit, this.#storey));
    room.furnish({
      kit,
      put: (at, shade, build, pose) => {
        this.#shade(at, shade);
        kit.group({ ...pose, at: [at[0], 0, at[1]] }, build);
      },
      moving: (pivot, build, move) => kit.part(`${this.#moves.push(move) - 1}`, pivot, build),
    });
  }

  #shade(at: Vec2, [width, depth]: Vec2): Joint {
    const { root } = this.#atmosphere.shadows.add();
    root.scale.set(width / 2 + 0.25, 1, depth / 2 + 0.25);
    this.#place(root, at);
    return root;
  }

  #place({ position }: Joint, [x, z]: Vec2, height = 0): void {
    position.set(x - this.#storey.width, this.#storey.y + height, z);
  }
}
