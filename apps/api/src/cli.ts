import { Command } from 'commander';
import type { VerifyFlags } from './commands/verify.ts';
import { OperatorError } from './operator-error.ts';
import type { ServeFlags } from './settings.ts';

// Each command is loaded when it is chosen, so that `verify` does not wait for the server's libraries.
const program = new Command('out-of-order').description('Office games with a leaderboard of verified replays.');

program
  .command('serve', { isDefault: true })
  .description('migrate the database, then serve the game and the API on one port')
  .option('--port <port>', 'the port to listen on (setting PORT, default 3000)')
  .option('--host <host>', 'the address to listen on (setting HOST, default 127.0.0.1)')
  .option('--data-dir <folder>', 'where the database is kept (setting DATA_DIR, default ./data)')
  .allowExcessArguments()
  .action(async (flags: ServeFlags, { args: [stray] }: Command) => {
    if (stray !== undefined) throw new OperatorError(`There is no command "${stray}". --help lists them.`);
    await (await import('./commands/serve.ts')).serve(flags);
  });

program
  .command('verify')
  .description('check replay files, with no server; exits with 1 unless all are valid')
  .argument('<files...>', 'replay files')
  .option('--json', 'print one line of JSON for each file')
  .option('--events', 'also list what happened in each run')
  .action(async (files: string[], flags: VerifyFlags) =>
    (await import('./commands/verify.ts')).verifyFiles(files, flags),
  );

try {
  await program.parseAsync();
} catch (error) {
  if (!(error instanceof OperatorError)) throw error;
  console.error(`out-of-order: ${error.message}`);
  process.exitCode = 1;
}
