import { damageAt, type RoguelikeState } from './arcade.ts';
import { fatalityOf, forecastMoves, turnEndings } from './forecast.ts';
import { foreseeToll, type Likelihood, NO_TOLL, type Toll } from './foresight.ts';
import { neighbour } from './grid.ts';
import { obstacleAt } from './night.ts';

/** What the floor tells the player about one tile. Its toll is that of ending the turn on it, or with its move. */
export interface Mark extends Toll {
  readonly tile: number;
  /** The move that steps onto it now, or that acts on what is there. */
  readonly move: number | undefined;
  /** Whether this turn can end so. */
  readonly endsTurn: boolean;
  /** Whether that ends the game. */
  readonly fatal: Likelihood;
}

/** The tiles that can be stepped to or that hurt. */
export function readMarks(state: RoguelikeState): Mark[] {
  const { rules, level, player } = state;
  const forecasts = forecastMoves(state);
  if (forecasts.length === 0) return [];
  const endings = markEndings(state);
  const markOn = (tile: number): Mark => {
    const damage = damageAt(state, tile);
    const outOfReach = { ...NO_TOLL, damage, worstDamage: damage, endsTurn: false, fatal: 'no' } as const;
    return endings.get(tile) ?? { ...outOfReach, tile, move: undefined };
  };
  const arrows = forecasts.map(({ to, change: _change, ...forecast }): Mark => {
    const { move, endsTurn, fatal } = forecast;
    if (to === player) return { ...forecast, tile: neighbour(rules, player, move) };
    return endsTurn || fatal === 'yes' ? { ...forecast, tile: to } : { ...markOn(to), move };
  });
  const others = Array.from(level.walls.keys()).filter(
    (tile) => !obstacleAt(level, tile) && !arrows.some((arrow) => arrow.tile === tile),
  );
  return [...arrows, ...others.map(markOn).filter(({ worstDamage }) => worstDamage > 0)];
}

/** Each tile on which this turn can end, by the way there that can cost most. */
function markEndings(state: RoguelikeState): Map<number, Mark> {
  const marks = turnEndings(state).endings.map((ending): Mark => {
    const toll = foreseeToll(ending);
    return { ...toll, tile: ending.player, move: undefined, endsTurn: true, fatal: fatalityOf(ending, toll) };
  });
  const isFatal = ({ fatal }: Mark): number => Number(fatal === 'yes');
  marks.sort((a, b) => a.worstDamage - b.worstDamage || isFatal(a) - isFatal(b));
  return new Map(marks.map((mark) => [mark.tile, mark]));
}
