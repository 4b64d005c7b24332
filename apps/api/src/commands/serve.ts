import closeWithGrace from 'close-with-grace';
import { startServer } from '../server.ts';
import { readSettings, type ServeFlags } from '../settings.ts';

/** Handled here because under npm Ctrl+C arrives twice, and close-with-grace would exit at once on the second. */
const STOP_SIGNALS = ['SIGINT', 'SIGTERM'] as const;

export async function serve(flags: ServeFlags): Promise<void> {
  const server = await startServer(readSettings(flags, process.env));
  const grace = closeWithGrace({ delay: 10_000, skip: [...STOP_SIGNALS] }, async ({ err }) => {
    if (err) console.error(err);
    await server.close();
  });
  void new Promise((resolve) => {
    for (const signal of STOP_SIGNALS) process.on(signal, resolve);
  }).then(grace.close);
  console.log(`Out of Order is at ${server.url}`);
}
