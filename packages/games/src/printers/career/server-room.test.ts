import { ignoreEvents, joinInputs, seconds } from '@out-of-order/engine';
import { describe, expect, it } from 'vitest';
import { TILE } from '../floor.ts';
import { MECHANICS, printers } from '../game.ts';
import { DOWN, LEFT, NONE, RIGHT, UP } from '../inputs.ts';
import { breakdowns, startSputtering } from '../mechanics/breakdowns.ts';
import { colleagues } from '../mechanics/colleagues.ts';
import { interns } from '../mechanics/interns.ts';
import { queue } from '../mechanics/queue.ts';
import { repairs } from '../mechanics/repairs.ts';
import { reportWriter } from '../mechanics/report-writer.ts';
import { shift } from '../mechanics/shift.ts';
import { setStatus } from '../office.ts';
import { OVERTIME_2 } from '../overtime.ts';
import { watch } from '../testing/scenario.ts';
import { floorProblems } from '../validator.ts';
import { liftPads, plug, USUAL_PADS, wiring } from './server-room.ts';
import { defineShift, lasting, USUAL } from './shifts.ts';

const NEVER = 1_000_000;
/** Inputs are named as they look on screen, where the plan's rows run down to the right. */
const [EAST, WEST] = [DOWN | RIGHT, UP | LEFT];

/** A quiet floor. Its first two printers are on `S`, and the next two on `s`. */
function rulesOf(floorPlan, mechanics, figures = {}) {
  return defineShift([...mechanics, breakdowns, repairs, queue, shift], {
    ...USUAL,
    floorPlan,
    seats: floorPlan.join('').split('@').length - 1,
    shift: lasting(100),
    breakdowns: { ...USUAL.breakdowns, firstAt: NEVER },
    pads: USUAL_PADS,
    plug: wiring(
      [
        [0, 1],
        [2, 3],
      ],
      10,
    ),
    ...figures,
  }).rules;
}

const play = (floorPlan, mechanics, figures = {}, seed = 1) =>
  watch(printers.start(rulesOf(floorPlan, mechanics, figures), { seed, daily: false }));
const powerOf = ({ state }) => state.printers.map(({ isPowered }) => Number(isPowered)).join('');

describe('the plug', () => {
  const ROOM = ['PPLPPC', '......', 'S.@.s.'];

  it('leaps to the empty socket at a touch, and nothing prints until it lands', () => {
    const game = play(ROOM, [plug]);
    expect(powerOf(game)).toBe('1100');
    game.until('plug-pulled', EAST);
    const { pages, printing } = game.state;
    game.wait(game.state.rules.plug.leapsFor - 1);
    expect([powerOf(game), game.state.pages, game.state.printing]).toEqual(['0000', pages, printing]);
    game.wait(1);
    expect(powerOf(game)).toBe('0011');
  });

  it('stays in a socket that is touched', () => {
    const game = play(ROOM, [plug]);
    game.hold(WEST, seconds(2));
    expect(game.events()).toEqual([]);
  });

  it('is not batted back by somebody who was already at the other socket', () => {
    const game = play(['PPLPPC', '......', 'S@.@s.'], [plug]);
    game.hold(joinInputs([WEST, EAST]), seconds(3));
    expect(game.logOf('plug-pulled')).toHaveLength(1);
    game.hold(joinInputs([EAST, NONE]), 10);
    game.hold(joinInputs([WEST, NONE]), 10);
    expect(game.logOf('plug-pulled').at(-1)).toMatchObject({ subject: 0, amount: 0 });
  });

  it('goes straight back for somebody who reaches the other socket while it is in the air', () => {
    const game = play(ROOM, [plug]);
    game.until('plug-pulled', EAST);
    game.until('plug-landed', WEST);
    expect(game.events()).toEqual(['plug-pulled', 'plug-landed', 'plug-pulled']);
  });

  it('is not held up by a player who lingers at the empty socket', () => {
    const game = play(['PPLPPC', '.@....', 'S@.@s.'], [plug]);
    game.hold(joinInputs([NONE, WEST, EAST]), seconds(2));
    game.hold(joinInputs([LEFT, NONE, NONE]), seconds(0.5));
    expect(game.logOf('plug-pulled').map(({ amount: seat }) => seat)).toEqual([2, 0]);
  });

  it('warns of heat, and then fails the live printers one after another', () => {
    const game = play(ROOM, [plug]);
    game.wait(seconds(15));
    const stepsOf = (event) => game.logOf(event).map(({ step }) => step);
    expect(stepsOf('bank-ran-hot')).toEqual([seconds(4)]);
    expect(stepsOf('bank-overheated')).toEqual([seconds(10)]);
    expect(stepsOf('printer-sputtered')).toEqual([seconds(10), seconds(11.5)]);
    expect(game.state.printers.map(({ status }) => status)).toEqual(['broken', 'broken', 'working', 'working']);
  });

  it('cools a sleeping bank twice as fast as it heated', () => {
    const game = play(ROOM, [plug]);
    game.wait(seconds(8));
    game.until('plug-pulled', EAST);
    const { heat } = game.state.banks[0];
    game.wait(100);
    expect(game.state.banks[0].heat).toBe(heat - 200);
  });

  it('keeps a fault out of the queue only while its bank sleeps', () => {
    const game = play(ROOM, [plug]);
    setStatus(game.state, game.state.printers[0], 'broken');
    game.until('plug-pulled', EAST);
    expect(game.state.queue).toBeGreaterThan(0);
    game.wait(seconds(1));
    expect(game.state.queue).toBe(0);
    game.until('plug-landed', WEST);
    expect(game.state.queue).toBe(1);
  });

  it('is no cure for a sputter', () => {
    const game = play(ROOM, [plug]);
    startSputtering(game.state, game.state.printers[0], ignoreEvents);
    game.hold(EAST, seconds(2));
    expect([game.state.printers[0].status, game.state.queue]).toEqual(['broken', 0]);
  });

  it('dodges no breakdown by being in the air', () => {
    const game = play(ROOM, [plug], { breakdowns: { ...USUAL.breakdowns, firstAt: seconds(0.5) } });
    game.until('plug-landed', EAST);
    expect(game.events()).toEqual(['plug-pulled', 'plug-landed', 'printer-sputtered']);
  });

  it('keeps the report writer from jamming a sleeping printer', () => {
    const writer = { ...OVERTIME_2.writer, firstAt: 1, clearance: TILE, shortestWalk: 3 * TILE };
    const game = play(['PPLPPC', '......', '......', '111.11', 'S..@s1'], [colleagues, reportWriter, plug], { writer });
    game.until('colleague-announced');
    game.hold(EAST, seconds(8));
    expect(game.state.writer.status).toBe('running');
    expect(game.logOf('printer-jammed')).toEqual([]);
    game.until('printer-jammed', WEST);
    expect(game.logOf('plug-landed')).toHaveLength(2);
  });

  it.each([
    [['PPLPPC', '......', 'S.@...'], [[0], [1]], 'The plug needs one "s", and the floor has 0.'],
    [ROOM, [[0], []], 'Each bank needs a printer.'],
    [ROOM, [[0], [4]], 'A bank has printer 4, of 4 counted from 0.'],
    [ROOM, [[0, 1], [1]], 'Printer 1 is wired twice.'],
  ])('is refused when it is badly wired: %#', (plan, banks, problem) => {
    expect(floorProblems(rulesOf(plan, [plug], { plug: wiring(banks, 10) }), MECHANICS)).toEqual([problem]);
  });
});

