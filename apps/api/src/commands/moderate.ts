import { dayOf, isolateName, type Player } from '@out-of-order/protocol';
import type { Database } from '../database/database.ts';
import { forceLeagueName, forceName, removeLeague, setBanned, setBot, setHidden } from '../moderation/actions.ts';
import { dismissReport } from '../moderation/reports.ts';
import { findLeagueReports, findReports } from '../moderation/repository.ts';
import type { DatabaseFlags } from './with-database.ts';
import { withDatabase } from './with-database.ts';

const quoted = ({ name }: Pick<Player, 'name'>): string => JSON.stringify(isolateName(name));
const withId = (named: Pick<Player, 'id' | 'name'>): string => `${quoted(named)} (${named.id})`;

/** Each takes the arguments of its command, and gives what to print. */
export const MODERATION = {
  async reports(database: Database): Promise<string> {
    const ofPlayers = (await database.read(findReports)).map(({ runId, player, ...report }) => ({
      ...report,
      subject: `${runId ? `run ${runId} by` : 'the name of'} ${withId(player)}`,
    }));
    const ofLeagues = (await database.read(findLeagueReports)).map(({ league, ...report }) => ({
      ...report,
      subject: [`the league ${withId(league)}`, ...league.tournaments.map(withId)].join(', with the tournament '),
    }));
    const lines = [...ofPlayers, ...ofLeagues]
      .sort((a, b) => a.createdAt.getTime() - b.createdAt.getTime())
      .map(
        ({ id, createdAt, subject, reporter, reason }) =>
          `${id}  ${dayOf(createdAt)}  ${subject}, from ${quoted(reporter)}${reason && `: ${reason}`}`,
      );
    return lines.join('\n') || 'There are no reports.';
  },
  dismiss: (database: Database, report: string) =>
    dismissReport(database, report).then(() => 'The report is dismissed.'),
  hide: (database: Database, run: string) => setHidden(database, run, true).then(() => 'The run is hidden.'),
  restore: (database: Database, run: string) => setHidden(database, run, false).then(() => 'The run is restored.'),
  ban: (database: Database, player: string) => setBanned(database, player, true).then(() => 'The player is banned.'),
  unban: (database: Database, player: string) =>
    setBanned(database, player, false).then(() => 'The player may play again.'),
  bot: (database: Database, player: string) =>
    setBot(database, player, true).then(() => "The player is a bot, on the bots' boards."),
  person: (database: Database, player: string) =>
    setBot(database, player, false).then(() => "The player is a person, on the people's boards."),
  rename: async (database: Database, player: string, name?: string) =>
    `The player is now ${quoted(await forceName(database, player, name))}.`,
  'rename-league': async (database: Database, id: string, name?: string) =>
    `It is now ${quoted({ name: await forceLeagueName(database, id, name) })}.`,
  'delete-league': (database: Database, league: string) =>
    removeLeague(database, league).then(() => 'The league is deleted, with its tournaments.'),
} satisfies Record<string, (database: Database, id: string, name?: string) => Promise<string>>;

export function moderate(
  action: keyof typeof MODERATION,
  [idOrLink = '', name]: readonly string[],
  flags: DatabaseFlags,
): Promise<void> {
  const id = idOrLink.replace(/^https?:.*\/|\?.*$/g, '');
  return withDatabase(flags, async (database) => console.log(await MODERATION[action](database, id, name)));
}
