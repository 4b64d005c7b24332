import { seconds } from '@out-of-order/engine';
import { describe, expect, test } from 'vitest';
import { bungeoppang } from './game.ts';
import { OVERTIME_1 } from './overtime.ts';
import { CLICK, hasWon, isWaiting, NO_HABITS } from './stall.ts';
import { filled, scenario } from './testing/scenario.ts';

const rules = OVERTIME_1;

function atClosing({ score = 5000, day = 0 } = {}) {
  const stall = filled({ rules, bag: 'b' });
  Object.assign(stall.state, { score, step: rules.length - 1 });
  stall.state.week.day = day;
  stall.wait(1);
  return stall;
}

/** The first step of Tuesday, with this upgrade or with none. */
function tuesdayWith(upgrade) {
  const stall = atClosing();
  stall.state.week.offer = [upgrade ?? 'oil'];
  stall.play(CLICK.shop + (upgrade ? 0 : 1));
  return stall;
}

function seat(stall, changes = {}) {
  return Object.assign(
    stall.state.customers[0],
    { status: 'waiting', filling: 'red-bean', ordered: 1, quantity: 1, perfectReceived: 0, patience: 168_000 },
    changes,
  );
}

function pointsFor(stall, customer = {}, isPerfect = false) {
  const before = stall.state.score;
  Object.assign(stall.state.bag[0], { filling: 'red-bean', isPerfect });
  seat(stall, customer);
  stall.customer();
  return stall.state.score - before;
}

describe('the week', () => {
  test.each([
    [899, 0, true],
    [900, 0, false],
    [5000, 4, true],
  ])('with %i taken on day %i, the run is over: %s', (score, day, isOver) => {
    expect(bungeoppang.isOver(atClosing({ score, day }).state)).toBe(isOver);
  });

  test('the shop stops the clock for up to 30 s, and the next day starts clean, with a higher target and the takings kept', () => {
    const stall = atClosing();
    expect(new Set(stall.state.week.offer).size).toBe(3);
    expect([...stall.mould(1), ...stall.wait(seconds(30) - 2)]).toEqual([]);
    expect(stall.wait(1)).toEqual(['day-began']);
    expect(stall.state).toMatchObject({
      step: 0,
      score: 5000,
      rules: { target: 1500 },
      week: { day: 1, upgrades: [] },
    });
    expect([stall.bag(), stall.state.moulds[0].state, hasWon(stall.state)]).toEqual(['......', 'empty', false]);
  });

  test('nothing can be bought while the shop is shut', () => {
    const allowed = ({ state }) => [0, 3, 4].map((choice) => bungeoppang.allows(state, CLICK.shop + choice));
    expect([allowed(scenario({ rules })), allowed(atClosing())]).toEqual([
      [false, false, false],
      [true, true, false],
    ]);
  });
});

describe('upgrades', () => {
  const stepsUntil = (stall, event) => {
    while (stall.logOf(event).length === 0) stall.wait(1);
    return stall.state.step;
  };
  const cook = (stall) => {
    stall.mould();
    stall.mould();
    return stall;
  };
  const patienceInSeconds = ({ state }) => {
    bungeoppang.step(state, 0, () => {});
    return state.customers[0].patience / 6000;
  };
  const arrivalsIn = ({ state }) => {
    while (state.step < seconds(5)) bungeoppang.step(state, 0, () => {});
    return state.customers.filter(isWaiting).length;
  };
  const effects = {
    moulds: [({ state }) => state.moulds.length, 6, 8],
    bag: [({ state }) => state.bag.length, 6, 8],
    timer: [(stall) => cook(stall).mouldAfter(seconds(4.4)) && stall.state.moulds[0].wasFlipPerfect, false, true],
    radio: [patienceInSeconds, 28, 40],
    'tip-jar': [(stall) => pointsFor(stall), 150, 175],
    sign: [arrivalsIn, 2, 4],
    oil: [(stall) => stepsUntil(cook(stall), 'bread-burnt'), 421, 661],
    gas: [(stall) => cook(stall).mouldAfter(seconds(2)), ['too-early'], ['bread-flipped']],
    glaze: [(stall) => pointsFor(stall, {}, true), 180, 205],
  };

  test.each(rules.week.upgrades)('%s', (upgrade) => {
    const [measure, without, withIt] = effects[upgrade];
    expect([measure(tuesdayWith()), measure(tuesdayWith(upgrade))]).toEqual([without, withIt]);
  });
});

