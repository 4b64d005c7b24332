import { ignoreEvents } from '@out-of-order/engine';
import { CLASSIC_1 } from '../classic.ts';
import { TILE } from '../floor.ts';
import { printers } from '../game.ts';
import { NONE } from '../inputs.ts';
import { startSputtering } from '../mechanics/breakdowns.ts';
import { setStatus } from '../office.ts';
import { OVERTIME_1 } from '../overtime.ts';

const NEVER = 1_000_000;
const COLLEAGUES = ['manager', 'cart', 'writer'];

/**
 * A quiet floor drawn in ASCII, where nothing breaks and nobody comes unless asked for.
 * Each `@` is a player. Beyond a plan's symbols, `B` is a broken printer, `S` a sputtering one, and `i` an intern who stands still.
 */
export function scenario(drawing: string, { breakdowns = false, seed = 1, overtime = undefined } = {}) {
  const rows = drawing.trim().split(/\s+/);
  const symbols = [...rows.join('')];
  const internTiles = symbols.flatMap((symbol, tile) => (symbol === 'i' ? [tile] : []));
  const state = printers.start(
    {
      ...(overtime && quietOvertime(overtime)),
      ...CLASSIC_1,
      ...(overtime && { mechanics: mechanicsWith(overtime.colleague) }),
      seats: symbols.filter((symbol) => symbol === '@').length,
      floorPlan: rows.map((row) => row.replace(/[BS]/g, 'P').replaceAll('i', '.')),
      interns: { ...CLASSIC_1.interns, atMost: internTiles.length },
      breakdowns: { ...CLASSIC_1.breakdowns, firstAt: breakdowns ? CLASSIC_1.breakdowns.firstAt : NEVER },
    },
    { seed, daily: false },
  );
  symbols
    .filter((symbol) => 'PBS'.includes(symbol))
    .forEach((symbol, index) => {
      if (symbol === 'B') setStatus(state, state.printers[index], 'broken');
      if (symbol === 'S') startSputtering(state, state.printers[index], ignoreEvents);
    });
  internTiles.forEach((tile, index) => {
    const [x, z] = [(tile % rows[0].length) + 0.5, Math.floor(tile / rows[0].length) + 0.5];
    Object.assign(state.interns[index], { status: 'running', timer: NEVER, x: x * TILE, z: z * TILE });
  });
  return watch(state);
}

/** Overtime's figures, with the colleague and the happening that are named announced on the first step. */
function quietOvertime({ colleague = undefined, happening = undefined }) {
  return {
    ...OVERTIME_1,
    ...(colleague && { [colleague]: { ...OVERTIME_1[colleague], firstAt: 1 } }),
    happenings: { ...OVERTIME_1.happenings, kinds: [happening ?? 'drill'], firstAt: happening ? 1 : NEVER },
  };
}

function mechanicsWith(colleague) {
  return OVERTIME_1.mechanics.filter((name) => name === colleague || !COLLEAGUES.includes(name));
}

/** The ranked floor, with everything happening. */
export function classic(seed = 1) {
  return watch(printers.start(CLASSIC_1, { seed, daily: false }));
}

/** Plays a state, and keeps a log of its events. */
export function watch(state) {
  const log = [];
  const hold = (input, steps) => {
    for (let step = 0; step < steps; step++) {
      printers.step(state, input, (event, subject, amount) => log.push({ step: state.step, event, subject, amount }));
    }
  };
  return {
    state,
    hold,
    wait: (steps) => hold(NONE, steps),
    until(event, input = NONE) {
      const seen = log.length;
      while (!log.slice(seen).some((entry) => entry.event === event)) {
        if (state.step > CLASSIC_1.stepCap) throw new Error(`${event} never happened.`);
        hold(input, 1);
      }
    },
    events: () => log.map(({ event }) => event),
    logOf: (event) => log.filter((entry) => entry.event === event),
    /** In tiles, to two decimals. */
    position: (seat = 0) =>
      [state.players[seat].x, state.players[seat].z].map((units) => Math.round((units / TILE) * 100) / 100),
  };
}

export function tilesBetween(a, b) {
  return Math.sqrt((a.x - b.x) * (a.x - b.x) + (a.z - b.z) * (a.z - b.z)) / TILE;
}
