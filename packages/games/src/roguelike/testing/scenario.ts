import { createStream } from '@out-of-order/engine';
import { CLASSIC_1 } from '../classic.ts';
import { roguelike } from '../game.ts';
import { DOWN, LEFT, RIGHT, UP } from '../grid.ts';
import { createEnemy, isTaken } from '../night.ts';
import { OVERTIME_1 } from '../overtime.ts';

const SNACKS = { c: 'coffee', d: 'doughnut', p: 'pizza' };
const ENEMIES = { v: 'vacuum', S: 'shredder', W: 'cooler', C: 'copier' };
const KEYS = { u: UP, d: DOWN, l: LEFT, r: RIGHT };

/**
 * A level drawn in ASCII: `@` the player, `#` a wall, `E` the exit, `c` `d` `p` the snacks, `v` a vacuum and `S` a
 * shredder. Enemies are listed in reading order. With `perks`, it is Overtime: `W` is a water cooler, `C` a copier that
 * aims left, `~` a puddle, `$` the vending machine and `z` one of its docks.
 */
export function scenario(
  drawing: string,
  { energy = 50, seed = 1, number = 1, perks = undefined, figures = {}, version = perks ? OVERTIME_1 : CLASSIC_1 } = {},
) {
  const rows = drawing.trim().split(/\s+/);
  const symbols = [...rows.join('')];
  const listOf = (kinds) => symbols.flatMap((symbol, tile) => (symbol in kinds ? [{ kind: kinds[symbol], tile }] : []));
  const rules = { ...version, rows: rows.length, columns: rows[0].length, ...figures };
  const tilesOf = (wanted) => symbols.flatMap((symbol, tile) => (symbol === wanted ? [tile] : []));
  const player = symbols.indexOf('@');
  const level = {
    number,
    walls: Uint8Array.from(symbols, (symbol) => Number('#C$'.includes(symbol))),
    start: player,
    exit: symbols.indexOf('E'),
    snacks: listOf(SNACKS),
    enemies: listOf(ENEMIES).map(({ kind, tile }) => createEnemy(kind, tile, { aim: LEFT })),
    puddles: tilesOf('~'),
    vending: tilesOf('$').map((tile) => ({ tile, gain: 8, docks: tilesOf('z') }))[0],
    movesThisTurn: 0,
    lastMove: 0,
    sidestepStream: createStream(seed, 'sidesteps'),
    taken: 0,
    furthestColumn: 0,
    movesMade: 0,
  };
  const state = { rules, seed, level, player, energy, movesLeft: 2, perks: perks ?? [], offer: [] };

  /** Presses keys, written as `u`, `d`, `l` and `r`, and gives the events that follow. */
  function press(keys: string) {
    const events = [];
    const emit = (event) => events.push(event);
    for (const key of keys) {
      if (roguelike.allows(state, KEYS[key])) roguelike.step(state, KEYS[key], emit);
      else roguelike.explainRefusal(state, KEYS[key], emit);
    }
    return events;
  }
  return { state, press, picture: () => draw(state) };
}

/** A state in the symbols of a scenario, with a space between rows. */
export function draw({ rules, level, player }) {
  const symbolOf = (kinds, kind) => Object.keys(kinds).find((symbol) => kinds[symbol] === kind);
  const symbols = Array.from(level.walls, (wall) => (wall ? '#' : '.'));
  symbols[level.exit] = 'E';
  for (const tile of level.puddles) symbols[tile] = '~';
  if (level.vending) symbols[level.vending.tile] = '$';
  for (const [index, { kind, tile }] of level.snacks.entries()) {
    if (!isTaken(level, index)) symbols[tile] = symbolOf(SNACKS, kind);
  }
  for (const { kind, tile } of level.enemies) symbols[tile] = symbolOf(ENEMIES, kind);
  symbols[player] = '@';
  return symbols
    .join('')
    .match(new RegExp(`.{${rules.columns}}`, 'g'))
    .join(' ');
}

/** A drawing in the form that `draw` gives. */
export const board = (drawing: string) => drawing.trim().split(/\s+/).join(' ');
