import type { RoguelikeState } from '@out-of-order/games/roguelike';
import { canVend, columnOf, distance, isTaken, moveCost, neighbour, rowOf } from '@out-of-order/games/roguelike';
import { MOVE_LOOKS } from './moves.ts';
import { isTired, outlookOf, type Sign } from './outlook.ts';
import { words } from './words.ts';

const { sight } = words;
const NEAREST = 3;

/** The position in words, the most pressing first, for a player who cannot see it. */
export function describeSurroundings(
  state: RoguelikeState,
  { signs, steps } = outlookOf(state),
  fixtures: readonly Sighting[] = [],
): string {
  const { rules, level, player, energy, movesLeft } = state;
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
    const thing = [...machines, ...goods, ...fixtures, exit].find((each) => each.tile === tile);
    if (thing) return thing.name;
    if (level.walls[tile] === undefined) return sight.edge;
    return level.walls[tile] === 1 ? sight.cabinet : level.puddles.includes(tile) ? sight.puddle : sight.clear;
  }

  const ways = MOVE_LOOKS.map(({ move, way }) => {
    const sign = signs.find((each) => each.move === move);
    const content = contentOf(sign?.tile ?? neighbour(rules, player, move));
    return `${words.ways[way]}: ${[content, ...(sign ? warningsOf(sign) : [])].join(', ')}`;
  });
  const nearest = (things: Sighting[]): Sighting[] =>
    things.sort((a, b) => distance(rules, player, a.tile) - distance(rules, player, b.tile)).slice(0, NEAREST);
  const around = [exit, ...nearest(machines), ...nearest(goods), ...fixtures].map((thing) => {
    const step = machines.includes(thing) ? steps.find(({ from }) => from === thing.tile) : undefined;
    const look = step && MOVE_LOOKS.find(({ move }) => neighbour(rules, step.from, move) === step.to);
    return `${thing.name}: ${directionsTo(state, thing.tile)}${look ? `, ${sight.willStep(words.ways[look.way])}` : ''}`;
  });
  const price = isTired(state) ? [sight.moveCosts(moveCost(state))] : [];
  return `${[`${words.chart} ${Math.max(0, energy)}`, words.movesLeft(movesLeft), ...price, ...ways, ...around].join('. ')}.`;
}

function warningsOf({ threat, endsTurn, price: { least, most, hemmedIn, fatal } }: Sign): string[] {
  const warnings = [
    fatal !== 'no' && sight.fatal[fatal],
    hemmedIn !== 'no' && sight.hemmedIn[hemmedIn],
    fatal !== 'yes' && most > 0 && (least < most ? sight.mayHurt(least, most) : sight.hurts(most)),
    fatal === 'no' && !endsTurn && threat > 0 && sight.hurtsToStop(threat),
  ];
  return warnings.filter((warning) => warning !== false);
}

export interface Sighting {
  readonly name: string;
  readonly tile: number;
}

function directionsTo({ rules, player }: RoguelikeState, tile: number): string {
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
