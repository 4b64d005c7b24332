import { lastLift } from '@out-of-order/games/roguelike';
import type { Decor } from '../../../../office/departments/decor.ts';
import type { Kit } from '../../../../stage/kit/kit.ts';
import { cycle } from '../../../../stage/maths.ts';
import type { View } from '../../mechanics/view.ts';
import { above } from '../../moves.ts';
import { addAt } from '../../scene/props.ts';
import { definePuzzleView } from './view.ts';

/** A plinth has an outline and fills its tile, so that anything on one reads as a wall. All is low, to hide no floor. */
function onPlinth(obstacle: (kit: Kit) => void): (kit: Kit) => void {
  return (kit) => {
    kit.box([0.92, 0.22, 0.88], '#aab4e6', { bevel: 0.04, ink: 0.025, even: true });
    kit.group({ at: [0, 0.22, 0], scale: [0.84, 0.6, 0.8] }, () => obstacle(kit));
  };
}

/** Stands a department's own things on a puzzle's walls. It goes by the one mechanic that every puzzle has. */
export function obstaclesView({ obstacles }: Decor): View {
  const models = obstacles.map(onPlinth) as [(kit: Kit) => void];
  return definePuzzleView(lastLift, {
    createActor({ state: { rules } }, { props, set }) {
      const walls = [...rules.floorPlan.join('')].flatMap((symbol, tile) => (symbol === '#' ? tile : []));
      // One stays a filing cabinet for the light of its lamp, where the lamp hides no floor.
      const lit = walls.findLast((tile) => walls.includes(tile - rules.columns)) ?? walls[0];
      for (const [index, tile] of walls.filter((each) => each !== lit).entries()) {
        props.stand(cycle(models, index), above(rules, tile));
        addAt(props.shadows, above(rules, tile), 0.85);
        set.leaveOutCabinet(tile);
      }
      return {};
    },
  });
}
