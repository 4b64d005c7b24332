import { dayOf, isolateName, type Player } from '@out-of-order/protocol';
import type { Database } from '../database/database.ts';
import { forceName, setBanned, setHidden } from '../moderation/actions.ts';
import { dismissReport } from '../moderation/reports.ts';
import { findReports } from '../moderation/repository.ts';
import type { DatabaseFlags } from './with-database.ts';
import { withDatabase } from './with-database.ts';

const quoted = ({ name }: Player): string => JSON.stringify(isolateName(name));

/** Each takes the arguments of its command, and gives what to print. */
export const MODERATION = {
  async reports(database: Database): Promise<string> {
    const reports = await database.read(findReports);
    const lines = reports.map(({ id, createdAt, runId, player, reporter, reason }) => {
      const subject = `${runId ? `run ${runId} by` : 'the name of'} ${quoted(player)} (${player.id})`;
      return `${id}  ${dayOf(createdAt)}  ${subject}, from ${quoted(reporter)}${reason && `: ${reason}`}`;
    });
    return lines.join('\n') || 'There are no reports.';
  },
  dismiss: (database: Database, report: string) =>
    dismissReport(database, report).then(() => 'The report is dismissed.'),
  hide: (database: Database, run: string) => setHidden(database, run, true).then(() => 'The run is hidden.'),
  restore: (database: Database, run: string) => setHidden(database, run, false).then(() => 'The run is restored.'),
  ban: (database: Database, player: string) => setBanned(database, player, true).then(() => 'The player is banned.'),
  unban: (database: Database, player: string) =>
    setBanned(database, player, false).then(() => 'The player may play again.'),
  rename: async (database: Database, player: string, name?: string) =>
    `The player is now ${quoted(await forceName(database, player, name))}.`,
} satisfies Record<string, (database: Database, id: string, name?: string) => Promise<string>>;

export function moderate(
  action: keyof typeof MODERATION,
  [idOrLink = '', name]: readonly string[],
  flags: DatabaseFlags,
): Promise<void> {
  const id = idOrLink.replace(/^https?:.*\/|\?.*$/g, '');
  return withDatabase(flags, async (database) => console.log(await MODERATION[action](database, id, name)));
}
