import { joinInputs, seconds, starsFor } from '@out-of-order/engine';
import { describe, expect, it } from 'vitest';
import { createShiftExpert } from '../bots/shift-expert.ts';
import { BOARDROOM } from '../career/boardroom.ts';
import { TILE } from '../floor.ts';
import { MECHANICS, printers } from '../game.ts';
import { DOWN, LEFT, RIGHT, UP } from '../inputs.ts';
import { printersModule } from '../module.ts';
import { setItem, setStatus } from '../office.ts';
import { watch } from '../testing/scenario.ts';
import { floorProblems } from '../validator.ts';

const FINALE = BOARDROOM.game.variants.find(({ name }) => name === 'career-boardroom-crunch');
const [RULES] = FINALE.versions;
const { copier: COPIER, volleys: VOLLEYS, stamp: STAMP, copies: COPIES } = RULES;
const [TO_THE_COPIER, TO_THE_FRONT, AWAY] = [UP | LEFT, DOWN | LEFT, DOWN | RIGHT];

/** One phase of one blow, with no breakdowns. The copier's roar is over. */
function fight(drawing: string, phase, figures = {}) {
  const floorPlan = drawing.trim().split(/\s+/);
  const rules = {
    ...RULES,
    floorPlan,
    seats: drawing.split('@').length - 1,
    breakdowns: { ...RULES.breakdowns, firstAt: 1_000_000 },
    copier: { ...COPIER, phases: [{ needs: ['wrench'], movesEvery: seconds(200), shakes: 0, ...phase }] },
    ...figures,
  };
  const run = watch(printers.start(rules, { seed: 1, daily: false }));
  run.wait(COPIER.roarsFor);
  return run;
}

function place(player, column: number, row: number) {
  Object.assign(player, { x: (column + 0.5) * TILE, z: (row + 0.5) * TILE });
}

const HALL = `
  G.........P
  G..........
  g.....@....
  G..........
  G.........M`;

describe('an opening', () => {
  it('takes only the item that it asks for', () => {
    const run = fight(HALL, { needs: ['toner', 'paper'], moves: ['jam'] });
    setItem(run.state.player, 'wrench');
    run.hold(TO_THE_COPIER, seconds(2));
    expect(run.events()).not.toContain('copier-struck');
    setItem(run.state.player, 'toner');
    run.wait(1);
    expect(run.state.copier).toMatchObject({ status: 'reeling', blows: 1 });
    expect(run.state.player.supply).toBeUndefined();
  });

  it('shuts if nobody comes', () => {
    const run = fight(HALL, { moves: ['jam'] });
    run.until('copier-shut');
    expect(run.state.step).toBe(COPIER.roarsFor + COPIER.opensFor);
  });

  it('is the only time that a blow lands', () => {
    const run = fight(HALL, { moves: ['copied-interns'] });
    setItem(run.state.player, 'wrench');
    run.hold(TO_THE_COPIER, seconds(3));
    expect(run.state.copier.blows).toBe(0);
  });
});

describe('a volley', () => {
  const VOLLEY = { moves: ['paper-volleys'] };

  it('hits whoever stays in a lane, once, and only after its warning', () => {
    const run = fight(HALL, VOLLEY);
    run.state.pages = 100;
    run.wait(seconds(3));
    expect(run.logOf('volley-fired')[0].step - run.logOf('volley-marked')[0].step).toBe(VOLLEYS.markedFor);
    expect(run.logOf('player-hit')).toMatchObject([{ subject: 0, amount: COPIER.pagesPerHit }]);
  });

  it('misses somebody who steps between two lanes', () => {
    const run = fight(HALL, VOLLEY);
    run.hold(TO_THE_FRONT, 14);
    run.wait(seconds(3));
    expect(run.events()).not.toContain('player-hit');
  });

  it('has a lane for every player, and is stopped by furniture', () => {
    const run = fight(
      `G......@..P
       G..........
       g...2.@....
       G..........
       G.@.......M`,
      VOLLEY,
      { volleys: { ...VOLLEYS, flanks: [0] } },
    );
    run.wait(seconds(3));
    expect(run.logOf('player-hit').map(({ subject }) => subject)).toEqual([2, 0]);
  });

  it('never takes more pages than there are', () => {
    const run = fight(HALL, VOLLEY);
    run.until('player-hit');
    expect(run.logOf('player-hit')[0].amount).toBeLessThan(COPIER.pagesPerHit);
    expect(run.state.pages).toBe(0);
  });
});

