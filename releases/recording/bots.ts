import type * as Engine from '@out-of-order/engine';
import type * as Games from '@out-of-order/games';
import { importFrom } from '../lib/entry-points.ts';

export interface Setup {
  readonly game: string;
  readonly variant: string;
  readonly daily: boolean;
}

export interface Bots {
  /** Every variant on offer or at a game's limits, and every daily. */
  readonly setups: readonly Setup[];
  /** The expert plays, and gives up after `steps` if the run lasts that long. */
  play(setup: Setup & { readonly seed: number }, steps?: number): ReturnType<typeof Engine.playWithBot>;
}

/** A checkout's own bots, playing by its own rules. */
export async function botsOf(checkout: string): Promise<Bots> {
  const engine = await importFrom<typeof Engine>(checkout, '@out-of-order/engine');
  const { GAME_MODULES } = await importFrom<typeof Games>(checkout, '@out-of-order/games');
  return {
    setups: GAME_MODULES.flatMap((module) =>
      engine
        .variantsToTest(module)
        .flatMap(({ name, hasDaily }) =>
          (hasDaily ? [false, true] : [false]).map((daily) => ({ game: module.game.id, variant: name, daily })),
        ),
    ),
    play(setup, steps = Infinity) {
      const module = GAME_MODULES.find(({ game }) => game.id === setup.game);
      if (!module) throw new Error(`The release has no game "${setup.game}".`);
      const impatientExpert = (state: unknown): Engine.Bot => {
        const expert = module.bots.expert(state);
        let left = steps;
        return () => (left-- > 0 ? expert() : engine.GIVE_UP);
      };
      return engine.playWithBot(module, impatientExpert, setup);
    },
  };
}
