import { lastLift } from '@out-of-order/games/roguelike';
import type { Decor } from '../../../../office/departments/decor.ts';
import { cycle } from '../../../../stage/maths.ts';
import type { View } from '../../mechanics/view.ts';
import { above } from '../../moves.ts';
import { addAt } from '../../scene/props.ts';
import { definePuzzleView } from './view.ts';

const IN_THE_DARK = '#c3cbf5';
/** Low enough to leave the tile behind in view. */
const HEIGHT = 0.72;

/** Stands a department's own things on a puzzle's walls. It goes by the one mechanic that every puzzle has. */
export function obstaclesView({ obstacles }: Decor): View {
  return definePuzzleView(lastLift, {
    createActor({ state: { rules } }, { props, set }) {
      const walls = [...rules.floorPlan.join('')].flatMap((symbol, tile) => (symbol === '#' ? tile : []));
      // One stays a filing cabinet for the light of its lamp, where the lamp hides no floor.
      const lit = walls.findLast((tile) => walls.includes(tile - rules.columns)) ?? walls[0];
      for (const [index, tile] of walls.filter((each) => each !== lit).entries()) {
        const { root } = props.stand(cycle(obstacles, index), above(rules, tile));
        root.tint.set(IN_THE_DARK);
        root.scale.y = HEIGHT;
        addAt(props.shadows, above(rules, tile), 0.85);
        set.leaveOutCabinet(tile);
      }
      return {};
    },
  });
}
