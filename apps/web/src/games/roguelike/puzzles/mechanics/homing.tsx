import type { Enemy, PuzzleState } from '@out-of-order/games/roguelike';
import { distance, hasEscaped, homing, homingStep } from '@out-of-order/games/roguelike';
import type { Instance } from '../../../../stage/instance.ts';
import { lerp, range, sin } from '../../../../stage/maths.ts';
import { ACCENTS, VIOLETS } from '../../machine-colours.ts';
import { above } from '../../moves.ts';
import { momentOf } from '../../outlook.ts';
import { addAt } from '../../scene/props.ts';
import { dot } from '../models/fixtures.ts';
import { words } from '../words.ts';
import { definePuzzleView } from './view.ts';

const DOTS_TO_A_TILE = 3;
/** The last dot is where the machine would stop. */
const LAST_DOT_SIZE = 1.9;

/** The tiles that a machine would cross if the player stood still, its own first. */
export function trailOf(state: PuzzleState, { tile, stunnedFor }: Enemy): number[] {
  const trail = [tile];
  if (stunnedFor > 0 || state.level.walls[tile] === 1) return trail;
  for (let from = tile; distance(state.rules, from, state.player) > 1; from = trail.at(-1) as number) {
    const to = homingStep(state, from);
    if (to === from) break;
    trail.push(to);
  }
  return trail;
}

export const homingView = definePuzzleView(homing, {
  createActor(shown, { props }) {
    const model = props.copiesOf(dot, { role: 'effect' });
    let dots: { readonly instance: Instance; readonly size: number; readonly place: number }[] = [];
    let drawn: readonly [PuzzleState, moment: string] | undefined;

    function drawTrail(state: PuzzleState, enemy: Enemy, lane: number): typeof dots {
      const points = trailOf(state, enemy).map((tile) => above(state.rules, tile));
      const count = (points.length - 1) * DOTS_TO_A_TILE;
      return range(count).map((place) => {
        const along = (place + 1) / DOTS_TO_A_TILE;
        const [from = [0, 0, 0], to = from] = points.slice(Math.floor(along));
        const instance = addAt(model, [
          lerp(from[0], to[0], along % 1) + lane,
          0,
          lerp(from[2], to[2], along % 1) + lane,
        ]);
        instance.root.tint.set(ACCENTS[enemy.kind]);
        return { instance, place, size: place === count - 1 ? LAST_DOT_SIZE : 1 };
      });
    }

    return {
      update() {
        const { state } = shown;
        if (drawn?.[0] !== state || drawn[1] !== momentOf(state)) {
          drawn = [state, momentOf(state)];
          model.clear();
          // Each machine has a lane, so that two trails over one tile can both be seen.
          dots = hasEscaped(state)
            ? []
            : state.level.enemies.flatMap((enemy, index) => drawTrail(state, enemy, index * 0.14));
        }
        const ripple = props.diorama.isMotionReduced ? 0 : 0.18;
        for (const { instance, size, place } of dots)
          instance.root.scale.setScalar(size + ripple * sin(props.clock * 5 - place));
      },
    };
  },

  card: {
    words: () => words.features.homing,
    Picture: () => (
      <>
        <circle cx="34" cy="13" r="11" fill={VIOLETS.light} />
        <path d="M34 30v.1M34 41v.1M22 41v.1M9 41v.1" stroke-width="10" />
        <path d="M34 30v.1M34 41v.1M22 41v.1M9 41v.1" stroke-width="6" stroke={ACCENTS.vacuum} />
      </>
    ),
  },
});
