import { Run } from '@out-of-order/engine';
import type { GameClient, GameEntry, GameScene } from './game-client.ts';

export interface LoadedGame {
  readonly client: GameClient;
  readonly scene: GameScene;
}

/** A game's scene is built once, and serves the title screen and every run after it. */
export class GameLoader {
  readonly #loaded = new Map<GameEntry, Promise<LoadedGame>>();

  load(entry: GameEntry): Promise<LoadedGame> {
    const loading = this.#loaded.get(entry) ?? load(entry);
    this.#loaded.set(entry, loading);
    loading.catch(() => this.#loaded.delete(entry));
    return loading;
  }
}

async function load(entry: GameEntry): Promise<LoadedGame> {
  // Signs in the scene are painted once, so their font must be there first. Without it they use the system's.
  const [client] = await Promise.all([entry.load(), document.fonts.load('700 20px Fredoka').catch(() => {})]);
  return {
    client,
    scene: client.createScene(
      new Run(client.game, { variant: client.game.variants[0].name, rules: 'current', seed: 0 }).state,
    ),
  };
}
