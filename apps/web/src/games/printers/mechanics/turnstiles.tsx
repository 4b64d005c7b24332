import { type Turnstile, turnstiles } from '@out-of-order/games/printers';
import { Quaternion } from 'three';
import { SPRAYS } from '../../../office/sprays.ts';
import { approach, clamp, jiggle, lerp, range, TAU } from '../../../stage/maths.ts';
import { PALETTE } from '../../../stage/palette.ts';
import type { Sound, Tone } from '../../../stage/sound/speaker.ts';
import { ARMS, AXLE, noEntry, turnstile, wayArrow } from '../models/turnstile.ts';
import { over } from '../scene/placement.ts';
import { Popup } from '../scene/popups.ts';
import type { Props } from '../scene/props.ts';
import { words } from './sales-words.ts';
import { defineView } from './view.ts';

const RATCHET: Sound = [
  ...range(3).map(
    (tooth): Tone => ({ wave: 'noise', pitch: 2200 + tooth * 500, delay: tooth * 0.04, length: 0.03, volume: 0.3 }),
  ),
  { wave: 'triangle', pitch: 660, slideTo: 880, delay: 0.12, length: 0.08, volume: 0.2 },
];
const REFUSAL: Sound = [
  { wave: 'noise', pitch: 900, length: 0.05, volume: 0.3 },
  { wave: 'square', pitch: 233, slideTo: 208, length: 0.22, volume: 0.13 },
];

const SIGN_SECONDS = 0.9;
const ARROWS = 5;
/** The arrows run between these two places along the way, in tiles from the arms. */
const ARROWS_RUN = [-1.6, 1.4] as const;

interface TurnstileActor {
  turn(): void;
  refuse(isPlayer: boolean): void;
  update(elapsed: number): void;
}

function createTurnstileActor(place: Turnstile, props: Props): TurnstileActor {
  const model = props.spawn(turnstile, { role: 'effect' });
  const arrows = range(ARROWS).map(() => props.spawn(wayArrow, { role: 'effect' }).root);
  const sign = new Popup(props.sign(noEntry));
  const [x, , z] = over(place, 0);
  const spin = new Quaternion();
  let [turns, shownTurns, sinceRefusal, signedFor] = [0, 0, Infinity, 0];
  model.root.position.set(x, 0, z);
  for (const root of [model.root, ...arrows]) root.rotation.y = Math.atan2(place.dx, place.dz);

  return {
    turn: () => turns++,
    refuse(isPlayer) {
      // A manager leans on it at every step.
      if (isPlayer || sinceRefusal > 0.6) sinceRefusal = 0;
      if (!isPlayer) return;
      signedFor = SIGN_SECONDS;
      props.puffs.emit(SPRAYS.bump, 4, x, 0.7, z);
    },
    update(elapsed) {
      shownTurns = approach(shownTurns, turns, 14, elapsed);
      sinceRefusal += elapsed;
      const rattle = jiggle(sinceRefusal);
      const isRefusing = sinceRefusal < 0.5;
      model
        .joint('arms')
        .rotation.setFromQuaternion(spin.setFromAxisAngle(AXLE, (shownTurns * TAU) / ARMS - rattle * 0.25));
      model.joint('lamps').tint.set(isRefusing ? PALETTE.amber : PALETTE.green);
      signedFor -= elapsed;
      sign.update(signedFor > 0 ? props.above(place, 2.1) : undefined, 1, elapsed);
      sign.root.rotation.setFromQuaternion(props.diorama.camera.quaternion);
      const travelled = props.diorama.isMotionReduced ? 0.5 : props.clock * 1.4;
      arrows.forEach((arrow, index) => {
        const share = ((index + travelled) / ARROWS) % 1;
        const along = lerp(...ARROWS_RUN, share);
        arrow.position.set(x + place.dx * along, 0, z + place.dz * along);
        const size = clamp(8 * Math.min(share, 1 - share));
        arrow.scale.set(size, 1, size);
      });
    },
  };
}

export const turnstilesView = defineView(turnstiles, {
  createActor(shown, { props }) {
    const actors = shown.state.turnstiles.map((place) => createTurnstileActor(place, props));
    return {
      on: {
        'turnstile-turned': (index) => actors[index]?.turn(),
        'turnstile-refused': (index, seat) => actors[index]?.refuse(seat >= 0),
      },
      update(_blend, elapsed) {
        for (const actor of actors) actor.update(elapsed);
      },
    };
  },

  sounds: (state, play) => ({
    'turnstile-turned': (index) => play(RATCHET, state.turnstiles[index]),
    'turnstile-refused'(index, seat) {
      if (seat >= 0) play(REFUSAL, state.turnstiles[index]);
    },
  }),

  card: {
    words: () => words.turnstiles,
    Picture: () => (
      <>
        <rect x="4" y="8" width="12" height="36" rx="4" fill={PALETTE.steel} />
        <path d="M16 16h27M16 16l9 12M16 16l14-11" stroke-width="4" />
        <path d="M22 35h10v-5l12 8-12 8v-5H22z" fill={PALETTE.green} stroke-width="2" />
      </>
    ),
    isPresent: ({ step }) => step > 0,
  },
});
