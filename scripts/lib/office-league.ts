// A league of bots in the middle of a tournament, for pictures and tests. Every score is a run that the server verifies.
import { countSteps, firstSteps, GIVE_UP, playWithBot, stepsToMilliseconds, verify } from '@out-of-order/engine';
import { GAMES } from '@out-of-order/games';
import {
  League,
  LOOK_PARTS,
  NewLeague,
  NewPlayer,
  Receipt,
  type Round,
  Ticket,
  Tournament,
} from '@out-of-order/protocol';
import type { ZodMiniType } from 'zod/mini';
import type { BuiltServer } from './built-server.ts';
import { moduleOf } from './experts.ts';
import { fail } from './process.js';

export const HOUR_MS = 3_600_000;
const ROUND_MS = 2.5 * HOUR_MS;
const NAMES = [
  'Nifty Pixel',
  'Calm Stapler',
  'Brisk Kettle',
  'Jolly Toner',
  'Witty Binder',
  'Sunny Magnet',
  'Bold Memo',
  'Quiet Mug',
];
/** For each round, the members from first place down. */
const ORDERS = [
  [1, 0, 4, 2, 7, 5, 3, 6],
  [1, 0, 2, 5, 3, 4, 6, 7],
  [0, 3, 2, 6, 1, 4, 5],
];

export class OfficeLeague {
  readonly members: NewPlayer[] = [];
  league!: League;
  tournament!: Tournament;
  readonly #server: BuiltServer;

  constructor(server: BuiltServer) {
    this.#server = server;
  }

  /** The first member is the owner. */
  async found(name = 'Third Floor Cup', names = NAMES): Promise<this> {
    for (const each of names) this.members.push(await this.#newPlayer(each));
    const { id, code } = await this.#call(NewLeague, 'POST', '/leagues', this.owner, { name });
    for (const member of this.members) await this.#call(undefined, 'POST', '/leagues/join', member, { code });
    this.league = await this.#call(League, 'GET', `/leagues/${id}`, this.owner);
    return this;
  }

  get owner(): NewPlayer {
    return this.members[0] ?? fail('The league has not been founded.');
  }

  /** A round of each game in turn, the first of which opens now. */
  async startTournament(count = GAMES.length): Promise<this> {
    const at = (index: number): string => new Date(this.#server.now().getTime() + index * ROUND_MS).toISOString();
    const rounds = Array.from({ length: count }, (_, index) => {
      const { id: game, variants } = GAMES[index % GAMES.length] ?? fail('There is no game.');
      return { game, variant: variants[0].name, opensAt: at(index), closesAt: at(index + 1), tries: 3 };
    });
    const path = `/leagues/${this.league.id}/tournaments`;
    this.tournament = await this.#call(Tournament, 'POST', path, this.owner, { name: 'Full Day', rounds });
    return this;
  }

  /** Plays the first three rounds, and leaves the third open. */
  async playThreeRounds(): Promise<this> {
    for (const [index, order] of ORDERS.entries()) {
      const round = this.tournament.rounds[index] ?? fail('The tournament has too few rounds.');
      this.#server.pass(Math.max(0, Date.parse(round.opensAt) - this.#server.now().getTime()));
      for (const [place, member] of order.entries()) {
        const player = this.members[member];
        if (player) await this.play(player, round, 0.5 - 0.05 * place);
      }
    }
    return this;
  }

  /** Plays this share of the expert's run, and gives up. */
  async play(player: NewPlayer, { id: round, game, variant }: Round, share: number, number = 1): Promise<Receipt> {
    const ticket = await this.#call(Ticket, 'POST', '/tickets', player, { game, variant, round, try: number });
    const module = moduleOf(game);
    const { replay } = playWithBot(module, 'expert', ticket);
    const steps = Math.floor(share * countSteps(replay.inputs));
    const inputs = [...firstSteps(replay.inputs, steps), [GIVE_UP, 1] as const];
    const verdict = verify(GAMES, { ...replay, inputs });
    if (module.game.pace === 'real-time') this.#server.pass(Math.ceil(stepsToMilliseconds(steps)));
    return this.#call(Receipt, 'POST', '/runs', player, {
      ticket: ticket.id,
      inputs,
      score: verdict.valid ? verdict.score : 0,
    });
  }

  async dress(player: NewPlayer, look: object): Promise<void> {
    await this.#call(undefined, 'PUT', '/players/me/look', player, look);
  }

  /** Moves the server's clock to the end of the tournament. */
  finish(): void {
    this.#server.pass(Date.parse(this.tournament.endsAt) - this.#server.now().getTime());
  }

  async #newPlayer(name: string): Promise<NewPlayer> {
    const player = await this.#call(NewPlayer, 'POST', '/players', undefined, { name });
    const pick = (part: keyof typeof LOOK_PARTS, stride: number): unknown =>
      LOOK_PARTS[part][(stride * this.members.length + 1) % LOOK_PARTS[part].length];
    const look = {
      outfit: 'overalls',
      face: pick('face', 3),
      skin: pick('skin', 2),
      hair: pick('hair', 1),
      hairColour: pick('hairColour', 3),
    };
    await this.dress(player, look);
    return player;
  }

  async #call<Answer>(
    schema: ZodMiniType<Answer> | undefined,
    method: string,
    path: string,
    as?: NewPlayer,
    body?: object,
  ): Promise<Answer> {
    const headers = { authorization: `Bearer ${as?.token}`, 'content-type': 'application/json' };
    const response = await fetch(`${this.#server.url}/api${path}`, { method, headers, body: JSON.stringify(body) });
    if (!response.ok) throw new Error(`${method} ${path}: ${await response.text()}`);
    const json: unknown = await response.json();
    return schema ? schema.parse(json) : (json as Answer);
  }
}
