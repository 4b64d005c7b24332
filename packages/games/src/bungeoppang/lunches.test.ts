import { seconds } from '@out-of-order/engine';
import { describe, expect, test } from 'vitest';
import { rulesOf } from './game.ts';
import { patienceShare } from './mechanics/counter.ts';
import { isOrderHidden } from './mechanics/whispers.ts';
import { scenario } from './testing/scenario.ts';

const lunch = (department, options = {}) => scenario({ rules: rulesOf(`career-${department}-lunch`, 1), ...options });

/** The steps from filling a mould until it is golden. */
function timeToGolden(stall, mould) {
  stall.mould(mould);
  stall.mould(mould);
  let steps = 1;
  while (!stall.wait(1).includes('perfect-moment')) steps++;
  return steps;
}

test('at closing, what is bagged or still cooking is sold, and bare batter is not', () => {
  const stall = lunch('post-room', { bag: 'bB' });
  stall.wait(stall.state.rules.length - 4);
  for (const mould of [0, 0, 1]) stall.mould(mould);
  expect(stall.wait(1)).toEqual(['time-up', 'leftovers-sold']);
  expect(stall.state.score).toBe(3 * 20);
});

describe('a team’s order', () => {
  test('is announced, and then comes as announced', () => {
    const stall = lunch('sales');
    stall.wait(seconds(18) - 1);
    const [rang] = stall.logOf('team-rang');
    expect(rang.step).toBe(seconds(8));
    expect(stall.wait(1)).toEqual(['customer-arrived']);
    const filling = stall.state.rules.fillings[rang.subject];
    expect(stall.state.customers[0]).toMatchObject({ kind: 'team-order', quantity: 6, filling });
  });

  test('waits for a place at a full counter', () => {
    const stall = lunch('sales', { orders: ['1b', '1b', '1b', '1b'], bag: 'b' });
    stall.wait(seconds(19));
    expect(stall.logOf('customer-arrived')).toEqual([]);
    stall.customer(2);
    expect(stall.state.customers[2]).toMatchObject({ kind: 'team-order', status: 'waiting' });
  });
});

describe('the hot mould', () => {
  test('takes about a third of the time that the same flame takes in another', () => {
    const [hot, plain] = [0, 1].map((mould) => timeToGolden(lunch('studio'), mould));
    expect(hot).toBe(Math.floor(0.35 * plain));
  });

  test('moves to the mould that was announced two seconds before', () => {
    const stall = lunch('studio');
    stall.wait(stall.state.rules.length);
    const told = stall.logOf('heat-announced').map(({ step, subject }) => [step + seconds(2), subject]);
    expect(told).toHaveLength(5);
    expect(stall.logOf('heat-moved').map(({ step, subject }) => [step, subject])).toEqual(told);
  });
});

test('a whispered order is hidden, and asking again shows it for a fifth of their patience', () => {
  const stall = lunch('archives', { arrivals: true });
  const [customer] = stall.state.customers;
  stall.wait(1);
  expect(stall.customer()).toEqual(['nothing-to-serve']);
  expect(stall.wait(seconds(3))).toContain('order-hidden');
  expect(isOrderHidden(stall.state, 0)).toBe(true);

  const before = patienceShare(stall.state.rules, customer);
  expect(stall.customer()).toContain('order-repeated');
  expect(isOrderHidden(stall.state, 0)).toBe(false);
  expect(before - patienceShare(stall.state.rules, customer)).toBeCloseTo(0.2, 2);
});

describe('the power', () => {
  function withBothRowsFilled() {
    const stall = lunch('server-room');
    for (const mould of [0, 0, 4, 4]) stall.mould(mould);
    stall.wait(seconds(1));
    return { stall, times: () => [0, 4].map((mould) => stall.state.moulds[mould].cookingTime) };
  }

  test('goes to cold bread that is pressed, which does not tear, and leaves the other row as it was', () => {
    const { stall, times } = withBothRowsFilled();
    const [cooked, waiting] = times();
    expect(waiting).toBe(0);
    expect(stall.mould(4)).toEqual(['power-swapped']);
    stall.wait(seconds(1));
    expect(times()).toEqual([cooked, seconds(1) + 1]);
    expect(stall.mould(0)).toEqual(['power-swapped']);
  });

  test('blows its fuse after a warning, and then only the other row can have it', () => {
    const { stall } = withBothRowsFilled();
    stall.wait(seconds(10));
    expect(stall.logOf('power-flickered')).toMatchObject([{ step: seconds(7), subject: 0 }]);
    expect(stall.logOf('fuse-blew')).toMatchObject([{ step: seconds(9), subject: 0 }]);
    for (const mould of [1, 1]) stall.mould(mould);
    expect(stall.mould(1)).toEqual(['too-early']);
    expect(stall.state.moulds.every(({ isCold }) => isCold)).toBe(true);
    expect(stall.mould(4)).toEqual(['power-swapped']);
  });
});

test('a pigeon eats the whole bag for nothing, and leaves without being a lost customer', () => {
  const stall = lunch('post-room', { arrivals: true, bag: 'bBb' });
  const placeOfPigeon = () => stall.state.customers.findIndex(({ kind }) => kind === 'pigeons');
  while (placeOfPigeon() < 0) stall.wait(1);
  const place = placeOfPigeon();
  expect(stall.customer(place)).toEqual(['bread-handed', 'bread-handed', 'bread-handed', 'pigeon-cooed']);
  stall.wait(seconds(6));
  expect(stall.logOf('pigeon-left')).toMatchObject([{ subject: place }]);
  expect(stall.logOf('customer-lost').filter(({ subject }) => subject === place)).toEqual([]);
  expect(stall.state.score).toBe(0);
});

describe('the critic', () => {
  function withCritic(bread) {
    const stall = lunch('boardroom', { arrivals: true });
    stall.wait(1);
    Object.assign(stall.state.bag[0], { filling: stall.state.customers[0].filling, ...bread });
    return stall;
  }

  test('takes only perfect bread, which raises the review', () => {
    expect(withCritic({ isPerfect: false }).customer()).toEqual(['nothing-to-serve']);
    const stall = withCritic({ isPerfect: true });
    expect(stall.customer()).toContain('critic-pleased');
    expect(stall.state.review.points).toBe(1);
  });

  test('a good review raises every price, and a wait that is too long lowers it', () => {
    const [plain, praised] = [0, 5].map((points) => {
      const stall = withCritic({ isPerfect: true });
      stall.state.review.points = points;
      stall.customer();
      return stall.state.score;
    });
    expect(praised).toBe(Math.floor(1.5 * plain));

    const stall = withCritic({});
    stall.state.review.points = 3;
    stall.wait(seconds(26));
    expect(stall.logOf('critic-displeased')).toMatchObject([{ subject: 2 }]);
  });
});
