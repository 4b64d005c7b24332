import type { DescribedGame, DescribedModule } from '@out-of-order/engine';
import { bungeoppangModule } from './bungeoppang/module.ts';
import { printersModule } from './printers/module.ts';
import { roguelikeModule } from './roguelike/module.ts';

/** Every game. The server, the tools and the conformance suite know games only through this list. */
export const GAME_MODULES: readonly DescribedModule[] = [printersModule, roguelikeModule, bungeoppangModule];

export const GAMES: readonly DescribedGame[] = GAME_MODULES.map((module) => module.game);
