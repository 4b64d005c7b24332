import { readdirSync, readFileSync } from 'node:fs';
import { GAMES } from '../registry.ts';

/** Every game's recorded replays, each with the verdict that it had when it was recorded. */
export const RECORDED = GAMES.flatMap(({ id }) => {
  const folder = new URL(`../${id}/recorded/`, import.meta.url);
  return readdirSync(folder).map((file) => {
    const { expected, ...replay } = JSON.parse(readFileSync(new URL(file, folder), 'utf8'));
    return { name: `${id}/${file}`, expected, replay };
  });
});
