import { type DescribedGame, findRules, type VersionRequest } from '@out-of-order/engine';
import { addDays, dayOf, type Today } from '@out-of-order/protocol';
import { findDailyDays, findOwnEntries } from '../boards/repository.ts';
import type { Database } from '../database/database.ts';

interface Dependencies {
  readonly games: readonly DescribedGame[];
  readonly database: Database;
  clock(): Date;
  drawSeed(): number;
}

interface Challenge {
  readonly day: string;
  readonly game: string;
  readonly variant: string;
  readonly version: number;
}

export class Dailies {
  readonly #dependencies: Dependencies;

  constructor(dependencies: Dependencies) {
    this.#dependencies = dependencies;
  }

  /** The seed is drawn on first use, so nobody can know it early. If two servers draw at once, the first one's is kept. */
  async seedOf(challenge: Challenge): Promise<number> {
    const { database, drawSeed } = this.#dependencies;
    const where = { day_game_variant_version: challenge };
    const { seed } =
      (await database.tables.daily.findUnique({ where })) ??
      (await database.write(({ daily }) =>
        daily.upsert({ where, create: { ...challenge, seed: drawSeed() }, update: {} }),
      ));
    return Number(seed);
  }

  /** Lists the challenge of each variant that has the version. */
  async readToday(playerId: string | undefined, rules: VersionRequest | undefined): Promise<Today> {
    const { games, database, clock } = this.#dependencies;
    const now = clock();
    const date = dayOf(now);
    const streak = playerId ? streakOf(await findDailyDays(database.tables, playerId), date) : 0;
    const entries = playerId ? await findOwnEntries(database.tables, playerId, 'daily', date) : [];

    const challenges = games.flatMap((game) =>
      game.variants.flatMap(({ name }) => {
        const found = findRules(game, { variant: name, rules, daily: true });
        if (!found.valid) return [];
        const entry = entries.find(
          (each) => each.game === game.id && each.variant === name && each.version === found.version,
        );
        const best = entry ? { run: entry.run, score: entry.score } : null;
        return { game: game.id, variant: name, rules: found.version, best };
      }),
    );
    return { date, now: now.toISOString(), endsAt: new Date(addDays(date, 1)).toISOString(), streak, challenges };
  }
}

/** A streak is not broken until today has passed unplayed. */
function streakOf(daysPlayed: ReadonlySet<string>, today: string): number {
  let streak = 0;
  for (let day = daysPlayed.has(today) ? today : addDays(today, -1); daysPlayed.has(day); day = addDays(day, -1))
    streak++;
  return streak;
}
