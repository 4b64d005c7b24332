import type { Game } from '@out-of-order/engine';
import { everyStep, GIVE_UP, inputsOfReplay, Run, setupOfReplay } from '@out-of-order/engine';
import type { Rival } from '../online/rivals.ts';

/** How far ahead of a rival the player is. `text` is the size of it, with no sign. */
export interface Lead {
  readonly amount: number;
  readonly text: string;
}

export interface RacedGame<State> {
  readonly game: Game<State>;
  /** Compares two states after as many steps. */
  lead(own: State, rival: State): Lead;
}

/** A rival's run, played step for step beside the player's. The two share nothing. */
export class Ghost<State = unknown> {
  readonly rival: Rival;
  readonly run: Run<State>;
  readonly #inputs: readonly number[];

  readonly #client: RacedGame<State>;

  constructor(client: RacedGame<State>, rival: Rival) {
    this.rival = rival;
    this.#client = client;
    this.run = new Run(client.game, setupOfReplay(rival.replay));
    this.#inputs = everyStep(inputsOfReplay(rival.replay));
  }

  leadOf(own: State): Lead {
    return this.#client.lead(own, this.run.state);
  }

  keepUpWith(steps: number): void {
    const { run } = this;
    while (run.steps < steps && !run.isOver) run.step(this.#inputs[run.steps] ?? GIVE_UP);
  }
}
