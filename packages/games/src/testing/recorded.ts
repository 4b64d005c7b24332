import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { GAMES } from '../registry.ts';

function recordedIn(name: string) {
  return GAMES.flatMap(({ id }) => {
    const folder = new URL(`../${id}/${name}/`, import.meta.url);
    return (existsSync(folder) ? readdirSync(folder) : []).map((file) => {
      const { expected, ...replay } = JSON.parse(readFileSync(new URL(file, folder), 'utf8'));
      return { name: `${id}/${file}`, expected, replay };
    });
  });
}

/** Every game's recorded replays, each with the verdict that it had when it was recorded. */
export const RECORDED = recordedIn('recorded');
export const RECORDED_TEAMS = recordedIn('recorded-teams');
