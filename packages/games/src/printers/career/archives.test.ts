import { joinInputs, STEPS_PER_SECOND, seconds } from '@out-of-order/engine';
import { describe, expect, it } from 'vitest';
import { createShiftExpert } from '../bots/shift-expert.ts';
import { isOpen, setOpen, TILE } from '../floor.ts';
import { MECHANICS, printers } from '../game.ts';
import { DOWN, LEFT, NONE, RIGHT, UP } from '../inputs.ts';
import { breakdowns } from '../mechanics/breakdowns.ts';
import { colleagues } from '../mechanics/colleagues.ts';
import { droppedWrenches } from '../mechanics/dropped-wrenches.ts';
import { interns } from '../mechanics/interns.ts';
import { mailCart } from '../mechanics/mail-cart.ts';
import { queue } from '../mechanics/queue.ts';
import { repairs } from '../mechanics/repairs.ts';
import { shift } from '../mechanics/shift.ts';
import { votes } from '../mechanics/votes.ts';
import { setStatus } from '../office.ts';
import { OVERTIME_2 } from '../overtime.ts';
import { watch } from '../testing/scenario.ts';
import { floorProblems } from '../validator.ts';
import { nappers, pagesOfLine, shelves, USUAL_NAPPERS, USUAL_SHELVES } from './archives.ts';
import { defineShift, lasting, USUAL } from './shifts.ts';

const NEVER = 1_000_000;
/** Inputs are named as they look on screen, where the plan's rows run down to the right. */
const [EAST, WEST, NORTH, SOUTH] = [DOWN | RIGHT, UP | LEFT, UP | RIGHT, DOWN | LEFT];
/** The steps that a player takes over one tile. */
const TILE_WALK = 12;

/** A quiet floor, on which nothing prints, nothing breaks, and nobody comes unless they are put there. */
function rulesOf(floorPlan, mechanics, figures = {}) {
  return defineShift(
    [droppedWrenches, colleagues, mailCart, interns, ...mechanics, breakdowns, repairs, queue, shift],
    {
      ...USUAL,
      floorPlan,
      seats: floorPlan.join('').split('@').length - 1,
      shift: { ...lasting(100), stepsPerPage: NEVER },
      breakdowns: { ...USUAL.breakdowns, firstAt: NEVER },
      interns: { ...USUAL.interns, atFirst: 0, atMost: 1, oneMoreEvery: NEVER },
      queue: { ...USUAL.queue, drain: 0 },
      cart: { ...OVERTIME_2.cart, firstAt: NEVER },
      shelves: USUAL_SHELVES,
      nappers: USUAL_NAPPERS,
      ...figures,
    },
  ).rules;
}

const play = (floorPlan, mechanics, figures = {}) =>
  watch(printers.start(rulesOf(floorPlan, mechanics, figures), { seed: 1, daily: false }));
const middleOf = (column, row) => ({ x: (column + 0.5) * TILE, z: (row + 0.5) * TILE });
const rowOf = ({ state: { floor } }, row) =>
  Array.from({ length: floor.columns }, (_, column) => (isOpen(floor, middleOf(column, row)) ? '.' : '#')).join('');
const statusesOf = ({ state }) => state.nappers.map(({ status }) => status);

