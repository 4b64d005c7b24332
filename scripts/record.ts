// Records the bots' runs that the tests replay for ever. A file that exists is never written again.

import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { currentVersion, playWithBot, SKILLS, variantsToTest, verify } from '@out-of-order/engine';
import { GAME_MODULES, GAMES } from '@out-of-order/games';
import { ROOT } from './lib/process.js';

const SEEDS = { idle: 0, novice: 123_456_789, expert: 4_294_967_295 };

for (const module of GAME_MODULES) {
  const folder = join(ROOT, 'packages/games/src', module.game.id, 'recorded');
  mkdirSync(folder, { recursive: true });
  for (const variant of [...variantsToTest(module), ...(module.game.levels ?? [])]) {
    // The expert meets all of a level.
    const plays = (variant.level ? (['expert'] as const) : SKILLS).map((skill) => ({ skill, daily: false }));
    for (const { skill, daily } of variant.hasDaily ? [...plays, { skill: 'novice', daily: true } as const] : plays) {
      const file = join(folder, `${variant.name}-v${currentVersion(variant)}-${skill}${daily ? '-daily' : ''}.json`);
      if (existsSync(file)) continue;
      const { replay } = playWithBot(module, skill, {
        variant: variant.name,
        rules: 'current',
        seed: SEEDS[skill],
        daily,
      });
      // Readers ignore unknown keys, so the file is still a plain replay.
      writeFileSync(file, `${JSON.stringify({ expected: verify(GAMES, replay), ...replay })}\n`);
      console.log(`Recorded ${relative(ROOT, file)}`);
    }
  }
}
