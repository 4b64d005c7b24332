import type { StallEvent, StallState } from '@out-of-order/games/bungeoppang';
import { hasWon } from '@out-of-order/games/bungeoppang';
import { effect } from '@preact/signals';
import type { GameScene } from '../../../play/game-client.ts';
import type { Shown } from '../../../play/mechanic-view.ts';
import { Diorama } from '../../../stage/diorama.ts';
import { range } from '../../../stage/maths.ts';
import { arrangement, CAMERA_PITCH, customerAt, MOST_MOULDS, MOULDS_ACROSS, mouldAt } from '../layout.ts';
import { CUSTOMER_MODELS } from '../models/customers.ts';
import { paperBag } from '../models/utensils.ts';
import { BagActor } from './bag-actor.ts';
import { MouldActor } from './mould-actor.ts';
import { Props } from './props.ts';
import { QueueActor } from './queue-actor.ts';
import { buildRoom } from './room.ts';
import { Snow } from './snow.ts';
import { STALL_SPRAYS } from './sprays.ts';
import { UpgradesActor } from './upgrades-actor.ts';
import { UtensilsActor } from './utensils-actor.ts';

interface Cast {
  readonly state: StallState;
  readonly moulds: readonly MouldActor[];
  readonly bag: BagActor;
  readonly queue: QueueActor;
}

/** Draws a run from its state, and turns its events into motion. */
export class StallScene implements GameScene<StallState, StallEvent> {
  readonly diorama = new Diorama({
    yaw: 0,
    pitch: CAMERA_PITCH,
    sky: { colour: '#eef0ff', bounce: '#ffd2ac', power: 2.25 },
    sun: { colour: '#fff0d8', power: 1.35, from: [-0.6, 1.1, 0.35] },
  });

  readonly #props = new Props(this.diorama);
  readonly #snow = new Snow(this.diorama);
  readonly #utensils = new UtensilsActor(this.diorama);
  readonly #upgrades = new UpgradesActor(this.diorama);
  readonly #bag = this.diorama.instanced(paperBag, { capacity: 1, role: 'effect' }).add();
  readonly #people = CUSTOMER_MODELS.map((model) => this.diorama.instanced(model, { capacity: 6, role: 'effect' }));
  #cast: Cast;

  constructor(state: StallState) {
    this.diorama.setScenery(buildRoom(MOST_MOULDS));
    this.diorama.aimSun([0, 0, 2], 10);
    effect(() => this.diorama.keepInView(...arrangement().view));
    this.#cast = this.#castFor(state);
  }

  show({ state }: Shown<StallState>): void {
    this.#props.clear();
    this.#cast = this.#castFor(state);
  }

  react(event: StallEvent, subject: number, amount: number): void {
    if (event === 'day-began') this.show(this.#cast);
    if (event === 'shop-opened') this.end();
    if (event === 'rush-began') this.diorama.shake(0.05);
    this.#reactAtGriddle(event, subject, amount);
    this.#reactAtCounter(event, subject, amount);
  }

  end(): void {
    const isWon = hasWon(this.#cast.state);
    this.#cast.queue.close(isWon);
    if (isWon)
      for (const place of range(4)) this.#props.coins.emit(STALL_SPRAYS.coins, 12, ...mouldAt(place + MOULDS_ACROSS));
  }

  celebrate(): void {
    this.#props.celebrate([0, 1, 0], 4);
  }

  update(_blend: number, elapsed: number): void {
    const { state, moulds, bag, queue } = this.#cast;
    for (const actor of [...moulds, bag, queue, this.#snow, this.#props]) actor.update(elapsed);
    this.#upgrades.update(state, elapsed);
    this.#utensils.update(state.selected, elapsed);
  }

  #reactAtGriddle(event: StallEvent, subject: number, amount: number): void {
    const { moulds, bag } = this.#cast;
    const mould = moulds[subject];
    switch (event) {
      case 'filling-selected':
        this.#utensils.dipInto(subject);
        break;
      case 'batter-poured':
        mould?.pour();
        this.#utensils.pourInto(mouldAt(subject));
        break;
      case 'filling-added':
        mould?.fill();
        this.#utensils.dipInto(amount);
        break;
      case 'bread-flipped':
        mould?.flip(amount === 1);
        break;
      case 'perfect-moment':
        mould?.sparkle();
        break;
      case 'bread-ready':
      case 'too-early':
        mould?.nudge();
        break;
      case 'bread-bagged':
        bag.receive(amount, mouldAt(subject));
        break;
      case 'bag-full':
        mould?.nudge();
        bag.jolt();
        break;
      case 'bread-burnt':
        mould?.burn();
        break;
      case 'mould-scraped':
        mould?.scrape();
        break;
      case 'bread-binned':
        bag.send(subject, [arrangement().bag[0], 0, arrangement().bag[2] + 4]);
        break;
    }
  }

  #reactAtCounter(event: StallEvent, subject: number, amount: number): void {
    const { queue, bag } = this.#cast;
    switch (event) {
      case 'customer-arrived':
        queue.welcome(subject);
        break;
      case 'bread-handed':
        bag.send(amount, customerAt(subject, 0.5));
        queue.at(subject)?.answer(true);
        break;
      case 'nothing-to-serve':
        queue.at(subject)?.answer(false);
        break;
      case 'order-completed':
        queue.at(subject)?.leave(true);
        this.#props.coins.emit(STALL_SPRAYS.coins, Math.ceil(amount / 50), ...mouldAt(subject));
        break;
      case 'customer-lost':
        queue.at(subject)?.leave(false);
        this.#props.puffs.emit(STALL_SPRAYS.soot, 6, ...customerAt(subject, 1.9));
        this.diorama.shake(0.04);
        break;
      case 'target-reached':
        this.celebrate();
        break;
    }
  }

  #castFor(state: StallState): Cast {
    return {
      state,
      moulds: state.moulds.map((mould, index) => new MouldActor(mould, index, state.rules, this.#props)),
      bag: new BagActor(state.bag, this.#bag, this.#props),
      queue: new QueueActor(state, this.#people),
    };
  }
}
