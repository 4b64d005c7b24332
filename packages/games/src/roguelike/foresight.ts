// What the machines' next turn can bring. It weighs every way in which a sidestep can fall, so it tells a player all
// that is certain, and nothing of what the random stream holds.
import { ignoreEvents } from '@out-of-order/engine';
import { simulation } from './arcade.ts';
import { distance, NOWHERE, neighbour } from './grid.ts';
import { cloneForSearch, type Enemy, type Night, openMoves } from './night.ts';

const { canLoseTurns, damageAt, enemyActs, legalMoves, mayStepTo } = simulation;

/** A crowd can sidestep in millions of ways. Past this many positions, the worst is taken to be possible. */
const MOST_POSITIONS = 1000;
const NO_DOUBT: ReadonlySet<number> = new Set();

export type Likelihood = 'no' | 'maybe' | 'yes';

/** What the machines take before the player can move again. */
export interface Toll {
  /** They take at least this. */
  readonly damage: number;
  /** They take at most this. It is more than `damage` only where a sidestep decides whether they hem the player in. */
  readonly worstDamage: number;
  /** Whether the player is left with no move, and so loses turns while the attacks go on. */
  readonly hemmedIn: Likelihood;
}

export const NO_TOLL: Toll = { damage: 0, worstDamage: 0, hemmedIn: 'no' };

/** The tile on which each enemy will stand after its turn, in list order. Undefined where that is not certain. */
export type Steps = readonly (number | undefined)[];

/** For a state in which the machines are about to act. */
export function foreseeSteps(state: Night): Steps {
  return foresee(state).sure.level.enemies.map(({ tile }) => (tile === NOWHERE ? undefined : tile));
}

/** For a state in which the machines are about to act. */
export function foreseeToll(state: Night, budget = { positions: MOST_POSITIONS }): Toll {
  const { rules, player, energy } = state;
  const damage = damageAt(state, player);
  const oneRound: Toll = { damage, worstDamage: damage, hemmedIn: 'no' };
  if (damage >= energy || !canLoseTurns(state)) return oneRound;

  const { sure, doubtful } = foresee(state);
  if (openMoves(sure).some((move) => !doubtful.has(neighbour(rules, player, move)))) return oneRound;
  if (isSealedIn(sure)) return { damage: energy, worstDamage: energy, hemmedIn: 'yes' };

  const outcomes = everyOutcome(state, budget);
  if (!outcomes) return { damage, worstDamage: energy, hemmedIn: 'maybe' };
  return outcomes
    .map((after): Toll => {
      if (legalMoves(after).length > 0) return oneRound;
      const more = foreseeToll(after, budget);
      return { damage: damage + more.damage, worstDamage: damage + more.worstDamage, hemmedIn: 'yes' };
    })
    .reduce(eitherToll);
}

/** What can be said when it may be one or the other. */
function eitherToll(one: Toll, other: Toll): Toll {
  return {
    damage: Math.min(one.damage, other.damage),
    worstDamage: Math.max(one.worstDamage, other.worstDamage),
    hemmedIn: one.hemmedIn === other.hemmedIn ? one.hemmedIn : 'maybe',
  };
}

/** Moves the enemies whose step is certain. The others go off the floor, and each tile that they may take is doubtful. */
function foresee(state: Night): { sure: Night; doubtful: ReadonlySet<number> } {
  const sure = cloneForSearch(state);
  const doubtful = new Set<number>();
  for (const enemy of sure.level.enemies) {
    const tiles = mayStepTo(sure, enemy, doubtful);
    enemy.tile = tiles.length === 1 ? (tiles[0] as number) : NOWHERE;
    if (enemy.tile === NOWHERE) for (const tile of tiles) doubtful.add(tile);
  }
  return { sure, doubtful };
}

/** A machine beside the player never leaves. If those alone allow no move, the attacks go on to the end. */
function isSealedIn(state: Night): boolean {
  const { rules, level, player } = state;
  const enemies = level.enemies.filter(({ tile }) => tile !== NOWHERE && distance(rules, tile, player) === 1);
  return legalMoves({ ...state, level: { ...level, enemies } }).length === 0;
}

/** Each position that the machines' turn can leave. Undefined if they are more than the budget allows. */
function everyOutcome(state: Night, budget: { positions: number }): Night[] | undefined {
  let positions = [state];
  for (const index of state.level.enemies.keys()) {
    const enemyIn = ({ level }: Night): Enemy => level.enemies[index] as Enemy;
    positions = positions.flatMap((before) =>
      mayStepTo(before, enemyIn(before), NO_DOUBT).map((tile) => {
        const after = cloneForSearch(before);
        enemyActs(after, index, ignoreEvents);
        enemyIn(after).tile = tile;
        return after;
      }),
    );
    budget.positions -= positions.length;
    if (budget.positions < 0) return undefined;
  }
  return positions;
}
