import {
  findGame,
  findRules,
  MAX_SEED,
  MOST_SEATS,
  playWithTeam,
  SKILLS,
  type Skill,
  type VersionRequest,
} from '@out-of-order/engine';
import { GAME_MODULES, GAMES } from '@out-of-order/games';
import { printReplay } from '@out-of-order/protocol';
import { Command, Option } from 'commander';
import { wholeNumber } from './lib/options.ts';
import { fail } from './lib/process.js';

function rulesVersion(text: string): VersionRequest {
  return text.trim().toLowerCase() === 'current' ? 'current' : wholeNumber(1, 9999)(text);
}

const options = new Command('npm run -s bot --')
  .description("Prints a bot's replay file.")
  .requiredOption('--game <id>', GAMES.map(({ id }) => id).join(', '))
  .option('--variant <name>', "left out, the game's first that seats so many")
  .option('--rules <version>', 'a version of the rules, or "current" for the newest', rulesVersion, 1)
  .requiredOption('--seed <number>', 'an unsigned 32-bit integer', wholeNumber(0, MAX_SEED))
  .addOption(new Option('--skill <skill>', 'which bot plays').choices(SKILLS).default('expert'))
  .option('--seats <count>', 'how many bots play together', wholeNumber(1, MOST_SEATS), 1)
  .option('--daily', 'play the seed as a daily challenge', false)
  .parse()
  .opts<{
    game: string;
    variant?: string;
    rules: VersionRequest;
    seed: number;
    skill: Skill;
    seats: number;
    daily: boolean;
  }>();

const known = findGame(GAMES, options.game);
if (!known.valid) fail(known.reason);
const { variants } = known.game;
const usual = variants.find(({ mostSeats = 1 }) => mostSeats >= options.seats) ?? variants[0];
const request = { ...options, variant: options.variant ?? usual.name };
const found = findRules(known.game, request);
if (!found.valid) fail(found.reason);
for (const module of GAME_MODULES.filter(({ game }) => game === known.game)) {
  process.stdout.write(printReplay(playWithTeam(module, Array(options.seats).fill(options.skill), request).replay));
}
