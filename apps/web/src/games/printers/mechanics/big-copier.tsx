import {
  bigCopier,
  drawerOf,
  type Finale,
  type FinaleEvents,
  isBeaten,
  needOf,
  type Point,
} from '@out-of-order/games/printers';
import { SPRAYS } from '../../../office/sprays.ts';
import { beeps } from '../../../play/cues.ts';
import type { Actor } from '../../../play/mechanic-view.ts';
import { statureOf } from '../../../stage/camera-angle.ts';
import type { Joint } from '../../../stage/instance.ts';
import { clamp, popIn, range, SIDES, sin, type Vec3 } from '../../../stage/maths.ts';
import { PALETTE } from '../../../stage/palette.ts';
import type { Sound, Tone } from '../../../stage/sound/speaker.ts';
import { besideCopier } from '../copier/arm.ts';
import { CopierBar } from '../copier/bar.tsx';
import { COPIER_COLOURS, COPIER_HEIGHT, TORSO_SETBACK } from '../copier/body.ts';
import { CopierActor } from '../copier/copier-actor.ts';
import { goalOf, missingItemOf } from '../copier/goal.ts';
import { BURSTS_WITH } from '../copier/meltdown.ts';
import { COPIER_TUNE } from '../copier/tune.ts';
import { words } from '../copier/words.ts';
import { NEED_SIGNS, needSigns } from '../models/supply-badges.ts';
import { Caption } from '../scene/caption.ts';
import { over } from '../scene/placement.ts';
import { HoveringSign } from '../scene/popups.ts';
import type { Props } from '../scene/props.ts';
import { defineView } from './view.ts';

// A growl, with a modem's screech inside it.
const ROAR: Sound = [
  { wave: 'sawtooth', pitch: 110, slideTo: 73, length: 1.8, volume: 0.2, attack: 0.25 },
  { wave: 'sawtooth', pitch: 156, slideTo: 98, length: 1.8, volume: 0.14, attack: 0.25 },
  { wave: 'noise', pitch: 500, slideTo: 1800, length: 1.5, volume: 0.26, attack: 0.3 },
  ...beeps('square', [1650, 2100, 1300, 2250, 1650, 980], 0.13, 0.05),
];
const POWER_DOWN: Sound = [
  { wave: 'sawtooth', pitch: 620, slideTo: 70, length: 0.6, volume: 0.16 },
  { wave: 'sine', pitch: 1760, delay: 0.3, length: 0.5, volume: 0.2 },
  { wave: 'sine', pitch: 2637, delay: 0.4, length: 0.6, volume: 0.16 },
];
const SLAM: Sound = [
  { wave: 'noise', pitch: 900, slideTo: 300, length: 0.14, volume: 0.45 },
  { wave: 'sawtooth', pitch: 90, slideTo: 440, delay: 0.1, length: 0.5, volume: 0.14, attack: 0.3 },
];
const BLOW: Sound = [
  { wave: 'noise', pitch: 3600, slideTo: 900, length: 0.25, volume: 0.4 },
  { wave: 'sine', pitch: 200, slideTo: 55, length: 0.25, volume: 0.45 },
  { wave: 'triangle', pitch: 1130, length: 0.4, volume: 0.17 },
  { wave: 'sawtooth', pitch: 520, slideTo: 180, delay: 0.15, length: 0.6, volume: 0.13, attack: 0.06 },
];
const HIT: Sound = [
  { wave: 'sine', pitch: 190, slideTo: 60, length: 0.18, volume: 0.5 },
  { wave: 'noise', pitch: 5200, slideTo: 1500, length: 0.3, volume: 0.3 },
  ...beeps('square', [392, 277], 0.12, 0.1),
];
// Bolts fly, and a kettle comes to the boil.
const DEATH_THROES: Sound = [
  { wave: 'sawtooth', pitch: 90, slideTo: 880, length: 3, volume: 0.1, attack: 2.6 },
  { wave: 'sine', pitch: 900, slideTo: 2800, delay: 1.4, length: 1.6, volume: 0.1, attack: 1.4 },
  ...range(14).map(
    (bolt): Tone => ({
      wave: bolt % 2 ? 'noise' : 'triangle',
      pitch: 700 + ((bolt * 530) % 1900),
      slideTo: 300,
      delay: 0.3 + 2.5 * Math.sqrt(bolt / 14),
      length: 0.1,
      volume: 0.21,
    }),
  ),
];
// After the bang, the crown lands and a very small printer beeps.
const BURST: Sound = [
  { wave: 'noise', pitch: 1800, slideTo: 200, length: 1.1, volume: 0.44 },
  { wave: 'sine', pitch: 150, slideTo: 35, length: 0.7, volume: 0.41 },
  { wave: 'triangle', pitch: 2093, delay: 0.9, length: 0.5, volume: 0.15 },
  { wave: 'sine', pitch: 1319, delay: 1.45, length: 0.1, volume: 0.12 },
  { wave: 'sine', pitch: 1760, delay: 1.57, length: 0.14, volume: 0.12 },
];

/** Half the width of the copier, with its hands. */
const SPAN = 4.6;
const LOSS_SECONDS = 1.1;

