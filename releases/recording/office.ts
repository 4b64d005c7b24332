import { stepsToMilliseconds } from '@out-of-order/engine';
import type { NewPlayer, Receipt, Submission, Ticket } from '@out-of-order/protocol';
import type { BuiltServer } from '../../scripts/lib/built-server.ts';
import { ask, type Question } from '../lib/exchanges.ts';
import type { Bots, Setup } from './bots.ts';

export interface Played {
  readonly id: string;
  readonly player: NewPlayer;
  readonly ticket: Ticket;
  readonly submission: Submission;
}

/** Uses a server as its players and its operator do, and remembers what they made. */
export class Office {
  readonly players: NewPlayer[] = [];
  readonly runs: Played[] = [];
  readonly server: BuiltServer;
  readonly bots: Bots;

  constructor(server: BuiltServer, bots: Bots) {
    this.server = server;
    this.bots = bots;
  }

  /** Throws unless the request or the command succeeds. */
  async do<Body>(question: Question): Promise<Body> {
    const { status, body } = await ask(this.server, question);
    const hasSucceeded = 'request' in question ? Number(status) < 300 : status === 0;
    if (!hasSucceeded) throw new Error(`${JSON.stringify(question)} gave ${status}: ${JSON.stringify(body)}`);
    return body as Body;
  }

  async join(name?: string): Promise<NewPlayer> {
    const player = await this.do<NewPlayer>({ request: 'POST /api/players', body: { name } });
    this.players.push(player);
    return player;
  }

  begin({ token }: NewPlayer, setup: Setup): Promise<Ticket> {
    return this.do({ request: 'POST /api/tickets', key: token, body: setup });
  }

  /** Takes as long as the run does, and does not send it. */
  playOut(ticket: Ticket, steps: number): Submission {
    const { replay, score } = this.bots.play(ticket, steps);
    this.server.pass(Math.ceil(stepsToMilliseconds(steps)));
    return { ticket: ticket.id, inputs: replay.inputs, score };
  }

  async finish(player: NewPlayer, ticket: Ticket, steps: number): Promise<Played> {
    const submission = this.playOut(ticket, steps);
    const { id } = await this.do<Receipt>({ request: 'POST /api/runs', key: player.token, body: submission });
    const played = { id, player, ticket, submission };
    this.runs.push(played);
    return played;
  }

  async play(player: NewPlayer, setup: Setup, steps: number): Promise<Played> {
    return this.finish(player, await this.begin(player, setup), steps);
  }
}