describe('regulars', () => {
  /** A Wednesday on which a regular of this kind has just come to the first place, for one red bean bread. */
  function visitedBy(kind) {
    const stall = scenario({ rules: { ...rules, week: { ...rules.week, visitors: [kind] } } });
    stall.state.week.day = 2;
    stall.state.arrivals = 1;
    bungeoppang.step(stall.state, 0, () => {});
    seat(stall);
    return stall;
  }

  test('the manager loses patience twice as fast, and tips double', () => {
    const stall = visitedBy('manager');
    stall.wait(1);
    expect(stall.state.customers[0].patience).toBe(168_000 - 200);
    expect(pointsFor(stall)).toBe(200);
  });

  test('a habit leaves with the regular who had it', () => {
    const stall = visitedBy('critic');
    pointsFor(stall, {}, true);
    Object.assign(stall.state, { nextArrivalAt: 0 }).week.day = 0;
    bungeoppang.step(stall.state, 0, () => {});
    expect(stall.state.customers[0]).toMatchObject({ status: 'waiting', kind: 'colleague', ...NO_HABITS });
  });

  test('the intern orders for the whole team, from Tuesday', () => {
    const ordersOn = (day) =>
      Array.from({ length: 80 }, (_, seed) => {
        const stall = scenario({ rules, seed, arrivals: true });
        stall.state.week.day = day;
        stall.wait(seconds(15));
        return stall.state.customers.filter(({ kind }) => kind === 'intern').map(({ ordered }) => ordered);
      }).flat();
    expect([ordersOn(0), [...new Set(ordersOn(1))].sort()]).toEqual([[], [4, 5, 6]]);
  });

  test('the critic takes only perfect bread', () => {
    const stall = visitedBy('critic');
    expect([pointsFor(stall), pointsFor(stall, {}, true)]).toEqual([0, 180]);
  });
});

describe('streaks', () => {
  test('each order in a row pays a tenth more, up to double', () => {
    const stall = scenario({ rules });
    expect(Array.from({ length: 12 }, () => pointsFor(stall))).toEqual([
      150, 165, 180, 195, 210, 225, 240, 255, 270, 285, 300, 300,
    ]);
  });

  test.each([
    ['burnt bread', (stall) => stall.mould()],
    ['a lost customer', (stall) => seat(stall, { patience: 1 })],
  ])('%s ends it', (_cause, spoil) => {
    const stall = scenario({ rules });
    pointsFor(stall);
    spoil(stall);
    expect(stall.wait(seconds(7))).toContain('streak-broke');
    expect(pointsFor(stall)).toBe(150);
  });
});

test('a rush comes once a day, is announced 5 s ahead, fills the counter, and pays half as much again', () => {
  const stall = scenario({ rules, arrivals: true });
  const { rushAt } = stall.state.week;
  stall.wait(rushAt);
  for (const customer of stall.state.customers) customer.status = 'left';
  stall.wait(seconds(2.5));
  expect(stall.state.customers.every(isWaiting)).toBe(true);
  stall.state.streak = 0;
  expect(pointsFor(stall, NO_HABITS)).toBe(225);
  stall.wait(rules.length - stall.state.step);
  const steps = ['rush-announced', 'rush-began', 'rush-ended'].flatMap((event) =>
    stall.logOf(event).map(({ step }) => step - rushAt),
  );
  expect(steps).toEqual([-seconds(5), 0, seconds(10)]);
});
