import { PrintersDriver } from '../scripts/lib/printers-driver.ts';

const BUTTONS = { a: 0, b: 1, x: 2, y: 3, shoulder: 4, start: 9, up: 12, down: 13, left: 14, right: 15 };

/** Opens a page with a gamepad plugged in. */
export async function plugIn(page, server, path, restingAxes = [0, 0]) {
  await page.addInitScript((axes) => {
    window.pad = { axes, buttons: Array.from({ length: 16 }, () => ({ pressed: false })) };
    navigator.getGamepads = () => [null, window.pad];
  }, restingAxes);
  const game = await PrintersDriver.open(page, server, path);
  await page.locator('main.title, main.play, main.career').waitFor();

  async function press(...names) {
    for (const name of names) {
      for (const pressed of [true, false]) {
        await page.evaluate(
          ([index, is]) => Object.assign(window.pad.buttons[index], { pressed: is }),
          [BUTTONS[name], pressed],
        );
        await game.pass(34);
      }
    }
  }

  /** Steers the focus towards a control, as someone would who can see it, and presses it. */
  async function choose(name, role = 'button') {
    const control = page.getByRole(role, { name, exact: name.length === 1 });
    for (let moves = 0; moves < 20; moves++) {
      const way = await control.evaluate((wanted) => {
        if (wanted === document.activeElement) return 'a';
        const [from, to] = [document.activeElement.getBoundingClientRect(), wanted.getBoundingClientRect()];
        return to.top >= from.bottom - 8
          ? 'down'
          : to.bottom <= from.top + 8
            ? 'up'
            : to.left > from.left
              ? 'right'
              : 'left';
      });
      await press(way);
      if (way === 'a') return;
    }
    throw new Error(`The gamepad could not reach ${name}.`);
  }
  return { game, press, choose };
}
