import type { Emit } from './events.ts';
import type { Game } from './game.ts';
import { scramble } from './random.ts';
import type { Run } from './run.ts';

export interface EventHash {
  /** Give it to every step of the run. */
  readonly emit: Emit<string>;
  /** Call it once, when the run is over. Gives eight hex digits. */
  finish(): string;
}

export type EventWitness = (step: number, event: string, subject: number, amount: number) => void;

/** A fingerprint of the game's `hashedEvents`, their steps, and the run's length and score. */
export function hashEvents(game: Game, run: Run, witness?: EventWitness): EventHash {
  let hash = 0;
  const fold = (value: number): void => {
    hash = scramble((hash + 1) ^ value);
  };
  return {
    emit(event, subject = 0, amount = 0) {
      witness?.(run.steps, event, subject, amount);
      const kind = game.hashedEvents.indexOf(event);
      if (kind < 0) return;
      fold(run.steps);
      fold(kind);
      fold(subject);
      fold(amount);
    },
    finish() {
      fold(run.steps);
      fold(run.score);
      return (hash >>> 0).toString(16).padStart(8, '0');
    },
  };
}
