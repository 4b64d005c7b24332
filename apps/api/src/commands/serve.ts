import closeWithGrace from 'close-with-grace';
import { startServer } from '../server.ts';
import { readSettings, type ServeFlags } from '../settings.ts';

export async function serve(flags: ServeFlags): Promise<void> {
  const server = await startServer(readSettings(flags, process.env));
  closeWithGrace({ delay: 10_000 }, async ({ err }) => {
    if (err) console.error(err);
    await server.close();
  });
  console.log(`Out of Order is at ${server.url}`);
}
