// Records the bots' runs that the tests replay for ever. A file that exists is never written again.

import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import {
  type AnyReplay,
  currentVersion,
  playWithBot,
  playWithTeam,
  SKILLS,
  variantsToTest,
  verify,
} from '@out-of-order/engine';
import { GAME_MODULES, GAMES } from '@out-of-order/games';
import { ROOT } from './lib/process.js';

const SEEDS = { idle: 0, novice: 123_456_789, expert: 4_294_967_295 };

function record(file: string, play: () => { readonly replay: AnyReplay }): void {
  if (existsSync(file)) return;
  const { replay } = play();
  mkdirSync(dirname(file), { recursive: true });
  // Readers ignore unknown keys, so the file is still a plain replay.
  writeFileSync(file, `${JSON.stringify({ expected: verify(GAMES, replay), ...replay })}\n`);
  console.log(`Recorded ${relative(ROOT, file)}`);
}

for (const module of GAME_MODULES) {
  const folder = join(ROOT, 'packages/games/src', module.game.id);
  for (const [index, variant] of [...variantsToTest(module), ...(module.game.levels ?? [])].entries()) {
    // The expert meets all of a level.
    const plays = (variant.level ? (['expert'] as const) : SKILLS).map((skill) => ({ skill, daily: false }));
    for (const { skill, daily } of variant.hasDaily ? [...plays, { skill: 'novice', daily: true } as const] : plays) {
      const name = `${variant.name}-v${currentVersion(variant)}-${skill}${daily ? '-daily' : ''}.json`;
      const request = { variant: variant.name, rules: 'current', seed: SEEDS[skill], daily } as const;
      record(join(folder, 'recorded', name), () => playWithBot(module, skill, request));
    }

    // A team's replay is large, so the sizes take turns. A test pins the rules of them all.
    for (const [version, bySize] of (variant.teamVersions ?? []).entries()) {
      const skills = SKILLS.toReversed()
        .concat('novice')
        .slice(0, 2 + ((index + version) % bySize.length));
      const request = { variant: variant.name, rules: version + 1, seed: SEEDS.novice };
      record(join(folder, 'recorded-teams', `${variant.name}-v${version + 1}.json`), () =>
        playWithTeam(module, skills, request),
      );
    }
  }
}
