import type { StallState } from '@out-of-order/games/bungeoppang';
import { isWaiting } from '@out-of-order/games/bungeoppang';
import type { InstancedModel } from '../../../stage/instanced-model.ts';
import { chance } from '../../../stage/maths.ts';
import type { CustomerPart } from '../models/customers.ts';
import { modelIndexOf } from '../models/customers.ts';
import { CustomerActor } from './customer-actor.ts';

/** Everyone at the counter, and those still on their way out. */
export class QueueActor {
  readonly #state: StallState;
  readonly #instancedModels: readonly InstancedModel<CustomerPart>[];
  /** By place at the counter. */
  readonly #latest = new Map<number, CustomerActor>();
  readonly #onStage = new Set<CustomerActor>();

  constructor(state: StallState, instancedModels: readonly InstancedModel<CustomerPart>[]) {
    this.#state = state;
    this.#instancedModels = instancedModels;
    for (const instancedModel of instancedModels) instancedModel.clear();
    for (const [index, customer] of state.customers.entries()) if (isWaiting(customer)) this.welcome(index, false);
  }

  at(index: number): CustomerActor | undefined {
    return this.#latest.get(index);
  }

  welcome(index: number, walksUp = true): void {
    const { customers, rules } = this.#state;
    const customer = customers[index];
    const instancedModel = customer && this.#instancedModels[modelIndexOf(customer)];
    if (!customer || !instancedModel) return;
    const actor = new CustomerActor(customer, index, rules, instancedModel, walksUp);
    this.#latest.set(index, actor);
    this.#onStage.add(actor);
  }

  /** At closing time they cheer for as long as anyone watches, or else stomp off. */
  close(isWon: boolean): void {
    for (const actor of this.#onStage) actor.leave(isWon, isWon ? Infinity : chance(0.2, 0.8));
  }

  update(elapsed: number): void {
    for (const actor of this.#onStage) {
      actor.update(elapsed);
      if (!actor.isGone) continue;
      actor.instancedModel.remove(actor.instance);
      this.#onStage.delete(actor);
    }
  }
}
