import { type Dart, type Point, paperVolleys, TILE } from '@out-of-order/games/printers';
import { SPRAYS } from '../../../office/sprays.ts';
import { eachOf } from '../../../play/mechanic-view.ts';
import type { Instance } from '../../../stage/instance.ts';
import { clamp, range, sin } from '../../../stage/maths.ts';
import { PALETTE } from '../../../stage/palette.ts';
import type { Sound, Tone } from '../../../stage/sound/speaker.ts';
import { CHEVRON_GAP, LANE_CHEVRONS, type LanePart, lane, paperDart } from '../copier/marks.ts';
import { words } from '../copier/words.ts';
import { over } from '../scene/placement.ts';
import type { Props } from '../scene/props.ts';
import { defineView } from './view.ts';

// Its rollers run up to speed.
const VOLLEY_WARNING: Sound = range(8).map(
  (click): Tone => ({ wave: 'square', pitch: 700 + click * 110, delay: click * 0.125, length: 0.07, volume: 0.13 }),
);
const WHOOSH: Sound = [
  { wave: 'sine', pitch: 260, slideTo: 90, length: 0.12, volume: 0.31 },
  { wave: 'noise', pitch: 6500, slideTo: 1400, length: 0.45, volume: 0.35 },
];
const CRUMPLE: Sound = [{ wave: 'noise', pitch: 3400, slideTo: 1800, length: 0.08, volume: 0.34 }];

export const paperVolleysView = defineView(paperVolleys, {
  createActor(shown, { props }) {
    const { copier, rules } = shown.state;
    const actors = eachOf(shown, ({ darts }) => darts).map((dart) => new DartActor(dart, copier.mouth, props));
    return {
      on: {
        'dart-landed'(index) {
          const dart = shown.state.darts[index];
          if (!dart) return;
          props.puffs.emit(SPRAYS.bump, 3, ...over(dart, 0.6));
          props.paper.emit(SPRAYS.strayPage, 2, ...over(dart, 0.7));
        },
      },
      update(blend) {
        for (const actor of actors) actor.update(blend, rules.volleys.markedFor);
      },
    };
  },

  sounds: ({ copier, darts }, play) => ({
    'volley-marked': () => play(VOLLEY_WARNING, copier.mouth),
    'volley-fired': () => play(WHOOSH, copier.mouth),
    'dart-landed': (dart) => play(CRUMPLE, darts[dart]),
  }),

  card: {
    words: ({ rules }) => words.cards.volleys(rules.copier.pagesPerHit),
    Picture: () => <path d="M44 6L4 22l13 6 3 14 7-9 10 6zM44 6L17 28" fill={PALETTE.white} />,
  },
});

class DartActor {
  readonly #dart: () => Dart;
  readonly #mouth: Readonly<Point>;
  readonly #lane: Instance<LanePart>;
  readonly #plane: Instance;

  constructor(dart: () => Dart, mouth: Readonly<Point>, props: Props) {
    this.#dart = dart;
    this.#mouth = mouth;
    this.#lane = props.spawn(lane, { role: 'decal', staysOnFloor: true });
    this.#plane = props.spawn(paperDart, { role: 'effect' });
    this.#lane.root.position.set(...over(mouth, 0));
  }

  /** The lane fills from the copier's end, and is full as the dart leaves. It is rubbed out behind the dart. */
  update(blend: number, markedFor: number): void {
    const { status, timer, fliesFor, velocityX, velocityZ } = this.#dart();
    const [track, { root: plane }] = [this.#lane, this.#plane];
    track.root.visible = status !== 'away';
    plane.visible = status === 'running';
    if (status === 'away') return;

    const stride = Math.hypot(velocityX, velocityZ) / TILE;
    const waited = status === 'marked' ? (markedFor - timer + blend) / markedFor : 1;
    const flown = status === 'running' ? Math.max(0, fliesFor - timer - 1 + blend) : 0;
    const [from, to] = [flown * stride, fliesFor * stride * clamp(waited * 7)];
    track.root.rotation.y = Math.atan2(velocityX, velocityZ);
    for (const part of ['bed', 'fill'] as const) {
      track.joint(part).position.z = from;
      track.joint(part).scale.z = (to - from) * (part === 'fill' ? waited : 1);
    }
    for (const index of range(LANE_CHEVRONS))
      track.joint(`chevron ${index}`).visible = index * CHEVRON_GAP >= from && (index + 1) * CHEVRON_GAP < to;

    const { x, z } = this.#mouth;
    plane.position.set(...over({ x: x + flown * velocityX, z: z + flown * velocityZ }, 0.6 + 1.1 * Math.exp(-from)));
    plane.rotation.set(0, track.root.rotation.y, sin(from * 1.5) * 0.3);
  }
}
