// A program that uses every export of the installed package. The install test compiles it there, and runs it.
import { deepStrictEqual, ok } from 'node:assert';
import {
  appendInput,
  createReplay,
  findGame,
  type Game,
  GIVE_UP,
  type HeldInput,
  type Replay,
  Run,
  STEPS_PER_SECOND,
  type Verdict,
  verify,
} from 'out-of-order/engine';
import { bungeoppang, GAMES, observe, printers, roguelike, type State } from 'out-of-order/games';

const request = { variant: 'overtime', rules: 'current', seed: 7 } as const;

function playASecond(game: Game<State>): void {
  const run = new Run(game, request);
  const untouched = run.clone();
  const inputs: HeldInput[] = [];
  while (!run.isOver) {
    const input = run.steps < STEPS_PER_SECOND ? (observe(run).inputs[0] ?? GIVE_UP) : GIVE_UP;
    ok(run.allows(input));
    run.step(input);
    appendInput(inputs, input);
  }
  deepStrictEqual(observe(untouched), observe(new Run(game, request)));
  const replay: Replay = createReplay(run.setup, inputs);
  const verdict: Verdict = verify(GAMES, replay);
  ok(verdict.valid && verdict.score === run.score);
  ok(findGame(GAMES, replay.game).valid);
}

for (const game of GAMES) playASecond(game);

ok(observe(new Run(printers, request)).queue.capacity > 0);
ok(observe(new Run(roguelike, request)).energy > 0);
ok(observe(new Run(bungeoppang, request)).moulds.length > 0);
// @ts-expect-error Each game's observation has a type of its own.
ok(!observe(new Run(printers, request)).energy);
// @ts-expect-error A state's fields are not promised.
ok(new Run(roguelike, request).state.seed);
