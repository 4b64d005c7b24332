import { Run } from '@out-of-order/engine';
import type { GameClient, GameEntry, GameScene } from './game-client.ts';

export interface LoadedGame {
  readonly client: GameClient;
  readonly scene: GameScene;
}

/** A client's scene is built once, and serves every run after it. */
export class GameLoader {
  readonly #loaded = new Map<GameClient, LoadedGame>();

  async load(entry: GameEntry, variant?: string): Promise<LoadedGame> {
    // Signs in the scene are painted once, so their font must be there first. Without it they use the system's.
    const [client] = await Promise.all([entry.load(variant), document.fonts.load('700 20px Fredoka').catch(() => {})]);
    const loaded = this.#loaded.get(client) ?? { client, scene: createScene(client, variant) };
    this.#loaded.set(client, loaded);
    return loaded;
  }
}

/** Each level has a room of its own, which is slow to build, so the scene begins with the one that is wanted. */
function createScene(client: GameClient, wanted: string | undefined): GameScene {
  const { game } = client;
  const { name } = game.variants.find((each) => each.level && each.name === wanted) ?? game.variants[0];
  return client.createScene(new Run(game, { variant: name, rules: 'current', seed: 0 }).state);
}
