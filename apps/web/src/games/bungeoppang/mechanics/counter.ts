import { counter, PLAIN_KIND } from '@out-of-order/games/bungeoppang';
import { arpeggio } from '../../../play/cues.ts';
import type { Sound, Tone } from '../../../stage/sound/speaker.ts';
import { NOPE, rustle } from '../audio/sounds.ts';
import { customerAt, mouldAt } from '../layout.ts';
import type { CustomerModel } from '../models/customers.ts';
import { STALL_SPRAYS } from '../scene/sprays.ts';
import { defineView, type View } from './view.ts';

const DOORBELL: Sound = [740, 587].map(
  (pitch, note): Tone => ({ wave: 'triangle', pitch, delay: note * 0.14, length: 0.25, volume: 0.16 }),
);
const HANDED: Sound = [rustle(0)];
const REFUSAL: Sound = [330, 262].map(
  (pitch, note): Tone => ({ wave: 'triangle', pitch, delay: note * 0.11, length: 0.09, volume: 0.28 }),
);
const TILL_AND_COINS: Sound = [
  { wave: 'noise', pitch: 2500, length: 0.05, volume: 0.21 },
  ...[1976, 2637, 2349, 3136].map(
    (pitch, note): Tone => ({ wave: 'triangle', pitch, delay: 0.06 + note * 0.06, length: 0.22, volume: 0.1 }),
  ),
];
const STOMPING_OFF: Sound = [
  { wave: 'sawtooth', pitch: 190, slideTo: 110, length: 0.25, volume: 0.16 },
  ...[0.25, 0.45, 0.65].map(
    (delay): Tone => ({ wave: 'sine', pitch: 110, slideTo: 50, delay, length: 0.1, volume: 0.45 }),
  ),
];
const FANFARE: Sound = arpeggio([587, 740, 880, 1175, 1480], 0.08, 0.21);

/** `colleagues` are the customers who have no habits. */
export const counterViewOf = (colleagues: readonly CustomerModel[]): View =>
  defineView(counter, {
    createActor: (_shown, { props, bag, queue }) => ({
      ...queue.draw(PLAIN_KIND, colleagues),
      on: {
        'bread-handed'(place, bagPlace) {
          bag.send(bagPlace, customerAt(place, 0.5));
          queue.at(place)?.answer(true);
        },
        'nothing-to-serve': (place) => queue.at(place)?.answer(false),
        'order-completed'(place, points) {
          queue.at(place)?.leave(true);
          props.coins.emit(STALL_SPRAYS.coins, Math.ceil(points / 50), ...mouldAt(place));
        },
        'customer-lost'(place) {
          queue.at(place)?.leave(false);
          props.puffs.emit(STALL_SPRAYS.soot, 6, ...customerAt(place, 1.9));
          props.diorama.shake(0.04);
        },
        'target-reached': () => props.celebrate([0, 1, 0], 4),
      },
    }),

    sounds: (_state, play) => ({
      'customer-arrived': (place) => play(DOORBELL, place),
      'bread-handed': (place) => play(HANDED, place),
      'nothing-to-serve': (place) => play(REFUSAL, place),
      'nobody-there': (place) => play(NOPE, place),
      'order-completed': (place) => play(TILL_AND_COINS, place),
      'customer-lost': (place) => play(STOMPING_OFF, place),
      'target-reached': () => play(FANFARE),
    }),
  });
