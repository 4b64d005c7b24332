import { berthOf, type Shelf, shelves, TILE } from '@out-of-order/games/printers';
import { SPRAYS } from '../../../office/sprays.ts';
import { beeps } from '../../../play/cues.ts';
import { eachOf } from '../../../play/mechanic-view.ts';
import type { Instance } from '../../../stage/instance.ts';
import { clamp, cycle, jiggle, lerp, occurrences, popIn, range, sin, type Vec3 } from '../../../stage/maths.ts';
import { PALETTE } from '../../../stage/palette.ts';
import type { Sound, Tone } from '../../../stage/sound/speaker.ts';
import { type BayPart, ENDS, LOADS, railTile, shelfBay, warningTile } from '../models/shelves.ts';
import type { Props } from '../scene/props.ts';
import { archiveWords } from './archive-words.ts';
import { defineView } from './view.ts';

/** A tram's bell. */
const BELL: Sound = [0, 0.22].flatMap((delay): Tone[] => [
  { wave: 'sine', pitch: 1175, delay, length: 0.45, volume: 0.16 },
  { wave: 'sine', pitch: 2820, delay, length: 0.15, volume: 0.05 },
]);
const RUMBLE: Sound = [
  { wave: 'noise', pitch: 260, slideTo: 420, length: 0.9, volume: 0.36, attack: 0.15 },
  ...range(7).map((tooth): Tone => ({ wave: 'noise', pitch: 1900, delay: tooth * 0.1, length: 0.03, volume: 0.16 })),
];
const BUMP: Sound = [
  { wave: 'sine', pitch: 150, slideTo: 60, length: 0.14, volume: 0.26 },
  { wave: 'noise', pitch: 900, length: 0.07, volume: 0.14 },
];
const EXCUSE_ME: Sound = beeps('triangle', [587, 587], 0.11, 0.2);

const LAMP_OFF = '#b9a68a';

export const shelvesView = defineView(shelves, {
  createActor(shown, { props }) {
    const actors = eachOf(shown, (state) => state.shelves).map((shelf) => new ShelfActor(shelf, props));
    return {
      on: {
        'shelf-stopped': (shelf) => actors[shelf]?.stop(),
        'shelf-waited': (shelf) => actors[shelf]?.stop(),
      },
      update(blend, elapsed) {
        const { stacks, rules } = shown.state;
        const { warnedFor, stepsPerTile } = rules.shelves;
        const warning = clamp(1 - stacks.swapsIn / warnedFor);
        const isSwapped = warning > 0 ? !stacks.isSwapped : stacks.isSwapped;
        shown.state.shelves.forEach((shelf, index) => {
          const place = shelf.place - shelf.way * clamp((shelf.rollsFor + 1 - blend) / stepsPerTile);
          actors[index]?.update(place, berthOf(shelf, isSwapped), warning || 1, elapsed);
        });
      },
    };
  },

  sounds: (state, play) => ({
    'shelves-announced': () => play(BELL),
    'shelves-swapped': () => play(RUMBLE),
    'shelf-waited': (shelf) => play(EXCUSE_ME, state.shelves[shelf]?.rail[0]),
    'shelf-stopped': (shelf) => play(BUMP, state.shelves[shelf]?.rail[0]),
  }),

  card: {
    words: () => archiveWords.shelves,
    Picture: () => (
      <>
        <path d="M2 43h44" />
        <path d="M4 12h25v23H4z" fill="#f2b566" />
        <path d="M11 18v11M17 18v11M23 18v11" />
        <path d="M10 38v.1M23 38v.1" stroke-width="7" />
        <path d="M34 14l12 10-12 10z" fill={PALETTE.amber} />
      </>
    ),
    isPresent: ({ stacks, rules }) => stacks.swapsIn <= rules.shelves.warnedFor,
  },
});

