import { dispatch } from '@out-of-order/engine';
import type { StallEvent, StallState } from '@out-of-order/games/bungeoppang';
import { effect, signal } from '@preact/signals';
import type { GameScene } from '../../../play/game-client.ts';
import { type Actor, eachOf, type Shown } from '../../../play/mechanic-view.ts';
import { Diorama } from '../../../stage/diorama.ts';
import { range } from '../../../stage/maths.ts';
import { arrangement, BAG_PLACES, CAMERA_PITCH, MOULD_WELLS, MOULDS_ACROSS, mouldAt } from '../layout.ts';
import type { Cast, Views } from '../mechanics/view.ts';
import { lid } from '../models/upgrades.ts';
import { BagActor } from './bag-actor.ts';
import { Props } from './props.ts';
import { QueueActor } from './queue-actor.ts';
import { buildRoom, type Setting } from './room.ts';
import { Snow } from './snow.ts';

interface Showing extends Cast {
  readonly run: Shown<StallState>;
  readonly day: string;
  /** Those of the run's mechanics. */
  readonly actors: readonly Actor[];
}

/** Draws what every stall has: the room, the bag and the queue. The rest is up to the mechanics' views. */
export class StallScene implements GameScene<StallState, StallEvent> {
  readonly diorama = new Diorama({
    yaw: 0,
    pitch: CAMERA_PITCH,
    sky: { colour: '#eef0ff', bounce: '#ffd2ac', power: 2.25 },
    sun: { colour: '#fff0d8', power: 1.35, from: [-0.6, 1.1, 0.35] },
  });

  readonly #views: Views;
  readonly #props = new Props(this.diorama);
  readonly #snow: Snow | undefined;
  readonly #isShopOpen = signal(false);
  #showing: Showing;

  constructor(state: StallState, views: Views, setting: Setting) {
    this.#snow = setting.isSnowing ? new Snow(this.diorama) : undefined;
    this.#views = views;
    this.diorama.setScenery(buildRoom(MOULD_WELLS, setting));
    this.diorama.aimSun([0, 0, 2], 10);
    effect(() => this.diorama.keepInView(...arrangement()[this.#isShopOpen.value ? 'shopView' : 'view']));
    this.#showing = this.#setUp({ state });
  }

  show(run: Shown<StallState>): void {
    this.#showing = this.#setUp(run);
  }

  react(event: StallEvent, subject: number, amount: number): void {
    for (const { on = {} } of this.#today().actors) dispatch(on, event, subject, amount);
  }

  end(): void {
    this.#showing.queue.close();
  }

  celebrate(): void {
    this.#props.celebrate([0, 1, 0], 4);
  }

  update(blend: number, elapsed: number): void {
    const { run, bag, queue, actors } = this.#today();
    this.#isShopOpen.value = Boolean(run.state.week?.offer.length);
    for (const actor of actors) actor.update?.(blend, elapsed);
    for (const part of [bag, queue, this.#snow, this.#props]) part?.update(elapsed);
  }

  /** Sets the stall up again if the state has gone on to another day, or was swapped for one of another size. */
  #today(): Showing {
    const { run, day } = this.#showing;
    if (nameDay(run.state) !== day) this.show(run);
    return this.#showing;
  }

  #setUp(run: Shown<StallState>): Showing {
    const props = this.#props;
    const { moulds, customers } = run.state;
    checkRoom('moulds', moulds.length, MOULD_WELLS);
    checkRoom('customers', customers.length, MOULDS_ACROSS);
    checkRoom('breads in the bag', run.state.bag.length, BAG_PLACES);
    props.clear();
    for (const well of range(MOULD_WELLS).slice(moulds.length))
      props.spawn(lid, { role: 'effect' }).root.position.set(...mouldAt(well));
    const bag = new BagActor(
      eachOf(run, (state) => state.bag),
      props,
    );
    const cast: Cast = { props, bag, queue: new QueueActor(run, props) };
    return { ...cast, run, day: nameDay(run.state), actors: this.#views.createActors(run, cast) };
  }
}

function nameDay({ week, moulds, bag, customers }: StallState): string {
  return `${week?.day} ${moulds.length} ${bag.length} ${customers.length}`;
}

/** The stove, the counter and the bag are of one size, and what did not fit on them could not be seen. */
function checkRoom(things: string, count: number, room: number): void {
  if (count > room) throw new RangeError(`The stall has room for ${room} ${things}, and this run has ${count}.`);
}
