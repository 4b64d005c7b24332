import { isInLine, type Mark, marksOf, nappers, pagesOfLine, TILE } from '@out-of-order/games/printers';
import { arpeggio } from '../../../play/cues.ts';
import { eachOf } from '../../../play/mechanic-view.ts';
import { cycle, highest, jiggle, sin, type Vec3 } from '../../../stage/maths.ts';
import { PALETTE } from '../../../stage/palette.ts';
import { pitchOf } from '../../../stage/sound/music.ts';
import type { Sound } from '../../../stage/sound/speaker.ts';
import { type MatPart, MINT, mats } from '../models/nappers.ts';
import { Caption } from '../scene/caption.ts';
import { NapperActor } from '../scene/napper-actor.ts';
import { over } from '../scene/placement.ts';
import { archiveWords } from './archive-words.ts';
import { defineView } from './view.ts';

/** One for each place in a line, so that a long one is heard to climb. */
const SCALE = ['D5', 'F5', 'G5', 'A5', 'C6', 'D6', 'F6', 'G6'].map(pitchOf);
const YAWNS: Sound[] = SCALE.map((pitch) => [
  { wave: 'triangle', pitch: pitch / 2, slideTo: pitch, length: 0.12, volume: 0.2 },
  { wave: 'sine', pitch, delay: 0.11, length: 0.2, volume: 0.18 },
]);
const STAMPS: Sound[] = SCALE.map((pitch) => [
  { wave: 'noise', pitch: 700, length: 0.05, volume: 0.2 },
  { wave: 'triangle', pitch, length: 0.22, volume: 0.2 },
]);
const TAP: Sound = [{ wave: 'sine', pitch: 330, slideTo: 260, length: 0.09, volume: 0.22 }];
const KICK: Sound = [
  { wave: 'sine', pitch: 220, slideTo: 150, length: 0.16, volume: 0.18 },
  { wave: 'noise', pitch: 6000, length: 0.09, volume: 0.12 },
];
const CONGA = [TAP, TAP, TAP, KICK] as const;
const WELCOME: Sound = arpeggio([294, 440], 0.07, 0.16);
const SKITTLES: Sound = [
  { wave: 'noise', pitch: 1500, slideTo: 700, length: 0.14, volume: 0.3 },
  { wave: 'triangle', pitch: 880, slideTo: 220, length: 0.45, volume: 0.2 },
];
const SNORE: Sound = [{ wave: 'sawtooth', pitch: 110, slideTo: 165, length: 0.4, volume: 0.17, attack: 0.25 }];

export const nappersView = defineView(nappers, {
  createActor(shown, { props }) {
    const room = marksOf(shown.state.floor, 'm');
    const actors = eachOf(shown, (state) => state.nappers).map(
      (napper, index) => new NapperActor(napper, index, room[index % room.length] as Mark, props),
    );
    const lay = (kind: MatPart, at: Vec3) => {
      const mat = props.spawn(mats, { role: 'decal', staysOnFloor: true });
      mat.joint(kind === 'bed' ? 'carpet' : 'bed').visible = false;
      mat.root.position.set(...at);
      return mat.joint(kind);
    };
    const carpet = room.map((tile) => lay('carpet', over(tile, 0)));
    const beds = shown.state.nappers.map(({ bed }) => lay('bed', over(bed, 0)));
    const middle = (axis: 'x' | 'z'): number => room.reduce((sum, tile) => sum + tile[axis], 0) / room.length / TILE;
    const [offer, pointer] = [new Caption(props), new Caption(props)];
    let sinceGrown = Infinity;
    return {
      on: {
        'napper-woke': () => {
          sinceGrown = 0;
        },
        'napper-seated': (napper, pages) => actors[napper]?.sit(pages),
        'line-danced'(seat, beat) {
          if (cycle(CONGA, beat) !== KICK) return;
          shown.state.nappers.forEach((napper, index) => {
            if (isInLine(napper) && napper.seat === seat) actors[index]?.kick();
          });
        },
      },
      update(_blend, elapsed) {
        const { lines, rules, nappers: all } = shown.state;
        const longest = highest(lines.map(({ length }) => length));
        const pulse = props.diorama.isMotionReduced ? 0 : sin(props.clock * 5);
        sinceGrown += elapsed;
        for (const actor of actors) actor.update(elapsed);
        for (const mat of carpet) mat.opacity = longest > 0 ? 0.85 + pulse * 0.15 : 0.6;
        beds.forEach((mat, index) => {
          mat.opacity = all[index]?.status === 'napping' ? 1 : 0.2;
        });
        // What the line would clear if it came now.
        const size = longest > 0 ? 0.75 + longest * 0.04 + jiggle(sinceGrown) * 0.3 : 0;
        offer.update(`+${pagesOfLine(rules, longest)}`, [middle('x'), 1.9, middle('z')], size, MINT);
        pointer.update('v', [middle('x'), 1.05 + pulse * 0.1, middle('z')], size * 1.2, MINT);
      },
    };
  },

  sounds({ nappers: all, players }, play) {
    const playByPlace = (sounds: readonly Sound[], index: number): void => {
      const napper = all[index];
      if (napper) play(sounds[Math.min(napper.place, sounds.length - 1)] as Sound, napper);
    };
    return {
      'napper-woke': (napper) => playByPlace(YAWNS, napper),
      'line-danced': (seat, beat) => play(cycle(CONGA, beat), players[seat]),
      'line-delivered': (seat) => play(WELCOME, players[seat]),
      'napper-seated': (napper) => playByPlace(STAMPS, napper),
      'napper-lost': (napper) => play(SKITTLES, all[napper]),
      'napper-dozed': (napper) => play(SNORE, all[napper]),
    };
  },

  card: {
    words: () => archiveWords.nappers,
    Picture: () => (
      <>
        <circle cx="20" cy="31" r="14" fill="#ffd0a8" />
        <path d="M6 27Q7 10 20 10t14 17z" fill={PALETTE.green} />
        <circle cx="7" cy="13" r="4" fill={PALETTE.white} />
        <path d="M12 33q3 3 5 0M23 33q3 3 5 0M35 4h9l-9 10h9" />
      </>
    ),
    isPresent: () => true,
  },
});
