import { pigeons } from '@out-of-order/games/bungeoppang';
import type { JSX } from 'preact';
import { onFace } from '../../../office/people/face.ts';
import { SPRAYS } from '../../../office/sprays.ts';
import { PI, range, SIDES } from '../../../stage/maths.ts';
import { PALETTE } from '../../../stage/palette.ts';
import type { Sound } from '../../../stage/sound/speaker.ts';
import { customerAt } from '../layout.ts';
import type { Twist } from '../lunches/twist.ts';
import { lunchWords } from '../lunches/words.ts';
import { customer } from '../models/customers.ts';
import { defineView } from './view.ts';

const FEATHERS = '#a9b4d2';
const COAT = '#c9a066';
const MOULT = { ...SPRAYS.glint, colours: [FEATHERS, PALETTE.white] };

const COO: Sound = [
  { wave: 'sine', pitch: 300, slideTo: 410, length: 0.14, volume: 0.26, attack: 0.04 },
  { wave: 'sine', pitch: 400, slideTo: 270, delay: 0.16, length: 0.3, volume: 0.26, attack: 0.04 },
];
const WINGS: Sound = range(5).map((beat) => ({
  wave: 'noise',
  pitch: 900 + 150 * beat,
  delay: 0.4 + beat * 0.08,
  length: 0.05,
  volume: 0.26 - 0.03 * beat,
}));

/** The disguise is a raincoat and a hat. */
const PIGEON = customer({
  skin: FEATHERS,
  hair: '#8894ba',
  hairstyle: 'short',
  shirt: COAT,
  outfit(kit) {
    kit.hoop(0.22, 0.1, '#5fae9f', { at: [0, 0.92, 0.03], pitch: PI / 2 });
    for (const side of SIDES)
      kit.box([0.16, 0.3, 0.05], '#e0be86', { at: [side * 0.13, 0.56, 0.27], roll: -side * 0.4 });
  },
  hat(kit) {
    onFace(kit, 0, -0.33, () => {
      kit.cylinder(0.19, 0.42, PALETTE.amber, { at: [0, 0, -0.06], pitch: PI / 2 + 0.5, top: 0.01, ink: 0.018 });
      kit.ball(0.07, PALETTE.white, { at: [0, 0.13, 0.05], scale: [1.4, 0.8, 1] });
    });
    kit.group({ at: [0.04, 0.3, -0.04], pitch: -0.3, roll: -0.2 }, () => {
      kit.cylinder(0.36, 0.03, COAT);
      kit.cylinder(0.21, 0.2, COAT, { top: 0.18 });
      kit.cylinder(0.215, 0.07, PALETTE.walnut, { at: [0, 0.03, 0] });
    });
  },
});

const Pigeon = (): JSX.Element => (
  <>
    <path d="M8 44q0-14 6-20a12 12 0 1 1 22-4q4 12 2 24z" fill={FEATHERS} />
    <path d="M34 13l11 6-11 4z" fill={PALETTE.amber} />
    <path d="M27 15v1" stroke-width="5" />
  </>
);

export const pigeonsTwist: Twist = {
  view: defineView(pigeons, {
    createActor(_shown, { props, queue }) {
      const moult = (place: number): void => props.puffs.emit(MOULT, 10, ...customerAt(place, 1.2));
      return { ...queue.draw(pigeons.name, [PIGEON]), on: { 'pigeon-cooed': moult, 'pigeon-left': moult } };
    },
    sounds: (_state, play) => ({
      'pigeon-cooed': (place) => play(COO, place),
      'pigeon-left': (place) => play(WINGS, place),
    }),
    card: {
      words: () => lunchWords.pigeons,
      Picture: Pigeon,
      isPresent: ({ customers }) => customers.some(({ kind }) => kind === pigeons.name),
    },
  }),
};