export const bigCopierView = defineView(bigCopier, {
  createActor(shown, { props, heroes, printers }): Actor<FinaleEvents> {
    const copier = new CopierActor(shown, props);
    const guide = createGuide(props);
    const losses = heroes.map(() => ({ caption: new Caption(props), pages: 0, age: Infinity }));
    return {
      on: {
        'volley-fired': () => copier.spit(),
        'copies-thrown': () => copier.spit(),
        'copy-swallowed': () => copier.jolt(),
        'copier-opened': () => copier.jolt(),
        'copier-shut': () => copier.jolt(),
        'copier-struck'(_drawer, seat) {
          copier.flinch();
          heroes[seat]?.swingWrench();
        },
        'copier-beaten'() {
          for (const printer of printers) printer.mend();
        },
        'player-hit'(seat, pages) {
          const [player, loss] = [shown.state.players[seat], losses[seat]];
          if (!player || !loss) return;
          Object.assign(loss, { pages, age: 0 });
          heroes[seat]?.getHit();
          props.paper.emit(SPRAYS.paperBurst, pages, ...over(player, 0.9));
        },
      },
      update(_blend, elapsed) {
        copier.update(elapsed);
        guide(shown.state, elapsed);
        losses.forEach((loss, seat) => {
          loss.age += elapsed;
          const size = loss.pages > 0 && loss.age < LOSS_SECONDS ? 0.75 * popIn(loss.age * 5) : 0;
          const place = over(shown.state.players[seat] as Point, 2.2 + clamp(loss.age));
          loss.caption.update(`-${loss.pages}`, place, size, '#ff8a94');
        });
      },
    };
  },

  outline: ({ copier }, angle) =>
    SIDES.flatMap((side) => [
      besideCopier(copier, [side * 1.8, COPIER_HEIGHT * statureOf(angle), -TORSO_SETBACK]),
      besideCopier(copier, [side * SPAN, 4, -TORSO_SETBACK]),
      besideCopier(copier, [side * SPAN, 0, 0]),
    ]),

  Hud: CopierBar,

  music: {
    tune: COPIER_TUNE,
    tensionOf: ({ copier }) => (isBeaten(copier) ? undefined : clamp(copier.phase * 0.4 + copier.blows * 0.1)),
  },

  sounds: ({ copier, players }, play) => ({
    'copier-roared': () => play(ROAR, copier.mouth),
    'copier-opened': () => play(POWER_DOWN, drawerOf(copier)),
    'copier-shut': () => play(SLAM, drawerOf(copier)),
    'copier-struck': () => play(BLOW, drawerOf(copier)),
    'copier-beaten': () => play(DEATH_THROES),
    'copier-rattled': (secondsLeft) => secondsLeft === BURSTS_WITH && play(BURST),
    'player-hit': (seat) => play(HIT, players[seat]),
  }),

  card: {
    words: () => [words.name, words.cards.copier],
    Picture: () => (
      <>
        <path d="M11 14V4l6 5 4-6 4 6 6-5v10z" fill={COPIER_COLOURS.gold} />
        <path d="M5 14h38v30H5z" fill={COPIER_COLOURS.body} />
        <path d="M11 20l10 4-3 4h-6zM37 20l-10 4 3 4h6z" fill="#ffe95a" stroke-width="2" />
        <path d="M11 34h26l-4 6-4-5-5 5-5-5-4 5z" fill={PALETTE.white} stroke-width="2" />
      </>
    ),
  },
});

/** Points out the open drawer, with a ring that shrinks as its time runs out, and where to get what it needs. */
function createGuide(props: Props): (state: Finale, elapsed: number) => void {
  const sticker = new HoveringSign(props, needSigns, NEED_SIGNS);
  const time = props.ring(PALETTE.green).root;
  const atDrawer = props.dashedRing(PALETTE.green).root;
  const atSource = props.dashedRing(PALETTE.green).root;
  const lay = (ring: Joint, place: Vec3 | undefined, size: number): void => {
    ring.visible = place !== undefined;
    if (place) ring.position.set(...place);
    ring.scale.setScalar(size);
    ring.rotation.y = props.clock;
  };
  return (state, elapsed) => {
    const { copier, rules } = state;
    const goal = goalOf(state);
    const [x, , z] = over(drawerOf(copier), 0);
    const front: Vec3 | undefined = goal === 'bring' ? [x + 0.9, 0, z] : undefined;
    const source = goal && sourceOf(state);
    const bob = sin(props.clock * 6) * 0.06;
    sticker.update(front && needOf(state), x + 0.7, 1.75, z, elapsed, 1.35 + bob);
    lay(time, front, (1.3 * copier.timer) / rules.copier.opensFor);
    lay(atDrawer, front, 1.4);
    lay(atSource, source && over(source, 0), 1.25 + bob);
  };
}

function sourceOf(state: Finale): Readonly<Point> | undefined {
  const missing = missingItemOf(state);
  return missing === 'wrench' ? state.cabinets[0] : state.supplies?.shelves.find(({ item }) => item === missing);
}
