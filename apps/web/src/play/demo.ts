import type { Bot } from '@out-of-order/engine';
import { Run } from '@out-of-order/engine';
import { chanceSeed } from '../online/admission.ts';
import type { GameClient, GameScene } from './game-client.ts';
import { StepClock, WATCHED_STEP_MS } from './step-clock.ts';

type DemoGame<State, Event extends string> = {
  readonly client: Pick<GameClient<State, Event>, 'game' | 'demo'>;
  readonly scene: GameScene<State, Event>;
};

/** A bot at play behind a game’s menu, with no sound. */
export class Demo<State = unknown, Event extends string = string> {
  readonly #game: DemoGame<State, Event>;
  readonly #variant: string;
  readonly #clock: StepClock;
  #playing: { run: Run<State, Event>; bot: Bot | undefined };

  constructor(game: DemoGame<State, Event>, variant = game.client.game.variants[0].name) {
    this.#game = game;
    this.#variant = variant;
    this.#clock = new StepClock(WATCHED_STEP_MS[game.client.game.pace]);
    this.#playing = this.#begin();
  }

  /** Plays the steps that a frame holds, and gives the scene's blend. */
  advance(frameMs: number): number {
    const { scene } = this.#game;
    if (this.#playing.run.isOver) this.#playing = this.#begin();
    const { run, bot } = this.#playing;
    for (let steps = this.#clock.stepsIn(frameMs); bot && steps > 0 && !run.isOver; steps--) {
      scene.rememberPositions?.();
      run.step(bot(), (event, subject = 0, amount = 0) => scene.react(event, subject, amount));
    }
    return this.#clock.blend;
  }

  #begin(): { run: Run<State, Event>; bot: Bot | undefined } {
    const { client, scene } = this.#game;
    const run = new Run(client.game, { variant: this.#variant, rules: 'current', seed: chanceSeed() });
    const { createBot, startAt = 0 } = client.demo ?? {};
    const bot = createBot?.(run.state);
    while (bot && run.steps < startAt && !run.isOver) run.step(bot());
    scene.show(run);
    return { run, bot };
  }
}