describe('shelves', () => {
  const ROOM = ['P....C', 'XXxxx.', '...@..'];

  it('warn, roll to the other end of the rail, and come back the next time', () => {
    const run = play(ROOM, [shelves]);
    run.until('shelves-swapped');
    expect(run.state.step - run.logOf('shelves-announced')[0].step).toBe(USUAL_SHELVES.warnedFor);
    expect(rowOf(run, 1)).toBe('###...');
    run.until('shelf-stopped');
    expect(rowOf(run, 1)).toBe('...##.');
    run.until('shelf-stopped');
    expect(rowOf(run, 1)).toBe('##....');
  });

  it('roll down a column, from either end', () => {
    const run = play(['Py.YC', '.Y@y.'], [shelves]);
    run.until('shelf-stopped');
    expect([rowOf(run, 0), rowOf(run, 1)]).toEqual(['##..#', '...#.']);
  });

  it('wait for a player on the rail, and go on once they step off', () => {
    const run = play(ROOM, [shelves]);
    run.hold(NORTH, TILE_WALK);
    run.until('shelf-waited');
    run.wait(seconds(2));
    expect(rowOf(run, 1)).toBe('.##...');
    expect(run.logOf('shelf-waited')).toHaveLength(1);
    run.until('shelf-stopped', SOUTH);
    expect(rowOf(run, 1)).toBe('...##.');
  });

  it('go home from half way, if they are held until the next bell', () => {
    const run = play(ROOM, [shelves]);
    run.hold(NORTH, TILE_WALK);
    run.until('shelf-stopped');
    expect(run.logOf('shelves-swapped')).toHaveLength(2);
    expect(rowOf(run, 1)).toBe('##....');
  });

  it.each([
    ['an intern', (state) => Object.assign(state.interns[0], { status: 'running', timer: NEVER })],
    ['the mark of a cart', (state) => Object.assign(state.cart, { status: 'marked', timer: NEVER })],
  ])('wait for %s', (_who, bring) => {
    const run = play(ROOM, [shelves]);
    Object.assign(bring(run.state), middleOf(2, 1));
    run.wait(USUAL_SHELVES.firstAt + seconds(2));
    expect(rowOf(run, 1)).toBe('##....');
  });

  it('knock a dropped wrench off the rail', () => {
    const run = play(['P....C@', 'XXxxx..', '.......'], [shelves]);
    const wrench = Object.assign(run.state.droppedWrenches[0], { isThere: true, ...middleOf(3, 1) });
    run.until('shelf-stopped');
    expect(wrench).toEqual({ isThere: true, ...middleOf(3, 2) });
  });

  it.each([
    [['P.@.C'], 'Shelves need a rail'],
    [['P.@.C', 'xXXx.'], 'needs one shelf at one end'],
    [['P.@.C', 'XXX..'], 'and room for it to roll'],
    [['P.@.C', 'XXx..'], 'The rail at row 2, column 1 has no free floor beside it.'],
    [['..@.C', 'XXx##', '##..P'], 'The printer at row 3, column 5 is out of reach.'],
    [['..@.C', 'xxX##', '##..P'], 'The printer at row 3, column 5 is out of reach.'],
  ])('refuse the floor %j', (plan, problem) => {
    expect(floorProblems(rulesOf(plan, [shelves]), MECHANICS).join(' ')).toContain(problem);
  });

  it('refuse a warning that begins before they have stopped', () => {
    const rules = rulesOf(ROOM, [shelves], { shelves: { ...USUAL_SHELVES, every: USUAL_SHELVES.warnedFor + 1 } });
    expect(floorProblems(rules, MECHANICS)).toEqual(['Shelves need time to roll, and a warning before each time.']);
  });
});