class ShelfActor {
  readonly #shelf: () => Shelf;
  readonly #props: Props;
  readonly #bays: readonly Instance<BayPart>[];
  /** One for each tile of the rail. */
  readonly #warnings: readonly Instance[];
  /** The way up the rail, as a turn about the vertical. */
  readonly #heading: number;
  #sinceStop = Infinity;

  constructor(shelf: () => Shelf, props: Props) {
    const { rail, length } = shelf();
    this.#shelf = shelf;
    this.#props = props;
    const [[fromX, , fromZ], [toX, , toZ]] = [this.#along(0), this.#along(1)];
    this.#heading = Math.atan2(toX - fromX, toZ - fromZ);
    const lay = (mark: Instance, index: number): Instance => {
      mark.root.position.set(...this.#along(index));
      mark.root.rotation.y = this.#heading;
      return mark;
    };
    for (const index of range(rail.length)) lay(props.mark(railTile), index);
    this.#warnings = range(rail.length).map((index) => lay(props.mark(warningTile), index));
    this.#bays = range(length).map((index) => {
      const bay = props.spawn(shelfBay, { role: 'actor' });
      for (const load of LOADS) bay.joint(load).visible = load === cycle(LOADS, index + (rail[0]?.tile ?? 0));
      bay.joint('near').visible = index === 0;
      bay.joint('far').visible = index === length - 1;
      return bay;
    });
  }

  stop(): void {
    const { place, length } = this.#shelf();
    this.#sinceStop = 0;
    for (const index of range(length)) this.#props.puffs.emit(SPRAYS.bump, 2, ...this.#along(place + index, 0.7));
  }

  /** `place` and `berth` are where it is and where it is bound, in tiles up the rail. `warning` grows from 0 to 1. */
  update(place: number, berth: number, warning: number, elapsed: number): void {
    const { clock, diorama, puffs } = this.#props;
    const way = Math.sign(berth - place);
    const isRolling = this.#shelf().rollsFor > 0;
    const liveliness = diorama.isMotionReduced ? 0 : 1;
    this.#sinceStop += elapsed;
    this.#bays.forEach((bay, index) => {
      const rattle = way === 0 ? 0 : sin(clock * 34 + index * 2) * 0.022 * warning * liveliness;
      bay.root.position.set(...this.#along(place + index));
      bay.root.rotation.set(0, this.#heading, rattle);
      bay.root.scale.y = 1 + jiggle(this.#sinceStop) * 0.1 * liveliness;
      for (const end of ENDS) {
        bay.joint(`${end}Crank`).rotation.z = place * 5;
        bay.joint(`${end}Lamp`).tint.set(way === 0 ? LAMP_OFF : PALETTE.amber);
        bay.joint(`${end}Lamp`).scale.setScalar(way === 0 ? 1 : 1.5 + sin(clock * 12) * 0.25 * liveliness);
      }
      if (isRolling) puffs.emit(SPRAYS.footDust, occurrences(6, elapsed), ...this.#along(place + index, 0.1));
    });
    this.#warn(place, berth, warning);
  }

  /** Arrows run out from the shelf over every tile that it will cross. */
  #warn(place: number, berth: number, warning: number): void {
    const { length } = this.#shelf();
    const way = Math.sign(berth - place);
    this.#warnings.forEach(({ root }, index) => {
      const ahead = way > 0 ? index - (place + length - 1) : place - index;
      root.visible = way !== 0 && ahead > 0 && ahead <= Math.abs(berth - place);
      root.scale.setScalar(popIn(warning * 8 - ahead * 0.5));
      root.rotation.y = this.#heading + (way > 0 ? 0 : Math.PI);
      root.opacity = lerp(0.6, 0.9, warning) + sin(ahead - this.#props.clock * 9) * 0.1;
    });
  }

  #along(tiles: number, height = 0): Vec3 {
    const [first, second] = this.#shelf().rail;
    if (!first || !second) throw new RangeError('A rail is at least two tiles long.');
    return [lerp(first.x, second.x, tiles) / TILE, height, lerp(first.z, second.z, tiles) / TILE];
  }
}