describe('lift pads', () => {
  const ISLANDS = ['C@.o ..o', '.... ...', 'P... ..P'];

  it('take a player to the twin, with what they hold', () => {
    const game = play(ISLANDS, [liftPads]);
    game.until('wrench-taken', WEST);
    game.until('pad-reached', EAST);
    expect([game.position(), game.state.player.hasWrench]).toEqual([[7.5, 0.5], true]);
  });

  it('send nobody back until they have stepped off', () => {
    const game = play(ISLANDS, [liftPads]);
    game.hold(EAST, seconds(3));
    game.hold(WEST, 10);
    game.hold(EAST, seconds(1));
    expect(game.logOf('pad-reached')).toHaveLength(1);
    game.hold(WEST, 15);
    game.until('pad-reached', EAST);
    expect(game.position()).toEqual([3.5, 0.5]);
  });

  it('keep their pairs apart, and carry two players at once', () => {
    const game = play(['@o O..', '.. ..C', '@O o.P'], [liftPads]);
    game.until('pad-reached', joinInputs([EAST, EAST]));
    expect([game.position(0), game.position(1)]).toEqual([
      [3.5, 2.5],
      [3.5, 0.5],
    ]);
  });

  it('blow away an intern who stands where a rider lands', () => {
    const game = play(ISLANDS, [liftPads, interns], { interns: { ...USUAL.interns, atMost: 1 } });
    Object.assign(game.state.interns[0], { status: 'running', timer: NEVER, x: 7.5 * TILE, z: 0.5 * TILE });
    game.until('pad-reached', EAST);
    expect([game.events().at(-1), game.state.player.slowedFor]).toEqual(['intern-blown-away', 0]);
  });

  it('never strand the report writer on an island', () => {
    const writer = { ...OVERTIME_2.writer, firstAt: 1, clearance: TILE, shortestWalk: 2 * TILE };
    for (let seed = 1; seed <= 10; seed++) {
      const game = play(['P.... ...C', '....o o..@'], [liftPads, colleagues, reportWriter], { writer }, seed);
      game.wait(seconds(6));
      expect(game.logOf('printer-jammed')).toHaveLength(1);
    }
  });

  it.each([
    [['C@oP', '....'], 'A pair of pads is two "o", not 1.'],
    [['C@.P', '....'], 'Lift pads need a pair on the floor.'],
    [['C@o o', 'P..'], 'A pad "o" has no floor beside it.'],
  ])('are refused when they lead nowhere: %#', (plan, problem) => {
    expect(floorProblems(rulesOf(plan, [liftPads]), MECHANICS)).toEqual([problem]);
  });
});