describe('napping interns', () => {
  const GALLERY = ['P..z.z.z.......C', '@.............m.', '................', '......z.........'];
  const withLine = () => {
    const run = play(GALLERY, [nappers]);
    run.hold(EAST, 11 * TILE_WALK);
    return run;
  };

  it('wake as a player passes, and tread in their steps one behind another', () => {
    const run = withLine();
    const { player, nappers: all } = run.state;
    expect(statusesOf(run)).toEqual(['following', 'following', 'following', 'napping']);
    const gap = USUAL_NAPPERS.stridesApart * USUAL.player.speed;
    expect(all.slice(0, 3).map(({ x, z }) => [player.x - x, z])).toEqual(
      [1, 2, 3].map((place) => [place * gap, player.z]),
    );
  });

  it('stand still when their leader does', () => {
    const run = withLine();
    const before = structuredClone(run.state.nappers);
    run.wait(seconds(1));
    expect(run.state.nappers).toEqual(before);
  });

  it('clear more pages each, from the queue to the score, even if their leader walks off', () => {
    const run = withLine();
    run.state.queue = 40 * STEPS_PER_SECOND;
    run.until('line-delivered', EAST);
    run.hold(WEST, seconds(1));
    expect(run.logOf('napper-seated').map(({ amount }) => amount)).toEqual([2, 5, 8]);
    expect([run.state.pages, pagesOfLine(run.state.rules, 3)]).toEqual([15, 15]);
    expect(run.state.queue).toBe(25 * STEPS_PER_SECOND);
  });

  it('go back to their naps after the meeting', () => {
    const run = withLine();
    run.until('line-delivered', EAST);
    run.wait(USUAL_NAPPERS.meetsFor + USUAL_NAPPERS.awayFor + seconds(1));
    for (const napper of run.state.nappers) expect(napper).toMatchObject({ status: 'napping', ...napper.bed });
    expect(run.state.queue).toBe(0);
  });

  it('are lost from where the mail cart cuts the line', () => {
    const run = withLine();
    const { cart, nappers: all } = run.state;
    Object.assign(cart, { status: 'running', x: all[1].x, z: TILE / 2, velocityZ: OVERTIME_2.cart.speed });
    run.until('colleague-left');
    expect(statusesOf(run)).toEqual(['following', 'away', 'away', 'napping']);
    expect(run.state.lines[0].length).toBe(1);
  });

  it('are left behind by a way that shuts', () => {
    const run = withLine();
    setOpen(run.state.floor, run.state.nappers[2], false);
    run.wait(1);
    expect(statusesOf(run)).toEqual(['following', 'following', 'away', 'napping']);
  });

  it('follow whoever woke them', () => {
    const run = play(['P..z...mC', '@........', '.........', '@........', '...z.z...'], [nappers]);
    run.hold(joinInputs([EAST, EAST]), 8 * TILE_WALK);
    run.hold(joinInputs([NONE, NONE]), 1);
    expect(run.state.nappers.map(({ seat, place }) => [seat, place])).toEqual([
      [0, 0],
      [1, 0],
      [1, 1],
    ]);
  });

  it('hold up a shelf, which the expert then goes round', () => {
    const plan = ['P.Y.....C', '..Y......', '.zy...@.m', '..y......', '.........'];
    const run = play(plan, [shelves, nappers], { shelves: { ...USUAL_SHELVES, firstAt: seconds(3) } });
    const { state } = run;
    run.until('napper-woke', WEST);
    run.hold(WEST, TILE_WALK);
    run.hold(NORTH, 2);
    run.until('shelf-waited');
    setStatus(state, state.printers[0], 'broken');
    const expert = createShiftExpert(state, { mechanics: MECHANICS, avoids: nappers.name });
    while (state.step < seconds(10)) run.hold(expert(), 1);
    expect(run.events()).toContain('printer-fixed');
  });

  it.each([
    [['P.@zC'], 'Nappers need a bed (z) and a meeting room (m).'],
    [['P.@mC........', 'zzzzzzzzzzzzz'], 'A line holds 12 nappers, and the floor has 13.'],
  ])('refuse the floor %j', (plan, problem) => {
    expect(floorProblems(rulesOf(plan, [nappers]), MECHANICS)).toEqual([problem]);
  });
});

describe('a vote', () => {
  const VOTES = { votes: { every: seconds(10), warnedFor: seconds(3), quorum: 2, shakes: 1 } };
  function canvass(plan) {
    const run = play([plan, 'PP.....C..'], [nappers, votes], VOTES);
    setStatus(run.state, run.state.printers[0], 'broken');
    run.hold(EAST, 9 * TILE_WALK);
    run.until('vote-neared');
    return run;
  }
  const faultsOf = ({ state }) => state.printers.map(({ status }) => status);

  it('keeps interns in the meeting until the gavel, and mends everything if there are enough', () => {
    const run = canvass('@.z.z...mm');
    run.wait(seconds(3) - 1);
    expect(statusesOf(run)).toEqual(['meeting', 'meeting']);
    run.wait(2);
    expect(run.logOf('motion-carried')).toMatchObject([{ step: seconds(10), subject: 2 }]);
    expect(faultsOf(run)).toEqual(['working', 'working']);
    expect(statusesOf(run)).toEqual(['away', 'away']);
  });

  it('breaks another printer if there are too few', () => {
    const run = canvass('z..@.z..mm');
    run.until('motion-defeated');
    expect(run.logOf('motion-defeated')).toMatchObject([{ subject: 1 }]);
    expect(faultsOf(run)).toEqual(['broken', 'sputtering']);
  });

  it('refuses a quorum that cannot be had', () => {
    expect(floorProblems(rulesOf(['P@.z.mC'], [nappers, votes], VOTES), MECHANICS)).toEqual([
      'A quorum of 2 needs as many nappers (z).',
    ]);
  });
});
