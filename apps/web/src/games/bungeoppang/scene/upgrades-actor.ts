import type { StallState, UpgradeName } from '@out-of-order/games/bungeoppang';
import type { Diorama } from '../../../stage/diorama.ts';
import type { Instance } from '../../../stage/instance.ts';
import { approach, range, sin } from '../../../stage/maths.ts';
import { COUNTER_BACK, MOST_MOULDS, MOULD_GAP, MOULDS_ACROSS, mouldAt } from '../layout.ts';
import { lid, trinkets, UPGRADE_NAMES } from '../models/upgrades.ts';

/** The upgrades that stand along the counter, and the lids on the moulds that are not yet bought. */
export class UpgradesActor {
  readonly #trinkets: Instance<UpgradeName>[];
  readonly #lids: Instance[];
  #clock = 0;

  constructor(diorama: Diorama) {
    const shelf = diorama.instanced(trinkets, { capacity: MOULDS_ACROSS, role: 'effect' });
    const lids = diorama.instanced(lid, { capacity: MOST_MOULDS, role: 'effect' });
    this.#trinkets = range(MOULDS_ACROSS).map(() => shelf.add());
    this.#lids = range(MOST_MOULDS).map(() => lids.add());
  }

  update({ moulds, week }: StallState, elapsed: number): void {
    this.#clock += elapsed;
    this.#lids.forEach(({ root }, index) => {
      root.visible = index >= moulds.length;
      root.position.set(...mouldAt(index));
    });
    this.#trinkets.forEach((trinket, index) => {
      const owned = week?.upgrades[index];
      const { root } = trinket;
      for (const name of UPGRADE_NAMES) trinket.joint(name).visible = name === owned;
      root.visible = owned !== undefined;
      root.position.set((index - 1) * MOULD_GAP, 0.2, COUNTER_BACK + 0.1);
      root.rotation.z = sin(this.#clock * 3 + index) * 0.06;
      root.scale.setScalar(owned ? approach(root.scale.x, 1.35, 7, elapsed) : 0);
    });
  }
}
