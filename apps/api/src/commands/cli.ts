#!/usr/bin/env node
import { Command } from 'commander';
import { version } from '../../package.json';
import { isExpected, OperatorError } from '../lib/errors.ts';
import { warnOfNode } from '../node-range.js';
import type { ServeFlags } from '../settings.ts';
import type { PlayFlags } from './play.ts';
import type { SubmitFlags } from './submit.ts';
import type { VerifyFlags } from './verify.ts';
import type { DatabaseFlags } from './with-database.ts';

const DATA_DIR = [
  '--data-dir <folder>',
  'where the embedded database is kept (setting DATA_DIR, default ./data)',
] as const;

// Each command is loaded when it is chosen, so that `verify` does not wait for the server's libraries.
const program = new Command('out-of-order')
  .description('Office games with a leaderboard of verified replays.')
  .version(version);

program
  .command('serve', { isDefault: true })
  .description('migrate the database, then serve the game and the API on one port')
  .option('--port <port>', 'the port to listen on (setting PORT, default 3000)')
  .option('--host <host>', 'the address to listen on (setting HOST, default 127.0.0.1)')
  .option(...DATA_DIR)
  .allowExcessArguments()
  .action(async (flags: ServeFlags, { args: [stray] }: Command) => {
    if (stray !== undefined) throw new OperatorError(`There is no command "${stray}". --help lists them.`);
    await (await import('./serve.ts')).serve(flags);
  });

program
  .command('verify')
  .description('check replay files, with no server; exits with 1 unless all are valid')
  .argument('<files...>', 'replay files')
  .option('--json', 'print one line of JSON for each file')
  .option('--events', 'also list what happened in each run')
  .action(async (files: string[], flags: VerifyFlags) => (await import('./verify.ts')).verifyFiles(files, flags));

const SERVER = ['--server <url>', 'where to be ranked, as the bot whose key is in OUT_OF_ORDER_KEY'] as const;

program
  .command('play')
  .description('let a bot play: prints {step, score, over, observation} and reads [input, steps], as lines of JSON')
  .requiredOption('--game <id>', 'printers, roguelike or bungeoppang')
  .requiredOption('--variant <name>', 'such as overtime, or a level of Career')
  .option('--rules <version>', 'a version of the rules, or "current" for the newest', 'current')
  .option('--daily', "play by a daily's rules; with --server, today's")
  .option('--seed <number>', 'an unsigned 32-bit integer, for a run with no server')
  .option(...SERVER)
  .option('--out <file>', 'write the replay here')
  .addHelpText('after', '\nThe guide is docs/bots.md, and two bots are in examples, both in this package.')
  .action(async (flags: PlayFlags) => (await import('./play.ts')).play(flags));

program
  .command('submit')
  .description('send a run that `play --server` kept because it could not send it')
  .argument('<file>', 'the file that it named')
  .requiredOption(...SERVER)
  .action(async (file: string, flags: SubmitFlags) => (await import('./submit.ts')).submit(file, flags));

const moderation = program
  .command('moderate')
  .description(
    'list reports, and act on runs, players and leagues, while the server runs. Name each by its id, or by the link to its page.',
  );
for (const [action, parameters, description] of [
  ['reports', '', 'list what players have reported, oldest first'],
  ['dismiss', '<report>', 'close a report and do nothing'],
  ['hide', '<run>', "take a run off every board; the player's next best takes its place"],
  ['restore', '<run>', 'undo hide'],
  ['ban', '<player>', 'take a player off every board, and refuse their runs'],
  ['unban', '<player>', 'undo ban'],
  ['bot', '<player>', "mark a player as a bot, and move their runs to the bots' boards"],
  ['person', '<player>', 'undo bot'],
  ['rename', '<player> [name]', 'give a player this name, or a made-up one'],
  ['rename-league', '<league> [name]', 'give a league, or a tournament, this name or a made-up one'],
  ['delete-league', '<league>', 'delete a league with its tournaments; its members stay players'],
] as const) {
  const command = moderation
    .command(`${action} ${parameters}`.trim())
    .description(description)
    .option(...DATA_DIR);
  command.action(async () => (await import('./moderate.ts')).moderate(action, command.args, command.opts()));
}

program
  .command('recheck')
  .description('verify every stored run again; exits with 1 if any differs')
  .option(...DATA_DIR)
  .action(async (flags: DatabaseFlags) => (await import('./recheck.ts')).recheck(flags));

program
  .command('backup')
  .description('write a consistent copy of the embedded database, while the server runs')
  .argument('<file>', 'the copy; to serve from it, name it out-of-order.db in a data folder of its own')
  .option(...DATA_DIR)
  .action(async (file: string, flags: DatabaseFlags) => (await import('./backup.ts')).backup(file, flags));

program
  .command('copy-to')
  .description('copy the embedded database into an empty PostgreSQL one; stop the server first')
  .argument('<url>', 'such as postgresql://user:password@host/database')
  .option(...DATA_DIR)
  .action(async (url: string, flags: DatabaseFlags) => (await import('./copy-to.ts')).copyTo(url, flags));

const warning = warnOfNode(process.versions.node);
if (warning) console.error(warning);

try {
  await program.parseAsync();
} catch (error) {
  if (!isExpected(error)) throw error;
  console.error(`out-of-order: ${error.message}`);
  process.exitCode = 1;
}
