import { type Emit, ignoreEvents } from './events.ts';
import type { BaseRules, Game } from './game.ts';
import { findRules, type RulesRequest } from './game.ts';
import { GIVE_UP } from './input-log.ts';
import type { RunSetup } from './replay.ts';

/** One run of a game. Live play, bots, tests and the server's check all step through this class. */
export class Run<State = unknown, Event extends string = string> {
  readonly setup: RunSetup;
  readonly state: State;
  steps = 0;
  gaveUp = false;
  readonly #game: Game<State, BaseRules, Event>;
  readonly #stepCap: number;

  /** Throws on rules that do not exist. Check a request from outside with `findRules` first. */
  constructor(game: Game<State, BaseRules, Event>, request: RulesRequest & { readonly seed: number }) {
    const found = findRules(game, request);
    if (!found.valid) throw new RangeError(found.reason);
    const { seed, daily = false, seats = 1 } = request;
    const team = seats > 1 && { seats };
    this.setup = { game: game.id, variant: found.variant.name, rules: found.version, seed, daily, ...team };
    this.state = game.start(found.rules, this.setup);
    this.#game = game;
    this.#stepCap = found.rules.stepCap;
  }

  /** A keyframe: it continues exactly as this run would. */
  clone(): Run<State, Event> {
    const { steps, gaveUp } = this;
    return Object.assign(new Run(this.#game, this.setup), { state: copyOf(this.state), steps, gaveUp });
  }

  get isOver(): boolean {
    return this.gaveUp || this.steps >= this.#stepCap || this.#game.isOver(this.state);
  }

  get score(): number {
    return this.#game.score(this.state);
  }

  allows(input: number): boolean {
    return input === GIVE_UP || this.#game.allows(this.state, input);
  }

  staysAllowed(input: number): boolean {
    return this.#game.staysAllowed?.(input) ?? false;
  }

  step(input: number, emit: Emit<Event> = ignoreEvents): void {
    this.steps++;
    if (input === GIVE_UP) this.gaveUp = true;
    else this.#game.step(this.state, input, emit);
  }
}

/** A deep copy of plain data. The engine is compiled without a host's types, so it cannot name `structuredClone`. */
function copyOf<Data>(data: Data): Data {
  return (globalThis as unknown as { structuredClone(value: Data): Data }).structuredClone(data);
}