describe('the stamp', () => {
  const STAMPING = { moves: ['denied-stamp'], weakness: 'denied-stamp' };

  it('lands on whoever stays in its square', () => {
    const run = fight(HALL, STAMPING);
    run.until('player-hit');
    expect(run.state.step).toBe(COPIER.roarsFor + STAMP.markedFor);
    expect(run.state.copier.status).toBe('fighting');
  });

  it.each([
    ['is the first move', STAMPING],
    ['has not been used yet', { ...STAMPING, moves: ['copied-interns'] }],
  ])('is lured onto the power button when it %s, which opens the copier', (_when, phase) => {
    const run = fight(HALL, phase, { copies: { ...COPIES, atMost: 0 } });
    place(run.state.player, 10, 4);
    run.until('stamp-marked');
    run.until('copier-opened', TO_THE_COPIER);
    expect(run.events()).toContain('button-stamped');
    expect(run.events()).not.toContain('player-hit');
  });

  it('ignores the button in a phase with another weakness', () => {
    const run = fight(HALL, { moves: ['denied-stamp'] });
    place(run.state.player, 10, 4);
    run.wait(seconds(4));
    expect(run.events()).not.toContain('button-trodden');
  });
});

describe('a copy', () => {
  function withOneAwake() {
    const run = fight(
      HALL,
      { moves: ['copied-interns'], weakness: 'copied-interns' },
      { copies: { ...COPIES, atMost: 1, chokesOn: 1 } },
    );
    place(run.state.copies[0], 9, 2);
    run.wait(seconds(4));
    expect(run.state.copies[0]).toMatchObject({ status: 'running', chases: undefined });
    run.until('copy-woke', AWAY);
    return run;
  }

  it('lies still until somebody comes near, and then catches whoever waits', () => {
    const run = withOneAwake();
    run.until('player-hit');
    expect(run.state.step - run.logOf('copy-woke')[0].step).toBeGreaterThan(COPIES.stirsFor);
    expect(run.state.copies[0].status).toBe('away');
  });

  it('chokes the copier when it is led to the feeder', () => {
    const run = withOneAwake();
    run.until('copier-opened', TO_THE_COPIER);
    expect(run.events()).toContain('copy-swallowed');
    expect(run.events()).not.toContain('player-hit');
  });
});

describe('the first star', () => {
  const starsOf = (score: number) => starsFor(FINALE.level, 1, score);

  /** The last blow lands on this step, from somebody with no pages, a broken printer and a queue about to overflow. */
  function beatenAt(step: number) {
    const run = fight(HALL, { moves: ['jam'] });
    Object.assign(run.state, { step: step - 1, pages: 0, queue: RULES.queue.capacity - 1 });
    setStatus(run.state, run.state.printers[0], 'broken');
    place(run.state.player, 0.875, 2);
    setItem(run.state.player, 'wrench');
    run.wait(1);
    return run;
  }

  function finalScore(run) {
    while (!run.state.hasEnded) run.wait(1);
    expect(run.logOf('shift-ended')).toHaveLength(1);
    return run.state.pages;
  }

  it('is out of reach of printers that never stop', () => {
    const { printers: all } = printers.start(RULES, { seed: 1, daily: false });
    expect(starsOf((all.length * RULES.shift.lasts) / RULES.shift.stepsPerPage)).toBe(0);
  });

  it.each([0, 1, COPIER.meltsFor, seconds(20)])('is earned at once by a win with %i steps left, and kept', (left) => {
    const run = beatenAt(RULES.shift.lasts - left);
    expect(starsOf(run.state.pages)).toBe(1);
    expect(starsOf(finalScore(run))).toBeGreaterThanOrEqual(1);
  });

  it('pays more for a second saved than the printers could print in it', () => {
    const { printers: all } = printers.start(RULES, { seed: 1, daily: false });
    expect(finalScore(beatenAt(seconds(60))) - finalScore(beatenAt(seconds(61)))).toBeGreaterThan(all.length);
  });
});

describe('the finale', () => {
  it('is won by four experts, phase by phase', () => {
    const state = printers.start({ ...RULES, seats: 4 }, { seed: 3, daily: false });
    const bots = state.players.map(({ seat }) => createShiftExpert(state, { mechanics: MECHANICS, seat }));
    const run = watch(state);
    const broken = new Set();
    while (!state.hasEnded) {
      run.hold(joinInputs(bots.map((bot) => bot())), 1);
      if (state.step % 10 === 0) for (const statement of printersModule.brokenInvariants(state)) broken.add(statement);
    }
    expect(run.logOf('copier-roared').map(({ subject }) => subject)).toEqual([0, 1, 2]);
    expect(state.copier.status).toBe('wrecked');
    expect([...broken]).toEqual([]);
  });

  it('is lost to a full queue when the clock runs out', () => {
    const run = fight(HALL, { moves: ['jam'] });
    run.state.step = RULES.shift.lasts - 1;
    run.wait(1);
    expect(run.events().at(-1)).toBe('queue-overflowed');
    expect(run.state).toMatchObject({ hasEnded: true, queue: RULES.queue.capacity });
  });

  it('refuses a drawer that is not in its front, and an attack that is not listed', () => {
    const buried = RULES.floorPlan.map((row) => row.replace('GGg', 'gGG'));
    const unarmed = RULES.mechanics.filter((name) => name !== 'paper-volleys');
    expect(floorProblems({ ...RULES, floorPlan: buried }, MECHANICS).join()).toContain('needs drawers');
    expect(floorProblems({ ...RULES, mechanics: unarmed }, MECHANICS).join()).toContain('"paper-volleys"');
  });
});
