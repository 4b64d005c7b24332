import type { RoguelikeState } from '@out-of-order/games/roguelike';
import { canVend, columnOf, distance, isTaken, neighbour, readMarks, rowOf } from '@out-of-order/games/roguelike';
import { MOVE_LOOKS } from './moves.ts';
import { words } from './words.ts';

const { sight } = words;
const NEAREST = 3;

/** The position in words, the most pressing first, for a player who cannot see it. */
export function describeSurroundings(state: RoguelikeState): string {
  const { rules, level, player, energy, movesLeft } = state;
  const marks = readMarks(state);
  const snacks = level.snacks.filter((_, index) => !isTaken(level, index));
  const vending =
    level.vending && canVend(level, level.vending.tile)
      ? [{ name: words.features.vending[0], tile: level.vending.tile }]
      : [];
  const named = (things: readonly { kind: keyof typeof words.things; tile: number }[]): Sighting[] =>
    things.map(({ kind, tile }) => ({ name: words.things[kind], tile }));
  const [machines, goods, exit] = [
    named(level.enemies),
    [...named(snacks), ...vending],
    { name: words.exit, tile: level.exit },
  ];

  function contentOf(tile: number): string {
    const thing = [...machines, ...goods, exit].find((each) => each.tile === tile);
    if (thing) return thing.name;
    if (level.walls[tile] === undefined) return sight.edge;
    return level.walls[tile] === 1 ? sight.cabinet : level.puddles.includes(tile) ? sight.puddle : sight.clear;
  }

  const ways = MOVE_LOOKS.map(({ move, way }) => {
    const mark = marks.find((each) => each.move === move);
    const danger = mark?.damage ? `, ${(mark.endsTurn ? sight.hurts : sight.hurtsToStop)(mark.damage)}` : '';
    return `${words.ways[way]}: ${contentOf(mark?.tile ?? neighbour(rules, player, move))}${danger}`;
  });
  const nearest = (things: Sighting[]): Sighting[] =>
    things.sort((a, b) => distance(rules, player, a.tile) - distance(rules, player, b.tile)).slice(0, NEAREST);
  const around = [exit, ...nearest(machines), ...nearest(goods)].map(
    ({ name, tile }) => `${name}: ${wayTo(state, tile)}`,
  );
  return `${[`${words.chart} ${energy}`, words.movesLeft(movesLeft), ...ways, ...around].join('. ')}.`;
}

interface Sighting {
  readonly name: string;
  readonly tile: number;
}

function wayTo({ rules, player }: RoguelikeState, tile: number): string {
  const [across, down] = [columnOf(rules, tile) - columnOf(rules, player), rowOf(rules, tile) - rowOf(rules, player)];
  const legs = [
    [across, across < 0 ? 'left' : 'right'],
    [down, down < 0 ? 'up' : 'down'],
  ] as const;
  return legs
    .filter(([tiles]) => tiles !== 0)
    .map(([tiles, way]) => sight.leg(Math.abs(tiles), words.ways[way]))
    .join(', ');
}
