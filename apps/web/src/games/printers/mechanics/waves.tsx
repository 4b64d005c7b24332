import { STEPS_PER_SECOND } from '@out-of-order/engine';
import { type PrintersEvent, type PrintersState, TILE, waves } from '@out-of-order/games/printers';
import type { JSX } from 'preact';
import { SPRAYS } from '../../../office/sprays.ts';
import { arpeggio } from '../../../play/cues.ts';
import type { HudProps } from '../../../play/game-client.ts';
import { useWatched } from '../../../play/use-watched.ts';
import { clamp } from '../../../stage/maths.ts';
import { mix, PALETTE } from '../../../stage/palette.ts';
import type { Sound, Tone } from '../../../stage/sound/speaker.ts';
import { Drawing } from '../../../ui/widgets/icon.tsx';
import { words } from '../words.ts';
import { defineView } from './view.ts';
import './waves.css';

/** One beat of the countdown. It rises as the seconds run out. */
const beat = (secondsLeft: number): Sound => [
  { wave: 'square', pitch: 330 + 330 / secondsLeft, length: 0.2, volume: 0.14 },
  { wave: 'sine', pitch: 110, slideTo: 55, length: 0.22, volume: 0.4 },
];
const SIREN: Sound = [0, 0.42, 0.84].map(
  (delay): Tone => ({ wave: 'sawtooth', pitch: 440, slideTo: 990, delay, length: 0.55, volume: 0.16, attack: 0.25 }),
);
/** The siren runs down. */
const LULL: Sound = [{ wave: 'triangle', pitch: 880, slideTo: 220, length: 1.1, volume: 0.22, attack: 0.05 }];
const CLEARED: Sound = arpeggio([784, 784, 784, 1047], 0.12, 0.2);

/** A ripple crosses the floor in this many seconds. */
const RIPPLE_LASTS = 0.8;
/** Dim and cool, so that red and amber warnings stand out all the more. */
const RUSH_LIGHT = '#50508c';
/** The light changes over this many steps, a tenth at a time. */
const LIGHT_FADES_FOR = STEPS_PER_SECOND;

export const wavesView = defineView(waves, {
  createActor(shown, { props }) {
    const { root } = props.ring(PALETTE.amber);
    let age = RIPPLE_LASTS;
    const ripple = (colour: string): void => {
      root.tint.set(colour);
      age = 0;
    };
    return {
      on: {
        'wave-announced': () => ripple(PALETTE.amber),
        'wave-neared': () => ripple(PALETTE.amber),
        'wave-began'() {
          ripple(PALETTE.red);
          props.diorama.shake(0.12);
        },
        'wave-cleared'() {
          ripple(PALETTE.green);
          for (const { x, z } of shown.state.printers) props.confetti.emit(SPRAYS.confetti, 10, x / TILE, 1, z / TILE);
        },
      },
      update(_blend, elapsed) {
        const { floor, wave } = shown.state;
        const { columns, rows } = floor;
        age += elapsed;
        if (wave.status === 'rush' && age > RIPPLE_LASTS) ripple(PALETTE.red);
        const spread = age / RIPPLE_LASTS;
        root.visible = spread < 1 && !props.diorama.isMotionReduced;
        root.position.set(columns / 2, 0.01, rows / 2);
        root.scale
          .set(1, 0, 1)
          .multiplyScalar(0.6 * Math.hypot(columns, rows) * spread)
          .setY(1);
        root.opacity = (1 - spread) * 0.9;
      },
    };
  },

  sounds: ({ wave }, play) => ({
    'wave-announced': () => play(beat(wave.timer / STEPS_PER_SECOND)),
    'wave-neared': (_wave, secondsLeft) => play(beat(secondsLeft)),
    'wave-began': () => play(SIREN),
    'wave-ended': () => play(LULL),
    'wave-cleared': () => play(CLEARED),
  }),

  card: { words: () => words.waves.card, Picture: Beacon, isPresent: ({ wave }) => wave.status !== 'calm' },
});

/** The room's light, which dips at the end of a warning and recovers at the end of the rush. */
export function underWave(light: string, { wave }: PrintersState): string {
  if (wave?.status !== 'announced' && wave?.status !== 'rush') return light;
  const left = Math.round(10 * clamp(wave.timer / LIGHT_FADES_FOR)) / 10;
  return mix(light, RUSH_LIGHT, 0.42 * (wave.status === 'rush' ? left : 1 - left));
}

function Beacon(): JSX.Element {
  return (
    <>
      <path d="M24 3v4M7 10l3 3M41 10l-3 3" />
      <path d="M12 36V25a12 12 0 0 1 24 0v11z" fill={PALETTE.red} />
      <path d="M19 28v-3q0-4 4-5" stroke={PALETTE.white} />
      <rect x="7" y="36" width="34" height="8" rx="3" fill={PALETTE.steel} />
    </>
  );
}

function Tick(): JSX.Element {
  return (
    <>
      <circle cx="24" cy="24" r="19" fill={PALETTE.white} />
      <path d="M15 25l6 6 12-13" stroke-width="5" />
    </>
  );
}

/** Where the run is in its wave, and for how many seconds more. It is always there, so it is never a surprise. */
export function WaveBulletin({ session }: HudProps<PrintersState, PrintersEvent>): JSX.Element | null {
  const phase = useWatched(session, ({ wave }) =>
    wave?.status === 'lull' && wave.isCleared ? 'cleared' : wave?.status,
  ).value;
  const number = useWatched(session, ({ wave }) => wave?.number ?? 0).value;
  const secondsLeft = useWatched(session, ({ wave, rules }) => {
    const warning = wave?.status === 'calm' ? rules.waves?.warnedFor : 0;
    return Math.ceil(((wave?.timer ?? 0) + (warning ?? 0)) / STEPS_PER_SECOND);
  }).value;
  const sharesSlot = useWatched(session, ({ happening }) => happening !== undefined).value;
  if (!phase) return null;
  const { next, coming, rush, lull, cleared } = words.waves;
  const text = { calm: next(number), announced: coming(number), rush: rush(number), lull, cleared }[phase];
  return (
    <div class="wave" data-phase={phase} data-shares-slot={String(sharesSlot)}>
      <p class="tag" key={phase} aria-hidden="true">
        <Drawing>{phase === 'cleared' ? <Tick /> : <Beacon />}</Drawing>
        {text}
        <b key={phase === 'announced' && secondsLeft} translate={false}>
          {secondsLeft}
        </b>
      </p>
      {/* The seconds are left out, or a screen reader would never stop talking. */}
      <p class="unseen" aria-live="polite">
        {text}
      </p>
    </div>
  );
}
