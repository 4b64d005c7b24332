import { type EventWitness, hashEvents } from './event-hash.ts';
import type { Emit } from './events.ts';
import { findGame, findRules, type Game } from './game.ts';
import { countSteps, describeMalformedLog, describeMalformedLogs, type InputLog, inputOfSeat } from './input-log.ts';
import { type Outcome, type Refusal, refuse } from './outcome.ts';
import { type AnyReplay, inputsOfReplay, isTeamReplay, setupOfReplay } from './replay.ts';
import { Run } from './run.ts';

export type Verdict = Outcome<{
  readonly score: number;
  readonly steps: number;
  /** See `hashEvents`. */
  readonly hash: string;
}>;

/** The checks that need no simulation. They bound the work that `verify` will do. */
export function checkHeader(games: readonly Game[], replay: AnyReplay): Outcome<{ game: Game }> {
  const known = findGame(games, replay.game);
  if (!known.valid) return known;
  const malformedSeats = isTeamReplay(replay) && describeMalformedLogs(replay.seats);
  if (malformedSeats) return refuse(`seats: ${malformedSeats}.`);
  const found = findRules(known.game, setupOfReplay(replay));
  if (!found.valid) return found;
  const malformed = !isTeamReplay(replay) && describeMalformedLog(replay.inputs);
  if (malformed) return refuse(`inputs: ${malformed}.`);
  const steps = countSteps(isTeamReplay(replay) ? (replay.seats[0] ?? []) : replay.inputs);
  const { stepCap } = found.rules;
  return steps > stepCap ? refuse(`The inputs last ${steps} steps, and a run lasts at most ${stepCap}.`) : known;
}

/** A replay is valid when every input is allowed and the game ends on exactly its last step. */
export function verify(games: readonly Game[], replay: AnyReplay, witness?: EventWitness): Verdict {
  const slices = verifyInSlices(games, replay, Infinity, witness);
  while (true) {
    const slice = slices.next();
    if (slice.done) return slice.value;
  }
}

/** The same check, with a pause after every so many steps, so that a long run need not hold up short ones. */
export function* verifyInSlices(
  games: readonly Game[],
  replay: AnyReplay,
  stepsPerSlice: number,
  witness?: EventWitness,
): Generator<void, Verdict> {
  const header = checkHeader(games, replay);
  if (!header.valid) return header;
  const { game } = header;
  const run = new Run(game, setupOfReplay(replay));
  const inputs = inputsOfReplay(replay);
  const { emit, finish } = hashEvents(game, run, witness);
  const place: Place = { pair: 0, step: 0 };
  while (true) {
    const refusal = playOn(run, inputs, place, stepsPerSlice, emit);
    if (refusal) return refusal;
    if (place.pair === inputs.length) break;
    yield;
  }
  if (!run.isOver) return refuse(`The inputs stop at step ${run.steps}, before the game has ended.`);
  return { valid: true, score: run.score, steps: run.steps, hash: finish() };
}

/** How far a log has been played: whole pairs, and steps of the next. */
interface Place {
  pair: number;
  step: number;
}

function playOn(run: Run, inputs: InputLog, place: Place, mostSteps: number, emit: Emit<string>): Refusal | undefined {
  const pauseAt = run.steps + mostSteps;
  for (let held = inputs[place.pair]; held; held = inputs[++place.pair]) {
    const input = held[0];
    const steps = Math.min(held[1] - place.step, pauseAt - run.steps);
    const staysAllowed = steps > 1 && run.staysAllowed(input);
    for (let step = 0; step < steps; step++) {
      if (run.isOver)
        return refuse(`The game ended on step ${run.steps}, but the inputs go on to step ${countSteps(inputs)}.`);
      const isKnownGood = staysAllowed && step > 0;
      if (!isKnownGood && !run.allows(input)) return refuseInput(run, input);
      run.step(input, emit);
    }
    place.step += steps;
    if (place.step < held[1]) return undefined;
    place.step = 0;
  }
  return undefined;
}

function refuseInput({ setup: { seats = 1 }, steps }: Run, input: number): Refusal {
  if (seats === 1) return refuse(`Input ${input} is not allowed on step ${steps + 1}.`);
  const bySeat = Array.from({ length: seats }, (_, seat) => inputOfSeat(input, seat));
  return refuse(`The seats' inputs ${bySeat.join(', ')} are not all allowed on step ${steps + 1}.`);
}
