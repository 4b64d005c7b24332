import { variantsToTest } from '@out-of-order/engine';
import { GAME_MODULES } from '../registry.ts';

/** Every version of every variant that is tested. */
export const SUBJECTS = GAME_MODULES.flatMap((module) =>
  variantsToTest(module).flatMap(({ name, versions }) =>
    versions.map((rules, index) => ({
      module,
      id: module.game.id,
      variant: name,
      version: index + 1,
      stepCap: rules.stepCap,
    })),
  ),
);
