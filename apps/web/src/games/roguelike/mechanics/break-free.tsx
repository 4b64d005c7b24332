import { breakFree, distance } from '@out-of-order/games/roguelike';
import { SPRAYS } from '../../../office/sprays.ts';
import { PALETTE } from '../../../stage/palette.ts';
import type { Sound } from '../../../stage/sound/speaker.ts';
import { VIOLETS } from '../machine-colours.ts';
import { above } from '../moves.ts';
import { KICK_DELAY, THROW_SECONDS } from '../scene/piece.ts';
import { words } from '../words.ts';
import { defineView } from './view.ts';

/** A boot on metal, a whistle through the air, and the landing. */
const KICK: Sound = [
  { wave: 'square', pitch: 260, slideTo: 110, delay: KICK_DELAY, length: 0.1, volume: 0.16 },
  { wave: 'noise', pitch: 1600, delay: KICK_DELAY, length: 0.06, volume: 0.35 },
  { wave: 'sine', pitch: 1200, slideTo: 500, delay: KICK_DELAY + 0.05, length: THROW_SECONDS, volume: 0.14 },
  { wave: 'noise', pitch: 900, slideTo: 300, delay: KICK_DELAY + THROW_SECONDS, length: 0.14, volume: 0.35 },
];

export const breakFreeView = defineView(breakFree, {
  createActor(shown, { props, machines }) {
    let untilKick = Infinity;
    return {
      on: {
        'broke-free'() {
          untilKick = KICK_DELAY;
          const { rules, level, player } = shown.state;
          level.enemies.forEach(({ tile }, index) => {
            if (distance(rules, tile, player) === 1 && level.walls[tile] === 0) machines.at(index)?.awaitKick();
          });
        },
      },
      update(_blend, elapsed) {
        untilKick -= elapsed;
        if (untilKick > 0) return;
        untilKick = Infinity;
        props.puffs.emit(SPRAYS.poof, 8, ...above(shown.state.rules, shown.state.player, 0.2));
        props.diorama.shake(0.12);
      },
    };
  },

  sounds: (_state, play) => ({ 'broke-free': () => play(KICK) }),

  card: {
    words: () => words.features.breakFree,
    Picture: () => (
      <>
        <circle cx="37" cy="12" r="9" fill={VIOLETS.light} />
        <path d="M3 14h13v15q15 1 15 10v5H3z" fill={PALETTE.yellow} />
        <path d="M23 22l3-3M34 28l1-3" />
      </>
    ),
  },
});
