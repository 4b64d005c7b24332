import { allowedInputs, Run } from '@out-of-order/engine';
import { expect, test } from 'vitest';
import { bungeoppangModule } from './module.ts';
import { observe } from './observe.ts';
import { CLICK, NO_CLICK } from './stall.ts';

const start = (variant) => new Run(bungeoppangModule.game, { variant, rules: 'current', seed: 1 });

function playUntil(run, isThere, bot = () => NO_CLICK) {
  while (!run.isOver && !isThere(observe(run.state))) run.step(bot());
  return observe(run.state);
}

test('the ring closes on the very step that the bread turns perfect', () => {
  const run = start('classic');
  run.step(CLICK.mould);
  run.step(CLICK.mould);
  const [mould] = playUntil(
    run,
    ({ moulds }) => moulds[0].goldenPercent === 100 || moulds[0].timing === 'perfect',
  ).moulds;
  expect(mould).toMatchObject({ goldenPercent: 100, timing: 'perfect', burntPercent: 0 });
});

test('a whispered order is shown, then hidden, and shown again when it is asked for', () => {
  const run = start('career-archives-lunch');
  const { order } = playUntil(run, ({ customers }) => customers[0]).customers[0];
  expect(order.quantity).toBeGreaterThan(0);
  expect(playUntil(run, ({ customers }) => !customers[0]?.order).customers[0]).toMatchObject({
    serial: 1,
    order: null,
  });
  run.step(CLICK.customer);
  expect(observe(run.state).customers[0].order).toEqual(order);
});

test('the shop names the input that buys each upgrade', () => {
  const run = start('overtime');
  const { shop } = playUntil(run, (seen) => seen.shop, bungeoppangModule.bots.expert(run.state));
  expect(allowedInputs(bungeoppangModule, run).slice(-4)).toEqual([50, 51, 52, 53]);
  run.step(shop.offer[1].input);
  const week = { day: 2, upgrades: [shop.offer[1].upgrade] };
  expect(observe(run.state)).toMatchObject({ shop: null, target: shop.nextTarget, takings: 0, week });
});
