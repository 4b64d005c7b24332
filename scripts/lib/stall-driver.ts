import type { InputLog } from '@out-of-order/engine';
import { everyStep, stepsToMilliseconds } from '@out-of-order/engine';
import { CLICK } from '@out-of-order/games/bungeoppang';
import { GameDriver } from './game-driver.ts';
import { fail } from './process.js';

const FILLING_KEYS = ['KeyZ', 'KeyX', 'KeyC'];
const MOULD_KEYS = [...'QWERASDF'].map((letter) => `Key${letter}`);

export function stallKeyOf(input: number): string {
  if (input >= CLICK.bag) return 'Backspace';
  if (input >= CLICK.customer) return `Digit${input - CLICK.customer + 1}`;
  return MOULD_KEYS[input - CLICK.mould] ?? FILLING_KEYS[input - CLICK.filling] ?? 'Unidentified';
}

/** Plays Bungeoppang Break with real clicks and keys. Call `start` first: it counts the steps itself. */
export class StallDriver extends GameDriver {
  #playedMs = 0;

  /** Plays up to a step, in frames as long as the game allows. */
  async passUntilStep(step: number): Promise<void> {
    // Half a step beyond, so that rounding never loses one.
    const targetMs = Math.round(stepsToMilliseconds(step + 0.5));
    while (this.#playedMs < targetMs) {
      // Never a remainder so short that no frame falls in it.
      const left = targetMs - this.#playedMs;
      const ms = left > 240 ? 200 : left;
      this.#playedMs += ms;
      await this.leap(ms);
    }
  }

  async click(input: number): Promise<void> {
    const names: [first: number, name: (index: number) => string | RegExp][] = [
      [CLICK.customer, (index) => `Customer ${index + 1}`],
      [CLICK.mould, (index) => `Mould ${index + 1}`],
      [CLICK.filling, (index) => new RegExp(`^${['Red bean', 'Custard', 'Sweet potato'][index]}`)],
    ];
    const [first, name] =
      names.find(([least]) => input >= least) ?? fail(`There is nothing to click for input ${input}.`);
    const box = await this.page.getByRole('button', { name: name(input - first) }).boundingBox();
    if (box) await this.page.mouse.click(box.x + box.width / 2, box.y + box.height / 2);
  }

  async type(input: number): Promise<void> {
    await this.page.keyboard.press(stallKeyOf(input));
  }

  /** Plays the clicks of a log that fall from one step up to another. */
  async play(inputs: InputLog, from: number, until: number, by: 'click' | 'type' = 'click'): Promise<void> {
    for (const [step, input] of everyStep(inputs).entries()) {
      if (input === 0 || step < from || step >= until) continue;
      await this.passUntilStep(step);
      await this[by](input);
    }
    await this.passUntilStep(until);
  }
}
