import { type Bot, Run } from '@out-of-order/engine';
import { randomSeed } from '../online/admission.ts';
import { animationSeconds } from './frames.ts';
import type { LoadedGame } from './loaded-game.ts';
import { StepClock } from './step-clock.ts';

/** A bot at play behind the menus, with no sound. */
export class Demo {
  readonly #game: LoadedGame;
  readonly #clock = new StepClock();
  #playing: { run: Run; bot: Bot };

  constructor(game: LoadedGame) {
    this.#game = game;
    this.#playing = this.#begin();
  }

  frame(frameMs: number): void {
    const { scene } = this.#game;
    if (this.#playing.run.isOver) this.#playing = this.#begin();
    const { run, bot } = this.#playing;
    for (let steps = this.#clock.stepsIn(frameMs); steps > 0 && !run.isOver; steps--) {
      scene.rememberPositions();
      run.step(bot(), (event, subject = 0, amount = 0) => scene.react(event, subject, amount));
    }
    scene.update(this.#clock.blend, animationSeconds(frameMs));
  }

  #begin(): { run: Run; bot: Bot } {
    const { client, scene } = this.#game;
    const run = new Run(client.game, { variant: client.game.variants[0].name, seed: randomSeed() });
    const bot = client.demo.createBot(run.state);
    while (run.steps < client.demo.startAt && !run.isOver) run.step(bot());
    scene.show(run.state);
    return { run, bot };
  }
}
