import { deniedStamp, type Finale, isBeaten, litButtonOf, type Stamp, TILE } from '@out-of-order/games/printers';
import { Vector3 } from 'three';
import { beeps } from '../../../play/cues.ts';
import type { Instance } from '../../../stage/instance.ts';
import { approach, clamp, jiggle, lerp, PI, popIn, sin } from '../../../stage/maths.ts';
import { PALETTE } from '../../../stage/palette.ts';
import type { Sound } from '../../../stage/sound/speaker.ts';
import { Arm, besideCopier } from '../copier/arm.ts';
import { COPIER_YAW } from '../copier/copier-actor.ts';
import { goalOf } from '../copier/goal.ts';
import { STAMP_INK, STAMP_SIZE, stampHand } from '../copier/hands.ts';
import { imprint, powerButton, powerSign, stampSquare } from '../copier/marks.ts';
import { sinceBurst } from '../copier/meltdown.ts';
import { COPIER_SPRAYS } from '../copier/sprays.ts';
import { words } from '../copier/words.ts';
import { over } from '../scene/placement.ts';
import { HoveringSign } from '../scene/popups.ts';
import type { Props } from '../scene/props.ts';
import { defineView } from './view.ts';

// The whistle of something heavy on its way down.
const STAMP_WARNING: Sound = [{ wave: 'sine', pitch: 2600, slideTo: 900, length: 1.05, volume: 0.16, attack: 0.5 }];
const THUD: Sound = [
  { wave: 'sine', pitch: 160, slideTo: 45, length: 0.3, volume: 0.6 },
  { wave: 'noise', pitch: 1100, slideTo: 300, length: 0.2, volume: 0.55 },
  { wave: 'square', pitch: 147, delay: 0.1, length: 0.3, volume: 0.1 },
];
const OUTRAGE: Sound = [
  ...beeps('sine', [1319, 1760], 0.07, 0.2),
  { wave: 'sawtooth', pitch: 130, slideTo: 330, delay: 0.12, length: 0.35, volume: 0.16, attack: 0.1 },
];

const UNLIT = '#857a9c';
const IMPRINT_SECONDS = 2.2;

export const deniedStampView = defineView(deniedStamp, {
  createActor(shown, { props }) {
    const { stamp, rules } = shown.state;
    const hand = new StampActor(shown.state, rules.stamp.halfWidth / TILE, props);
    const sign = new HoveringSign(props, powerSign, ['power']);
    const buttons = stamp.buttons.map((place) => {
      const button = props.spawn(powerButton, { role: 'effect' });
      button.root.position.set(...over(place, 0));
      return button;
    });
    return {
      on: { 'stamp-landed': () => hand.land(shown.state.stamp) },
      update(blend, elapsed) {
        const { state } = shown;
        const { landsIn, isProvoked } = state.stamp;
        const lit = litButtonOf(state);
        hand.update(state, state.stamp, landsIn > 0 ? 1 - (landsIn - blend) / rules.stamp.markedFor : 0, elapsed);
        buttons.forEach((button, index) => {
          const cap = button.joint('cap');
          const isLit = state.stamp.buttons[index] === lit;
          cap.tint.set(isLit ? PALETTE.green : UNLIT);
          cap.scale.y = approach(
            cap.scale.y,
            isLit && !isProvoked ? 1.3 + sin(props.clock * 6) * 0.25 : 0.35,
            18,
            elapsed,
          );
          button.root.rotation.y = props.diorama.yaw;
        });
        sign.update(goalOf(state) === 'tread' ? 'power' : undefined, ...over(lit ?? state.stamp, 1.3), elapsed, 1.2);
      },
    };
  },

  sounds: ({ stamp, players }, play) => ({
    'stamp-marked': () => play(STAMP_WARNING, stamp),
    'stamp-landed': () => play(THUD, stamp),
    'button-trodden': (seat) => play(OUTRAGE, players[seat]),
  }),

  card: {
    words: () => words.cards.stamp,
    Picture: () => (
      <>
        <path d="M19 27l1-10a7 7 0 1 1 8 0l1 10z" fill={PALETTE.walnut} />
        <path d="M6 27h36v11H6z" fill={PALETTE.wood} />
        <path d="M8 38h32v6H8z" fill={STAMP_INK} />
      </>
    ),
  },
});

