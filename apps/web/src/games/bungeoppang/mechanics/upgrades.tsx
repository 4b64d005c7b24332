import { STEPS_PER_SECOND } from '@out-of-order/engine';
import { type StallState, upgrades as upgrade } from '@out-of-order/games/bungeoppang';
import type { Actor, Shown } from '../../../play/mechanic-view.ts';
import type { Kit } from '../../../stage/kit/kit.ts';
import { approach, sin } from '../../../stage/maths.ts';
import { PALETTE } from '../../../stage/palette.ts';
import { COUNTER_BACK, MOULD_GAP, MOULDS_ACROSS } from '../layout.ts';
import { TRINKETS } from '../models/upgrades.ts';
import { words } from '../words.ts';
import { type Cast, defineView, type View } from './view.ts';

const { features } = words;
const TRINKET_SIZE = 1.35;

/** An upgrade's card is read in the shop. */
export const UPGRADE_VIEWS: readonly View[] = [
  defineView(upgrade.moreMoulds, {
    createActor: onceBought(upgrade.moreMoulds, TRINKETS.moulds),
    card: {
      words: ({ rules: { upgrades } }) => features.moulds(upgrades.extraMoulds),
      Picture: () => (
        <>
          <circle cx="24" cy="24" r="20" fill={PALETTE.slate} />
          <path d="M24 14v20M14 24h20" stroke={PALETTE.white} stroke-width="6" />
        </>
      ),
    },
  }),
  defineView(upgrade.biggerBag, {
    createActor: onceBought(upgrade.biggerBag, TRINKETS.bag),
    card: {
      words: ({ rules: { upgrades } }) => features.bag(upgrades.extraBagPlaces),
      Picture: () => <path d="M8 8l5 4 6-4 5 4 5-4 6 4 5-4v36H8zM24 21v14M17 28h14" fill="#fff3d0" />,
    },
  }),
  defineView(upgrade.timer, {
    createActor: onceBought(upgrade.timer, TRINKETS.timer),
    card: {
      words: ({ rules: { upgrades, windows } }) =>
        features.timer(1 + upgrades.perfectLonger / (windows.lateAt - windows.perfectAt)),
      Picture: () => <path d="M24 4q15 8 16 26 0 14-16 14T8 30Q9 12 24 4zM9 27h30M24 27v-8" fill={PALETTE.paper} />,
    },
  }),
  defineView(upgrade.radio, {
    createActor: onceBought(upgrade.radio, TRINKETS.radio),
    card: {
      words: ({ rules: { upgrades, customers } }) =>
        features.radio(percentOf(upgrades.extraPatience, customers.patience)),
      Picture: () => (
        <>
          <rect x="4" y="17" width="40" height="26" rx="5" fill={PALETTE.teal} />
          <circle cx="17" cy="30" r="7" fill={PALETTE.paper} />
          <path d="M12 17L36 5M31 26h7M31 34h7" />
        </>
      ),
    },
  }),
  defineView(upgrade.tipJar, {
    createActor: onceBought(upgrade.tipJar, TRINKETS['tip-jar']),
    card: {
      words: ({ rules: { upgrades, prices } }) => features['tip-jar'](percentOf(upgrades.extraTip, prices.tip)),
      Picture: () => (
        <>
          <path d="M13 6h22v6q5 3 5 9v23H8V21q0-6 5-9z" fill="#d6f1ff" />
          <circle cx="24" cy="31" r="8" fill={PALETTE.yellow} />
        </>
      ),
    },
  }),
  defineView(upgrade.sign, {
    createActor: onceBought(upgrade.sign, TRINKETS.sign),
    card: {
      words: ({ rules: { upgrades } }) => features.sign(upgrades.timesAsBusy),
      Picture: () => <path d="M24 30v15M4 8h31l10 11-10 11H4zM12 19h18" fill={PALETTE.yellow} />,
    },
  }),
  defineView(upgrade.oil, {
    createActor: onceBought(upgrade.oil, TRINKETS.oil),
    card: {
      words: ({ rules: { upgrades } }) => features.oil(upgrades.burnsLater / STEPS_PER_SECOND),
      Picture: () => <path d="M20 3h8v11l8 8v23H12V22l8-8zM12 28h24v9H12z" fill="#cfe06a" />,
    },
  }),
  defineView(upgrade.gas, {
    createActor: onceBought(upgrade.gas, TRINKETS.gas),
    card: {
      words: ({ rules: { upgrades } }) => features.gas(upgrades.cooksSooner / STEPS_PER_SECOND),
      Picture: () => (
        <>
          <path d="M24 3q16 18 16 28a16 14 0 0 1-32 0Q8 21 24 3z" fill={PALETTE.blue} />
          <path d="M24 24q7 8 7 12a7 6 0 0 1-14 0q0-4 7-12z" fill={PALETTE.steel} stroke="none" />
        </>
      ),
    },
  }),
  defineView(upgrade.glaze, {
    createActor: onceBought(upgrade.glaze, TRINKETS.glaze),
    card: {
      words: ({ rules: { upgrades } }) => features.glaze(upgrades.extraForPerfect),
      Picture: () => <path d="M8 20h32v10q0 14-16 14T8 30zM26 20L40 4M8 26q5 8 10 0t11 2 11-2" fill="#ff8fb8" />,
    },
  }),
];

function percentOf(part: number, whole: number): number {
  return Math.round((100 * part) / whole);
}

/** What has been bought stands along the back of the counter, closer together the more there is. */
function onceBought(
  { name }: { readonly name: string },
  trinket: (kit: Kit) => void,
): (shown: Shown<StallState>, cast: Cast) => Actor {
  const model = (kit: Kit): void => {
    kit.detail = 1.6;
    kit.group({ ink: 0.02 }, () => trinket(kit));
  };
  return (shown, { props }) => {
    const bought = (): readonly string[] => shown.state.week?.upgrades ?? [];
    const { root } = props.spawn(model, { role: 'effect' });
    let clock = 0;
    // Only the newest grows into place.
    root.scale.setScalar(bought().at(-1) === name ? 0 : TRINKET_SIZE);
    return {
      update(_blend, elapsed) {
        const index = bought().indexOf(name);
        const gap = MOULD_GAP * Math.min(1, MOULDS_ACROSS / bought().length);
        clock += elapsed;
        root.visible = index >= 0;
        root.position.set(index * gap - MOULD_GAP, 0.2, COUNTER_BACK + 0.1);
        root.rotation.z = sin(clock * 3 + index) * 0.06;
        root.scale.setScalar(approach(root.scale.x, TRINKET_SIZE, 7, elapsed));
      },
    };
  };
}
