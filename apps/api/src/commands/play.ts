import { type DescribedModule, findRules, stepsToMilliseconds } from '@out-of-order/engine';
import type { TicketRequest } from '@out-of-order/protocol';
import { BotRun } from '../bots/bot-run.ts';
import { converse } from '../bots/converse.ts';
import { deliver } from '../bots/deliver.ts';
import { readGame, readOrigin, readSeed, readVersion } from '../bots/flags.ts';
import { signInAsBot } from '../bots/ranking.ts';
import { expectWritable, writeReplay } from '../bots/run-file.ts';
import { interruptibly, type Surroundings } from '../bots/surroundings.ts';
import { OperatorError } from '../lib/errors.ts';

export interface PlayFlags {
  readonly game: string;
  readonly variant: string;
  readonly rules: string;
  readonly daily?: boolean;
  readonly seed?: string;
  readonly server?: string;
  readonly out?: string;
}

interface Order {
  readonly module: DescribedModule;
  readonly request: TicketRequest;
  readonly out: string | undefined;
}

export async function play({ game, variant, rules, daily = false, seed, server, out }: PlayFlags): Promise<void> {
  const request = { game, variant, rules: readVersion(rules), daily };
  const order = { module: readGame(game, request), request, out };
  if (server !== undefined && seed !== undefined)
    throw new OperatorError('A ranked run takes its seed from the server. Give --seed or --server, not both.');
  await interruptibly((surroundings) =>
    server === undefined
      ? playSeed(order, readSeed(seed), surroundings)
      : playRanked(order, readOrigin(server), surroundings),
  );
}

async function playSeed({ module, request, out }: Order, seed: number, surroundings: Surroundings): Promise<void> {
  if (out !== undefined) await expectWritable(out);
  const run = new BotRun(module, { ...request, seed });
  await converse(run, process.stdin, process.stdout, surroundings.signal);
  giveUpIfLeft(run, surroundings);
  if (out !== undefined) await writeReplay(out, run.replay);
}

async function playRanked({ module, request, out }: Order, origin: string, surroundings: Surroundings): Promise<void> {
  const { signal, tell } = surroundings;
  const server = await signInAsBot(origin, surroundings);
  if (out !== undefined) await expectWritable(out);
  const ticket = await server.takeTicket(request);
  const issuedAt = performance.now();
  const known = findRules(module.game, ticket);
  if (!known.valid)
    throw new OperatorError(`The server is newer than this program. ${known.reason} Update it, or give --rules.`);
  tell(`Playing version ${ticket.rules} of ${ticket.variant}. The run must be sent by ${ticket.expiresAt}.`);

  const run = new BotRun(module, ticket);
  await converse(run, process.stdin, process.stdout, signal);
  if (run.standing.steps === 0) return tell('The bot played no step, so nothing is sent.');
  giveUpIfLeft(run, surroundings);

  const { steps, score } = run.standing;
  const dueAt = issuedAt + (module.game.pace === 'real-time' ? stepsToMilliseconds(steps) : 0);
  await deliver(server, { ...run.replay, ticket: ticket.id, score }, { dueAt, out }, surroundings);
}

function giveUpIfLeft(run: BotRun, { tell }: Surroundings): void {
  const { isOver, steps, score } = run.standing;
  if (isOver) return;
  tell(`Play stopped on step ${steps}, so the run is given up with a score of ${score}.`);
  run.giveUp();
}
