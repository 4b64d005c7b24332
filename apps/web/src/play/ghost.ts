import type { Game, Replay } from '@out-of-order/engine';
import { everyStep, GIVE_UP, Run } from '@out-of-order/engine';

/** A finished run to race against. Its replay has been verified. */
export interface Rival {
  readonly name: string;
  readonly score: number;
  readonly replay: Replay;
}

/** A rival's run, played step for step beside the player's. The two share nothing. */
export class Ghost<State = unknown> {
  readonly rival: Rival;
  readonly run: Run<State>;
  readonly #inputs: readonly number[];

  constructor(game: Game<State>, rival: Rival) {
    this.rival = rival;
    this.run = new Run(game, rival.replay);
    this.#inputs = everyStep(rival.replay.inputs);
  }

  keepUpWith(steps: number): void {
    const { run } = this;
    while (run.steps < steps && !run.isOver) run.step(this.#inputs[run.steps] ?? GIVE_UP);
  }
}
