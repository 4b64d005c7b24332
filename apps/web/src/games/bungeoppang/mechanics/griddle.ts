import { type Filling, griddle } from '@out-of-order/games/bungeoppang';
import { arpeggio } from '../../../play/cues.ts';
import { eachOf } from '../../../play/mechanic-view.ts';
import type { Sound, Tone } from '../../../stage/sound/speaker.ts';
import { NOPE, rustle } from '../audio/sounds.ts';
import { arrangement, mouldAt } from '../layout.ts';
import { MouldActor } from '../scene/mould-actor.ts';
import { UtensilsActor } from '../scene/utensils-actor.ts';
import { defineView } from './view.ts';

const CLINK: Sound = [{ wave: 'triangle', pitch: 600, slideTo: 480, length: 0.05, volume: 0.23 }];
const POUR: Sound = [
  ...[0, 0.06, 0.12].map(
    (delay): Tone => ({
      wave: 'sine',
      pitch: 240 + delay * 900,
      slideTo: 420 + delay * 900,
      delay,
      length: 0.06,
      volume: 0.1,
    }),
  ),
  { wave: 'noise', pitch: 6000, delay: 0.08, length: 0.45, volume: 0.1, attack: 0.05 },
];
const PLOP: Sound = [
  { wave: 'sine', pitch: 460, slideTo: 140, length: 0.1, volume: 0.25 },
  { wave: 'noise', pitch: 900, length: 0.05, volume: 0.09 },
];
const FLIP: Sound = [
  { wave: 'noise', pitch: 700, slideTo: 2600, length: 0.16, volume: 0.13, attack: 0.05 },
  { wave: 'square', pitch: 260, slideTo: 190, length: 0.04, volume: 0.08 },
  { wave: 'noise', pitch: 6500, delay: 0.36, length: 0.3, volume: 0.13 },
  { wave: 'sine', pitch: 150, slideTo: 90, delay: 0.36, length: 0.07, volume: 0.19 },
];
const BAGGED: Sound = [{ wave: 'sine', pitch: 330, slideTo: 660, length: 0.1, volume: 0.2 }, rustle(0.24), rustle(0.3)];
const BURN: Sound = [
  { wave: 'noise', pitch: 1800, slideTo: 250, length: 0.5, volume: 0.36 },
  { wave: 'sawtooth', pitch: 160, slideTo: 95, length: 0.35, volume: 0.11 },
];
const SCRAPE: Sound = [0, 0.1].map(
  (delay): Tone => ({ wave: 'noise', pitch: 1300, slideTo: 3200, delay, length: 0.08, volume: 0.4 }),
);
const BINNED: Sound = [rustle(0), { wave: 'sine', pitch: 140, slideTo: 60, delay: 0.26, length: 0.12, volume: 0.4 }];
const BAG_FULL: Sound = [...NOPE, rustle(0.05), rustle(0.12)];
const SPARKLE: Sound = arpeggio([1760, 2349], 0.06, 0.06);

/** Notes of the tune's chord. The quicker a filling cooks, the higher it rings. */
const BELL_PITCHES: Readonly<Record<Filling, number>> = { 'sweet-potato': 1175, 'red-bean': 1480, custard: 1760 };

/** A kitchen timer's bell, which means "press now". It is the griddle's longest and clearest note. */
function bell(filling: Filling = 'red-bean'): Sound {
  const pitch = BELL_PITCHES[filling];
  return [
    { wave: 'sine', pitch, length: 0.45, volume: 0.16 },
    { wave: 'sine', pitch: pitch * 2.76, length: 0.12, volume: 0.05 },
    { wave: 'noise', pitch: 5000, length: 0.015, volume: 0.14 },
  ];
}

export const griddleView = defineView(griddle, {
  createActor(shown, { props, bag }) {
    const moulds = eachOf(shown, (state) => state.moulds).map((mould, index) => new MouldActor(mould, index, props));
    const utensils = new UtensilsActor(shown.state.rules.fillings, props);
    return {
      on: {
        'filling-selected': (filling) => utensils.dipInto(filling),
        'batter-poured'(mould) {
          moulds[mould]?.pour();
          utensils.pourInto(mouldAt(mould));
        },
        'filling-added'(mould, filling) {
          moulds[mould]?.fill();
          utensils.dipInto(filling);
        },
        'bread-flipped': (mould, isPerfect) => moulds[mould]?.flip(isPerfect === 1),
        'perfect-moment': (mould) => moulds[mould]?.turnGolden(),
        'too-early': (mould) => moulds[mould]?.nudge(),
        'bread-bagged': (mould, bagPlace) => bag.receive(bagPlace, mouldAt(mould)),
        'bag-full'(mould) {
          moulds[mould]?.nudge();
          bag.jolt();
        },
        'bread-burnt': (mould) => moulds[mould]?.burn(),
        'mould-scraped': (mould) => moulds[mould]?.scrape(),
        'bread-binned': (bagPlace) => bag.send(bagPlace, [arrangement().bag[0], 0, arrangement().bag[2] + 4]),
      },
      update(_blend, elapsed) {
        for (const mould of moulds) mould.update(shown.state.rules, elapsed);
        utensils.update(shown.state.selected, elapsed);
      },
    };
  },

  sounds: ({ bag, moulds }, play) => ({
    'filling-selected': () => play(CLINK),
    'batter-poured': (mould) => play(POUR, mould),
    'filling-added': (mould) => play(PLOP, mould),
    'perfect-moment': (mould) => play(bell(moulds[mould]?.filling), mould),
    'bread-flipped': (mould, isPerfect) => play(isPerfect ? [...FLIP, ...SPARKLE] : FLIP, mould),
    'bread-bagged': (mould, bagPlace) => play(bag[bagPlace]?.isPerfect ? [...BAGGED, ...SPARKLE] : BAGGED, mould),
    'bread-burnt': (mould) => play(BURN, mould),
    'mould-scraped': (mould) => play(SCRAPE, mould),
    'too-early': (mould) => play(NOPE, mould),
    'bag-full': (mould) => play(BAG_FULL, mould),
    'bread-binned': (bagPlace) => play(BINNED, bagPlace),
    'nothing-to-bin': (bagPlace) => play(NOPE, bagPlace),
  }),
});
