import { variantsToTest } from '@out-of-order/engine';
import { GAME_MODULES } from '../registry.ts';

/** Every version of every variant that is tested, and of every level. */
export const SUBJECTS = GAME_MODULES.flatMap((module) =>
  [...variantsToTest(module), ...module.game.levels].flatMap(({ name, versions, level }) =>
    versions.map((rules, index) => ({
      module,
      id: module.game.id,
      variant: name,
      version: index + 1,
      stepCap: rules.stepCap,
      level,
    })),
  ),
);