/** The hand winds up by the copier's side for this share of the warning, so that it hides the floor only at the last. */
const WIND_UP = 0.68;
const RESTING_SIZE = 0.72;
const PRESSES_FOR = 0.18;
const RETURNS_FOR = 0.4;

class StampActor {
  readonly #props: Props;
  readonly #hand: Instance;
  readonly #square: Instance<'fill' | 'sign'>;
  readonly #imprint: Instance;
  readonly #arm: Arm;
  readonly #halfWidth: number;
  readonly #spot = new Vector3();
  #lift = 0;
  #sinceLanding = Infinity;

  constructor({ copier }: Finale, halfWidth: number, props: Props) {
    this.#props = props;
    this.#halfWidth = halfWidth;
    this.#hand = props.spawn(stampHand, { role: 'effect' });
    this.#imprint = props.mark(imprint);
    this.#square = props.spawn(stampSquare, { role: 'decal', staysOnFloor: true });
    this.#arm = new Arm(copier, 1, props);
  }

  land(stamp: Stamp): void {
    const { puffs, diorama } = this.#props;
    this.#sinceLanding = 0;
    this.#imprint.root.position.set(...over(stamp, 0));
    this.#imprint.root.rotation.y = diorama.yaw + 0.2;
    puffs.emit(COPIER_SPRAYS.dust, 16, ...over(stamp, 0.2));
    diorama.shake(0.22);
  }

  /** `waited` is the share of the warning that has passed. */
  update(state: Finale, stamp: Stamp, waited: number, elapsed: number): void {
    const square = this.#square;
    this.#sinceLanding += elapsed;
    square.root.visible = stamp.landsIn > 0;
    square.root.position.set(...over(stamp, 0));
    square.root.scale.setScalar(this.#halfWidth * popIn(waited * 7));
    square.joint('fill').scale.setScalar(waited);
    square.joint('sign').rotation.y = this.#props.diorama.yaw;
    this.#imprint.root.opacity = clamp(IMPRINT_SECONDS - this.#sinceLanding);
    this.#imprint.root.visible = this.#imprint.root.opacity > 0;

    const slack = state.copier.status === 'open' ? -0.6 : 0;
    const flail = isBeaten(state.copier) ? 1 + sin(this.#props.clock * 9) : 0;
    const lift = sinceBurst(state) >= 0 ? -0.9 : stamp.landsIn > 0 ? 1.4 : slack + flail;
    this.#lift = approach(this.#lift, lift, 9, elapsed);
    this.#swing(state, clamp((waited - WIND_UP) / (1 - WIND_UP)), stamp);
  }

  #swing({ copier }: Finale, out: number, stamp: Stamp): void {
    const { clock, diorama } = this.#props;
    const { root } = this.#hand;
    const back = 1 - clamp((this.#sinceLanding - PRESSES_FOR) / RETURNS_FOR);
    const share = Math.max(out, back);
    if (out > back) this.#spot.set(...over(stamp, 0));
    else this.#spot.copy(this.#imprint.root.position);
    const restingHeight = 2 + this.#lift + sin(clock * 2.3) * 0.12;
    root.position.set(...besideCopier(copier, [4.2, 0, -0.1])).lerp(this.#spot, sin((share * PI) / 2));
    root.position.y = restingHeight * (1 - share ** 3) + sin(share * PI) * 1.2;
    const size = lerp(RESTING_SIZE, (2 * this.#halfWidth) / STAMP_SIZE.width, share);
    root.stretch(-0.3 * jiggle(this.#sinceLanding), size);
    const tilt = 1 - share;
    root.rotation.set(
      -tilt * (0.25 + diorama.lean),
      lerp(COPIER_YAW, diorama.yaw, tilt),
      tilt * (0.1 + this.#lift * 0.15),
    );
    this.#arm.reach(
      this.#spot
        .set(0, STAMP_SIZE.height * size, 0)
        .applyEuler(root.rotation)
        .add(root.position),
    );
  }
}
