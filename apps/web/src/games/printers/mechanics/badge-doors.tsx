import { badgeDoors } from '@out-of-order/games/printers';
import { beeps } from '../../../play/cues.ts';
import { eachOf } from '../../../play/mechanic-view.ts';
import { PALETTE } from '../../../stage/palette.ts';
import type { Sound } from '../../../stage/sound/speaker.ts';
import { BADGES } from '../models/badge-doors.ts';
import { DoorActor } from '../scene/door-actor.ts';
import { words } from './sales-words.ts';
import { defineView } from './view.ts';

const BADGE_ACCEPTED: Sound = [
  ...beeps('sine', [1568, 2093], 0.07, 0.15),
  { wave: 'noise', pitch: 900, slideTo: 3000, delay: 0.04, length: 0.2, volume: 0.16, attack: 0.06 },
];
const PLATE_CLICK: Sound = [{ wave: 'sine', pitch: 2093, length: 0.06, volume: 0.13 }];
const DOOR_WARNING: Sound = [0, 0.2, 0.4].map((delay) => ({
  wave: 'triangle',
  pitch: 2637,
  delay,
  length: 0.08,
  volume: 0.16,
}));
const DOOR_THUD: Sound = [
  { wave: 'noise', pitch: 2400, slideTo: 700, length: 0.08, volume: 0.2, attack: 0.03 },
  { wave: 'triangle', pitch: 330, slideTo: 170, delay: 0.06, length: 0.11, volume: 0.26 },
];

export const badgeDoorsView = defineView(badgeDoors, {
  createActor(shown, { props }) {
    const { floor, rules } = shown.state;
    const doors = eachOf(shown, (state) => state.badgeDoors).map(
      (door) => new DoorActor(door, floor, rules.badgeDoors.warnedFor, props),
    );
    return {
      on: { 'door-opened': (door) => doors[door]?.open(), 'door-shut': (door) => doors[door]?.shut() },
      update(_blend, elapsed) {
        const { players, interns = [], colleagues = [] } = shown.state;
        const bodies = [...players, ...[...interns, ...colleagues].filter(({ status }) => status === 'running')];
        for (const door of doors) door.update(bodies, elapsed);
      },
    };
  },

  sounds(state, play) {
    const atDoor = (sound: Sound) => (door: number) => play(sound, state.badgeDoors[door]?.leaves[0]);
    return {
      'door-opened': atDoor(BADGE_ACCEPTED),
      'door-held': atDoor(PLATE_CLICK),
      'door-warned': atDoor(DOOR_WARNING),
      'door-shut': atDoor(DOOR_THUD),
    };
  },

  card: {
    words: () => words.badgeDoors,
    Picture: () => (
      <>
        <path d="M7 4h13v24H7zM28 4h13v24H28z" fill={BADGES[0].colour} />
        <rect x="9" y="33" width="30" height="12" rx="4" fill={BADGES[0].colour} />
        <g fill={PALETTE.white} stroke-width="2">
          <circle cx="13.5" cy="15" r="3.5" />
          <circle cx="34.5" cy="15" r="3.5" />
          <circle cx="24" cy="39" r="3.5" />
        </g>
      </>
    ),
    isPresent: ({ step }) => step > 0,
  },
});
