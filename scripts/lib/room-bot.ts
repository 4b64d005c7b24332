import { type Bot, type DescribedModule, hashState, Prediction, type Skill } from '@out-of-order/engine';
import { GAME_MODULES } from '@out-of-order/games';
import { WebSocket } from 'ws';
import type { LiveRun } from '../../apps/web/src/online/live-run.ts';
import { RoomClient } from '../../apps/web/src/online/room-client.ts';

interface Following {
  readonly live: LiveRun;
  readonly prediction: Prediction;
  readonly bot: Bot | undefined;
}

export type Player = Skill | ((state: unknown, seat: number) => Bot);

export function socketUrl(serverUrl: string, code: string): string {
  return `${serverUrl.replace(/^http/, 'ws')}/api/rooms/${code}/socket`;
}

/** A bot in a room. It uses the pages' own connection and prediction, and plays on the guess as a person does. */
export class RoomBot {
  readonly client: RoomClient;
  /** Called with the guess before the server's news is taken in, and gives what to call with the guess after that. */
  watchCorrection: ((prediction: Prediction) => (() => void) | undefined) | undefined;
  readonly #player: Player;
  #following: Following | undefined;

  constructor(serverUrl: string, code: string, token: string, player: Player = 'novice') {
    this.#player = player;
    this.client = new RoomClient({
      url: socketUrl(serverUrl, code),
      token: () => token,
      explainLoss: async () => undefined,
      WebSocket,
    });
  }

  get prediction(): Prediction | undefined {
    return this.#following?.prediction;
  }

  /** The hash of the state that it ended on. Undefined until then. */
  get finalHash(): number | undefined {
    const confirmed = this.prediction?.confirmed;
    return confirmed?.isOver ? hashState(confirmed.state) : undefined;
  }

  /** Call it about sixty times a second. */
  frame(): void {
    const live = this.client.run.peek();
    if (!live) return;
    if (this.#following?.live !== live) this.#following = this.#follow(live);
    const { prediction, bot } = this.#following;
    if (prediction.confirmed.isOver) return;
    let afterNews = this.watchCorrection?.(prediction);
    const noteNews = (): void => {
      afterNews?.();
      afterNews = undefined;
    };
    live.advance(prediction, performance.now(), {
      poll: () => (bot ? [bot()] : []),
      beforeStep: noteNews,
      emit: () => {},
      leap: () => {},
    });
    noteNews();
  }

  #follow(live: LiveRun): Following {
    const { setup, seat } = live.header;
    const module = GAME_MODULES.find(({ game }) => game.id === setup.game) as DescribedModule;
    const prediction = new Prediction(module.game, setup);
    const createBot = typeof this.#player === 'string' ? module.bots[this.#player] : this.#player;
    return { live, prediction, bot: seat === null ? undefined : createBot(prediction.state, seat) };
  }
}
