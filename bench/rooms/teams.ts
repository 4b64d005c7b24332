// Teams of bots in real rooms, for the measurements of this folder.
import { setTimeout } from 'node:timers/promises';
import { type DescribedModule, stepsToMilliseconds } from '@out-of-order/engine';
import { GAME_MODULES } from '@out-of-order/games';
import { type ClientMessage, NewRoom } from '@out-of-order/protocol';
import { type Player, RoomBot } from '../../scripts/lib/room-bot.ts';
import type { Conditions } from '../../scripts/lib/slow-network.ts';

export const SLOW: Conditions = { roundTripMs: 150, jitterMs: 50 };
export const MODULE = GAME_MODULES.find(({ game }) => game.id === 'printers') as DescribedModule;
export const TEAM_VARIANTS = [...MODULE.game.variants, ...(MODULE.game.levels ?? [])]
  .filter(({ teamVersions }) => teamVersions)
  .map(({ name }) => name);

const FRAME_MS = stepsToMilliseconds(1);
const PATIENCE_MS = 600_000;

async function post(url: string, body: object, token?: string): Promise<unknown> {
  const headers = { 'content-type': 'application/json', ...(token && { authorization: `Bearer ${token}` }) };
  const response = await fetch(url, { method: 'POST', headers, body: JSON.stringify(body) });
  if (!response.ok) throw new Error(`${url} answered ${await response.text()}`);
  return response.json();
}

async function newToken(url: string): Promise<string> {
  return ((await post(`${url}/api/players`, {})) as { token: string }).token;
}

export function newTokens(url: string, players: number): Promise<string[]> {
  return Promise.all(Array.from({ length: players }, () => newToken(url)));
}

export async function openRoomAs(url: string, variant: string, token: string | undefined): Promise<string> {
  return NewRoom.parse(await post(`${url}/api/rooms`, { game: MODULE.game.id, variant }, token)).code;
}

/** Gives the code of a new room, and the tokens of so many new players. */
export async function openRoom(url: string, variant: string, players: number): Promise<[string, string[]]> {
  const tokens = await newTokens(url, players);
  return [await openRoomAs(url, variant, tokens[0]), tokens];
}

export async function until(isMet: () => unknown): Promise<void> {
  const deadline = performance.now() + PATIENCE_MS;
  while (!(await isMet())) {
    if (performance.now() > deadline) throw new Error(`It never came true that ${isMet}`);
    await setTimeout(50);
  }
}

/** Calls `frame` sixty times a second. Gives the function that ends it. */
export function everyFrame(frame: () => void): () => void {
  const timer = setInterval(frame, FRAME_MS);
  return () => clearInterval(timer);
}

/** Bots who play one run of a room through the pages' own client. */
export class Team {
  readonly bots: readonly RoomBot[];
  readonly #stopFrames: () => void;

  constructor(url: string, code: string, tokens: readonly string[], players: readonly Player[]) {
    this.bots = tokens.map((token, index) => new RoomBot(url, code, token, players[index]));
    this.#stopFrames = everyFrame(() => {
      for (const bot of this.bots) bot.frame();
    });
  }

  /** The steps that all of them know for certain. */
  get steps(): number {
    return Math.min(...this.bots.map(({ prediction }) => prediction?.confirmed.steps ?? 0));
  }

  get isOver(): boolean {
    return this.bots.every(({ prediction, client }) => prediction?.confirmed.isOver || client.farewell.value);
  }

  async getReady(seats = this.bots.length): Promise<void> {
    await until(() => this.bots.every(({ client }) => client.room.value?.seats.length === seats));
    this.tell({ type: 'ready', isReady: true });
  }

  /** They give up after so many steps, unless the run has ended. Gives its id once it is stored. */
  async finish(steps: number): Promise<string | undefined> {
    await until(() => this.isOver || this.steps >= steps);
    this.tell({ type: 'give-up', givesUp: true });
    const result = this.bots[0]?.client.result;
    await until(() => this.isOver && !['checking', 'waiting'].includes(result?.value?.status ?? 'checking'));
    this.leave();
    return result?.value?.receipt?.id;
  }

  tell(message: ClientMessage): void {
    for (const { client } of this.bots) client.send(message);
  }

  leave(): void {
    this.#stopFrames();
    for (const { client } of this.bots) client.leave();
  }
}
