import type { Customer, StallState } from '@out-of-order/games/bungeoppang';
import { hasWon, isWaiting, patienceShare } from '@out-of-order/games/bungeoppang';
import type { Actor, Shown } from '../../../play/mechanic-view.ts';
import type { InstancedModel } from '../../../stage/instanced-model.ts';
import { chance, range } from '../../../stage/maths.ts';
import { MOULDS_ACROSS, mouldAt } from '../layout.ts';
import type { CustomerModel, CustomerPart } from '../models/customers.ts';
import { CustomerActor } from './customer-actor.ts';
import type { Props } from './props.ts';
import { STALL_SPRAYS } from './sprays.ts';

/** Everyone who is at the counter in the state that is shown, and those still on their way out. */
export class QueueActor {
  readonly #shown: Shown<StallState>;
  readonly #props: Props;
  readonly #modelsByKind = new Map<string, readonly InstancedModel<CustomerPart>[]>();
  /** By place at the counter. */
  readonly #latest = new Map<number, CustomerActor>();
  readonly #onStage = new Set<CustomerActor>();
  /** Those who had come before the scene was set up do not walk up again. */
  readonly #earlierArrivals: number;
  #isClosed = false;

  constructor(shown: Shown<StallState>, props: Props) {
    this.#shown = shown;
    this.#props = props;
    this.#earlierArrivals = shown.state.arrivals;
  }

  /** Says how a kind of customer looks. Most kinds need no more, so it gives their view an actor with nothing to do. */
  draw(kind: string, models: readonly CustomerModel[]): Pick<Actor, 'update'> {
    // They are built now, so that no frame waits for one in the middle of a day.
    this.#modelsByKind.set(
      kind,
      models.map((model) => this.#props.copiesOf(model, { role: 'effect' })),
    );
    return {};
  }

  at(place: number): CustomerActor | undefined {
    return this.#latest.get(place);
  }

  /** At closing time they cheer and throw coins for a target that was reached, or else stomp off. */
  close(): void {
    const isWon = hasWon(this.#shown.state);
    this.#followState();
    this.#isClosed = true;
    for (const actor of this.#onStage) actor.leave(isWon, isWon ? Infinity : chance(0.2, 0.8));
    if (!isWon) return;
    for (const column of range(MOULDS_ACROSS))
      this.#props.coins.emit(STALL_SPRAYS.coins, 12, ...mouldAt(column + MOULDS_ACROSS));
  }

  update(elapsed: number): void {
    this.#followState();
    for (const actor of this.#onStage) {
      actor.update(elapsed);
      if (!actor.isGone) continue;
      actor.instancedModel.remove(actor.instance);
      this.#onStage.delete(actor);
    }
  }

  #followState(): void {
    if (this.#isClosed) return;
    const { customers, rules } = this.#shown.state;
    for (const [place, customer] of customers.entries()) {
      const latest = this.#latest.get(place);
      if (!isWaiting(customer)) {
        latest?.leave(customer.status === 'served');
        continue;
      }
      const actor = latest?.serial === customer.serial && !latest.isLeaving ? latest : this.#welcome(customer, place);
      actor.patience = patienceShare(rules, customer);
    }
  }

  #welcome({ kind, serial }: Customer, place: number): CustomerActor {
    const models = this.#modelsByKind.get(kind) ?? [];
    const model = models[serial % models.length];
    if (!model) throw new RangeError(`There is a "${kind}" at the counter, but no view says how they look.`);
    const actor = new CustomerActor(serial, place, model, serial > this.#earlierArrivals);
    this.#latest.get(place)?.leave(false);
    this.#latest.set(place, actor);
    this.#onStage.add(actor);
    return actor;
  }
}
