import { shelves } from '@out-of-order/games/roguelike';
import { SPRAYS } from '../../../../office/sprays.ts';
import { PALETTE } from '../../../../stage/palette.ts';
import type { Sound } from '../../../../stage/sound/speaker.ts';
import { above } from '../../moves.ts';
import { Piece } from '../../scene/piece.ts';
import { rollingShelf } from '../models/fixtures.ts';
import { words } from '../words.ts';
import { definePuzzleView } from './view.ts';

/** A rumble, and one wheel that wants oil. */
const ROLL: Sound = [
  { wave: 'noise', pitch: 450, slideTo: 700, length: 0.2, volume: 0.4 },
  { wave: 'sine', pitch: 1500, slideTo: 1900, delay: 0.06, length: 0.09, volume: 0.12 },
];

export const shelvesView = definePuzzleView(shelves, {
  createActor(shown, { props, set }) {
    const { rules, level } = shown.state;
    const drawn = level.shelves.map((tile) => {
      set.leaveOutCabinet(tile);
      return { piece: new Piece(above(rules, tile)), root: props.stand(rollingShelf, above(rules, tile)).root };
    });

    return {
      on: { 'shelf-pushed': (_shelf, tile) => props.paper.emit(SPRAYS.strayPage, 2, ...above(rules, tile, 0.6)) },
      update(_blend, elapsed) {
        drawn.forEach(({ piece, root }, index) => {
          const at = above(rules, shown.state.level.shelves[index] ?? 0);
          if (!piece.isBoundFor(at)) piece.hopTo(at);
          piece.update(elapsed);
          root.position.copy(piece.position);
          root.stretch(piece.wobble * 0.6);
        });
      },
    };
  },

  sounds: (_state, play) => ({ 'shelf-pushed': (_shelf, tile) => play(ROLL, tile) }),

  card: {
    words: () => words.features.shelves,
    Picture: () => (
      <>
        <path d="M13 41v.1M35 41v.1" stroke-width="9" />
        <path d="M7 14h34v22H7z" fill={PALETTE.blue} />
        <path d="M15 19v12M24 19v12M33 19v12" stroke={PALETTE.paper} stroke-width="5" />
        <rect x="4" y="6" width="40" height="8" rx="3" fill={PALETTE.yellow} />
      </>
    ),
  },
});
