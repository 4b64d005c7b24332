// Plays whole levels in the built game, by key events, at the speed of the machine.
import { everyStep, listLevels, playWithBot, stepsToMilliseconds } from '@out-of-order/engine';
import { GAME_MODULES, GAMES } from '@out-of-order/games';
import { expect } from 'playwright/test';
import { SKIP_DRAWING } from '../../scripts/lib/game-driver.ts';
import { printersKeysOf } from '../../scripts/lib/printers-driver.ts';
import { roguelikeKeyOf } from '../../scripts/lib/roguelike-driver.ts';
import { stallKeyOf } from '../../scripts/lib/stall-driver.ts';

export const LEVELS = listLevels(GAMES);

/** Runs in the page. Frames come only when `frame` is called, with the length that it is given. */
function takeOverFrames() {
  const waiting = new Map();
  let [now, serial] = [0, 0];
  window.requestAnimationFrame = (callback) => {
    waiting.set(++serial, callback);
    return serial;
  };
  window.cancelAnimationFrame = (id) => waiting.delete(id);
  window.frame = (ms) => {
    const due = [...waiting.values()];
    waiting.clear();
    now += ms;
    for (const callback of due) callback(now);
  };
}

/** Runs in the page. Each stretch is the keys to hold, and for how many steps. A trip to the test for each would take minutes. */
async function playStretches(stretches) {
  const [STEP_MS, MOST_STEPS] = [1000 / 60, 14];
  const send = (type, code) => dispatchEvent(new KeyboardEvent(type, { code, key: code }));
  let held = [];
  // A little ahead, so that rounding never loses one.
  window.frame(STEP_MS / 10);
  for (const [index, [keys, steps]] of [...stretches, [[], 0]].entries()) {
    for (const code of held.filter((each) => !keys.includes(each) || steps === 0)) send('keyup', code);
    for (const code of keys.filter((each) => !held.includes(each) || steps === 0)) send('keydown', code);
    held = keys;
    for (let left = steps; left > 0; left -= MOST_STEPS) window.frame(STEP_MS * Math.min(left, MOST_STEPS));
    // The HUD is rendered between tasks.
    if (index % 40 === 0) await new Promise((resolve) => setTimeout(resolve));
  }
}

const STRETCHES = {
  printers: (inputs) => inputs.map(([input, steps]) => [printersKeysOf(input), steps]),
  bungeoppang: (inputs) => inputs.map(([input, steps]) => [input ? [stallKeyOf(input)] : [], steps]),
  roguelike: (inputs) => everyStep(inputs).map((move) => [[roguelikeKeyOf(move)], 0]),
};

export class Journey {
  constructor(page, server) {
    this.page = page;
    this.server = server;
  }

  static async open(page, server, path = '/') {
    await page.addInitScript(SKIP_DRAWING);
    await page.addInitScript(takeOverFrames);
    await page.goto(server.url + path);
    return new Journey(page, server);
  }

  async reach(phase) {
    await this.page.evaluate(async (wanted) => {
      while (document.querySelector('main.play')?.dataset.phase !== wanted) {
        window.frame(200);
        await new Promise((resolve) => setTimeout(resolve));
      }
    }, phase);
  }

  /** From a level's briefing, or its results, to its results. Gives the bot's score. */
  async play({ game, name }, skill = 'expert', seed = this.server.seed) {
    const { page, server } = this;
    const module = GAME_MODULES.find((each) => each.game.id === game);
    const { replay, score, steps } = playWithBot(module, skill, { variant: name, rules: 'current', seed });
    await expect(page).toHaveURL(new RegExp(`variant=${name}$`));
    await expect(page.getByRole('button', { name: /^(Start|Try again)/ })).toBeFocused();
    await page.keyboard.press('Enter');
    await this.reach('playing');
    server.pass(stepsToMilliseconds(steps));
    await page.evaluate(playStretches, STRETCHES[game](replay.inputs));
    await this.reach('results');
    return score;
  }
}
