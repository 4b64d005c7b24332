import { everyStep, playWithBot, Run } from '@out-of-order/engine';
import { GAME_MODULES } from '@out-of-order/games';

export const module = GAME_MODULES.find(({ game }) => game.id === 'roguelike');

/** A bot's run before each of its inputs. It is the same object every time. */
export function* positionsOf(bot, request) {
  const run = new Run(module.game, request);
  for (const input of everyStep(playWithBot(module, bot, request).replay.inputs)) {
    yield run;
    run.step(input);
  }
}
